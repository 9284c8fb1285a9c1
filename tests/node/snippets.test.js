import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { privatePlace } from "../../www/apps/share/reach.ts";
import { iframeSnippet, offlinePage, scriptSnippet } from "../../www/apps/share/snippets.ts";

const embedding = (place) => ({ page: "https://a.example/x/?q#y", place, piles: [1], height: 9 });

test.each([
  ["file:///home/me/dist/index.html", true],
  ["http://localhost:4173/", true],
  ["http://book.localhost/", true],
  ["http://127.0.0.2/", true],
  ["http://[::1]:8000/", true],
  ["http://192.168.1.20/", true],
  ["http://172.31.0.1/", true],
  ["http://172.32.0.1/", false],
  ["https://localhost.example/", false],
  ["https://10.0.0.1.example/", false],
])("%s is private: %s", (page, isPrivate) => {
  expect(privatePlace(page) !== null).toBe(isPrivate);
});

test("a value cannot leave its attribute", () => {
  const hostile = embedding({ chapter: '"><b>\n&lt;{{' });
  const attribute = 'chapter="&#34;&#62;&#60;b&#62;&#10;&amp;lt;&#123;&#123;"';
  expect(scriptSnippet(hostile)).toContain(attribute);
  expect(offlinePage(hostile, "")).toContain(attribute);
  expect(iframeSnippet(hostile)).toContain(
    'src="https://a.example/x/embed.html#chapter=%22%3E%3Cb%3E%0A%26lt%3B%7B%7B"',
  );
});

test("an inlined script cannot end its element, and means the same", () => {
  const page = offlinePage(embedding({}), '["</SCRIPT>", `<!--<script>`, /<!--/.test("<!--")]');
  const [, script] = /<script>(.*?)<\/script/is.exec(page);
  expect(script).not.toContain("<!--");
  expect([...runInNewContext(script)]).toEqual(["</SCRIPT>", "<!--<script>", true]);
});
