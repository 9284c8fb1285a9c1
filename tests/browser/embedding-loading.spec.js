// How the script reaches a host's page, and what the host forbids.

import { copyFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { HEAD, SCRIPT, test } from "./site.js";
import { activeCard, button, DIST, drawn, expect, game, stepOf } from "./support.js";

const FIGURE = `<stone-game step="36"><p>A still picture</p></stone-game>`;
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Drawn, styled and steppable. */
async function expectWorking(figure) {
  await expect(activeCard(figure)).toHaveAttribute("data-path", "2.1");
  await expect(figure.getByRole("tree")).toHaveCSS("cursor", "grab");
  await button(figure, "Next").click();
  await expect(activeCard(figure)).toHaveAttribute("data-path", "2");
}

test("it works from file://, offline", async ({ page, context }, info) => {
  copyFileSync(new URL("stone-game.js", DIST), info.outputPath("stone-game.js"));
  writeFileSync(info.outputPath("index.html"), SCRIPT + FIGURE);
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath("index.html")).href);
  await expectWorking(game(page));
});

test("in a sub-folder it asks for nothing but its script, so no MIME type matters", async ({
  page,
  site,
}) => {
  const address = await site({ files: { "index.html": HEAD + SCRIPT + FIGURE } });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await expectWorking(game(page));
  expect(requests.filter((url) => !url.endsWith(".svg"))).toEqual([
    address,
    `${address}stone-game.js`,
  ]);
});

for (const [name, policy] of [
  ["a strict CSP", STRICT],
  ["Trusted Types", `${STRICT}; require-trusted-types-for 'script'`],
]) {
  test(`every mode works under ${name}`, async ({ page, site }) => {
    const others = ['view="graph"', "quiz", 'mode="lesson"', 'mode="play"', 'mode="compare"'];
    const figures = others.map((attribute) => `<stone-game ${attribute}></stone-game>`).join("");
    const files = { "index.html": HEAD + SCRIPT + FIGURE + figures };
    // The browser reports each violation as a console error, which fails the test.
    await page.goto(await site({ files, headers: { "content-security-policy": policy } }));
    await expectWorking(game(page));
    for (const figure of await page.locator("stone-game").all()) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.getByRole("button").first()).toBeVisible();
      await expect(figure.getByRole("alert")).toHaveCount(0);
    }
  });
}

test("a CSP that forbids wasm gets the missing directive named", async ({ page, site }) => {
  const files = { "index.html": HEAD + SCRIPT + FIGURE };
  await page.goto(
    await site({ files, headers: { "content-security-policy": "default-src 'self'" } }),
  );
  await expect(page.getByRole("alert")).toContainText(/'wasm-unsafe-eval'.*script-src/);
  await expect(page.getByText("A still picture")).toBeVisible();
  const current = await game(page).evaluate((figure) => {
    figure.piles = [1, 2];
    figure.next();
    return figure.current;
  });
  expect(current).toBeNull();
});

for (const [name, html] of Object.entries({
  "before the tag": SCRIPT + FIGURE,
  "after the tag": FIGURE + SCRIPT,
  twice: SCRIPT + FIGURE + SCRIPT,
  "as a module": `<script type="module" src="stone-game.js"></script>${FIGURE}`,
})) {
  test(`the script may be included ${name}`, async ({ page, site }) => {
    await page.goto(await site({ files: { "index.html": HEAD + html } }));
    await expectWorking(game(page));
    await expect(page.getByText("A still picture")).toBeHidden();
    expect(await page.evaluate(() => StoneGame.solve([2, 7, 9, 4, 4]).alice)).toBe(10);
  });
}

test("a server may import it, and the browser then takes over", async ({ page, site }) => {
  expect(globalThis.document).toBeUndefined();
  await import("../../lib/element.js");
  const html = `${HEAD}<script type="module" src="element.js"></script>${FIGURE}`;
  await page.goto(await site({ files: { "index.html": html }, folder: new URL("../lib/", DIST) }));
  await expectWorking(game(page));
});

test("a host may swap pages without a reload, and run the script again", async ({ page, site }) => {
  const files = { "index.html": `${HEAD + SCRIPT}<stone-game autoplay></stone-game>` };
  await page.goto(await site({ files }));
  await page.evaluate((html) => {
    const next = new DOMParser().parseFromString(html, "text/html");
    document.body.replaceWith(next.body);
    history.pushState(null, "", "next.html");
  }, FIGURE);
  await page.addScriptTag({ url: "stone-game.js" });
  await expectWorking(game(page));
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the element's children show", async ({ page, site }) => {
    await page.goto(await site({ files: { "index.html": HEAD + SCRIPT + FIGURE } }));
    await expect(page.getByText("A still picture")).toBeVisible();
  });
});

test("it works in a sandboxed frame, which Escape leaves", async ({ page, site }) => {
  const frame = `<iframe src="embed.html#step=36" title="A search" width="700" height="700" sandbox="allow-scripts"></iframe>`;
  await page.goto(await site({ files: { "index.html": HEAD + frame } }));
  const figure = game(page.frameLocator("iframe"));
  await expectWorking(figure);
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(figure)).toBe("38");

  await page.keyboard.press("Escape");
  await expect(page.locator("iframe")).not.toBeFocused();
  await page.keyboard.press("ArrowRight");
  await drawn(page);
  expect(await stepOf(figure)).toBe("38");
});

test("it reads the same in a host that is not UTF-8", async ({ page, site }) => {
  const files = { "index.html": `${HEAD}${SCRIPT}<stone-game step="36"></stone-game>` };
  await page.route("**/", async (route) =>
    route.fulfill({
      response: await route.fetch(),
      contentType: "text/html; charset=windows-1252",
    }),
  );
  await page.goto(await site({ files }));
  expect(await page.evaluate(() => document.characterSet)).toBe("windows-1252");
  await expect(page.locator('[data-path="2.1"] .value')).toHaveText("↺ 8");
});
