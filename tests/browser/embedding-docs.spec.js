// The snippets of the README and the docs. `npm run test:hosts` runs the examples.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HEAD, test } from "./site.js";
import { activeCard, card, embed, expect, game, stepOf } from "./support.js";

const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
const squeezed = (text) => text.replace(/\s+/g, " ");

const EXAMPLE = read("examples/html/index.html");
const SOURCES = readdirSync(new URL("examples", ROOT), { recursive: true })
  .filter((path) => /\.(html|md|toml|yml|tsx|ipynb)$/.test(path) && !path.includes("node_modules"))
  .map((path) => squeezed(sourceOf(join("examples", path))));

function sourceOf(path) {
  if (!path.endsWith(".ipynb")) return read(path);
  const { cells } = JSON.parse(read(path));
  return cells.map(({ source }) => `${source.join("")}\n`).join("");
}

/** A line that ends in `// => value` must give that value. */
async function runModule(code) {
  const checked = code
    .replace('"stone-game"', `"${new URL("lib/index.js", ROOT)}"`)
    .replace(/^(.+); \/\/ => (.+)$/gm, "assert.deepEqual($1, $2);");
  expect(checked).toContain("assert.deepEqual");
  const module = `import assert from "node:assert/strict";${checked}`;
  await import(`data:text/javascript,${encodeURIComponent(module)}`);
}

async function runMarkup(html, page, site) {
  await page.goto(await site({ files: { "index.html": HEAD + html } }));
  const figure = game(html.includes("<iframe") ? page.frameLocator("iframe") : page);
  await expect(activeCard(figure)).toBeVisible();
  await expect(figure.getByRole("alert")).toHaveCount(0);
  const step = Number(await stepOf(figure));
  await figure.getByRole("tree").press("ArrowRight");
  expect(await stepOf(figure)).toBe(String(step + 1));
}

const DOCS = readdirSync(new URL("docs", ROOT)).filter((name) => name.endsWith(".md"));
/** Commands, and the format of a draft, have tests of their own. */
const TESTED_ELSEWHERE = ["sh", "console", "json"];

for (const doc of ["README.md", ...DOCS.map((name) => `docs/${name}`)]) {
  for (const [k, [, language, code]] of [
    ...read(doc).matchAll(/^```(\w*)\n(.*?)^```/gms),
  ].entries()) {
    const title = `${doc}: snippet ${k + 1} (${language})`;
    if (TESTED_ELSEWHERE.includes(language)) continue;
    if (/^<stone-game.*(mode|view|solution)=/.test(code)) {
      test(`${title} opens`, async ({ page }) => {
        await embed(page, code);
        for (const figure of await page.locator("stone-game").all()) {
          await figure.scrollIntoViewIfNeeded();
          await expect(figure.locator(".panel:not(.empty)").first()).toBeVisible();
        }
        await expect(page.getByRole("alert")).toHaveCount(0);
      });
    } else if (language === "js") {
      test(`${title} gives what it says`, () => runModule(code));
    } else if (language === "html" && /<script src|<iframe/.test(code)) {
      test(`${title} works as a page`, ({ page, site }) => runMarkup(code, page, site));
    } else {
      test(`${title} is an excerpt of an example`, () => {
        expect(
          SOURCES.some((source) => source.includes(squeezed(code))),
          code,
        ).toBe(true);
      });
    }
  }
}

test("the reference and the types have every attribute, and the reference every custom property", async ({
  page,
}) => {
  await embed(page, "");
  const attributes = await page.evaluate(() => customElements.get("stone-game").observedAttributes);
  const properties = read("dist/stone-game.js").match(/--stone-game-[a-z-]+/g);
  const [reference, types] = [read("docs/reference.md"), read("www/apps/element/types.ts")];
  expect(
    [...attributes, ...properties].filter((name) => !reference.includes(`\`${name}\``)),
  ).toEqual([]);
  expect(attributes.filter((name) => !types.includes(`\n  ${name}: `))).toEqual([]);
});

test("the example reserves its figures' height, so the script moves nothing", async ({
  page,
  site,
}) => {
  const places = async (files) => {
    await page.goto(await site({ files: { "index.html": EXAMPLE, ...files } }));
    for (const figure of await page.locator("stone-game").all()) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.locator("svg.drawing")).toHaveCount(files ? 0 : 1);
    }
    await expect(page.locator("svg.drawing")).toHaveCount(files ? 0 : 5);
    return page.locator("body > *").evaluateAll((all) => all.map((each) => each.offsetTop));
  };
  expect(await places()).toEqual(await places({ "stone-game.js": "// Still on its way." }));
});

test("a link in a paragraph moves a figure to a step, and not the address", async ({
  page,
  site,
}) => {
  const address = await site({ files: { "index.html": EXAMPLE } });
  await page.goto(address);
  await page.getByRole("link", { name: "a state that it has solved" }).click();
  await expect(activeCard(game(page))).toHaveAttribute("data-path", "1.2.1");
  await expect(activeCard(game(page))).toHaveAttribute("data-source", "cache");
  await page.getByRole("link", { name: "ends with 10" }).press("Enter");
  await expect(activeCard(game(page))).toContainText("10");
  expect(await stepOf(game(page))).toBe("49");
  expect(page.url()).toBe(address);
});

test("the teaching figures show what their titles say", async ({ page, site }) => {
  await page.setViewportSize({ width: 1440, height: 2600 });
  await page.goto(await site({ files: { "index.html": EXAMPLE } }));
  const [, , bare, rising, subtree] = await page.locator("stone-game").all();
  // Three piles make seven calls. Alice gets 9 from the last one if each has taken one pile.
  await expect(bare.locator("[data-path]")).toHaveCount(7);
  await expect(bare.locator(".value")).toHaveCount(0);
  await expect(card(rising, "1.1")).toContainText("9");
  await expect(card(rising, "")).not.toContainText("9");
  const paths = subtree.locator("[data-path]");
  await expect(paths).toHaveCount(4);
  const drawnPaths = await paths.evaluateAll((cards) => cards.map((card) => card.dataset.path));
  expect(drawnPaths.sort()).toEqual(["2", "2.1", "2.2", "2.3"]);
  await expect(card(subtree, "2.3").locator(".marked")).toHaveCount(1);
});
