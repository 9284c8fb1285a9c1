import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const ROOT = new URL("../../", import.meta.url);
const PAGES = readdirSync(new URL("docs", ROOT)).filter((name) => name.endsWith(".md"));
const DOCS = ["README.md", ...PAGES.map((name) => `docs/${name}`)];
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

test.each(DOCS)("%s links only to files that exist", (doc) => {
  const targets = [...read(doc).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => path);
  expect(targets.filter((path) => !existsSync(new URL(path, new URL(doc, ROOT))))).toEqual([]);
});

test("the README lists every page", () => {
  expect(PAGES.filter((name) => !read("README.md").includes(`(docs/${name})`))).toEqual([]);
});

test("every npm command in the docs is run by CI", () => {
  const commands = DOCS.flatMap((doc) => read(doc).match(/npm (?:run [\w:]+|start|test)/g) ?? []);
  const run = [read(".ci/run"), read("tests/package/start.test.js")].join();
  // The first two cannot fail, and the others are the parts of `npm test`.
  const exempt = /^npm run (bench|pictures|test:(lint|rust|node|browser))$/;
  const unrun = commands.filter((command) => !run.includes(command) && !exempt.test(command));
  expect(unrun).toEqual([]);
});
