// Puppeteer, because Playwright drives only its own build of Firefox.

import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { DIST, serve } from "../browser/serve.js";

let browser;
let site;
let page;
let errors;

beforeAll(async () => {
  site = await serve();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH,
    defaultViewport: { width: 1440, height: 860 },
  });
});

afterAll(async () => {
  await browser?.close();
  site.close();
});

beforeEach(async () => {
  errors = [];
  page = await browser.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
});

afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

const open = (fragment, folder = DIST) => page.goto(`${new URL("index.html", folder)}#${fragment}`);

/** Runs in the page: what matches, in the document and in the page's element. */
function matches(selector) {
  const roots = [document, document.querySelector("stone-game")?.shadowRoot ?? []].flat();
  return roots.flatMap((root) => [...root.querySelectorAll(selector)]);
}

const texts = (selector) =>
  page.evaluate(`(${matches})(${JSON.stringify(selector)}).map((part) => part.textContent.trim())`);
const shown = (selector) => expect.poll(() => texts(selector), { timeout: 45_000 });

async function click(selector, text = "") {
  const find = `(${matches})(${JSON.stringify(selector)}).find((part) => part.checkVisibility() && part.textContent.startsWith(${JSON.stringify(text)}))`;
  await (await page.waitForFunction(find)).click();
}

test("typed piles are stepped by keyboard, from a file", async () => {
  await open("piles=1");
  await page.$eval("textarea", (field) => field.select());
  await page.type("textarea", "[2,7,9,4,4]\n");
  for (let step = 0; step < 49; step++) await page.keyboard.press("ArrowRight");
  await shown(".counters dd").toEqual(["17", "9", "2", "4"]);
  await shown('[data-source="cache"] .value').toEqual(["↺ 0", "↺ 8"]);
  await click('[data-path="2"]');
  await shown(".detail .best td").toEqual(["3", "9", "17", "best"]);
});

test("a far step opens from a link, and the address follows", async () => {
  await open(`piles=${Array(100).fill(3)}&algorithm=brute-force&step=${10n ** 29n}`);
  await click("button", "Next▶");
  await expect
    .poll(() => page.evaluate("location.hash"), { timeout: 10_000 })
    .toContain(`step=${10n ** 29n + 1n}`);
  await shown('[aria-current="step"]').toHaveLength(1);
});

test("the menu turns the quiz on over the graph", async () => {
  await open("view=graph&step=1");
  await click("button", "More");
  await click("label", "Quiz me");
  await page.keyboard.press("Escape");
  await click("button", "Next▶");
  await shown(".question fieldset").toEqual([expect.stringContaining("What is M next?")]);
});

test("the lesson, a game and the race work", async () => {
  await open("mode=lesson");
  await click("button", "Next: Greedy");
  await shown(".lesson h2").toEqual([expect.stringContaining("Greedy")]);
  await click("nav button", "Play");
  await click("#pile-0");
  await shown(".scores b").toEqual(["2", "2", "16"]);
  await click("nav button", "Compare");
  await click("button", "Run the race");
  await shown(".race tbody td:first-of-type").toEqual(["9✗ wrong", ...Array(3).fill("10✓ right")]);
});

test("the Share dialog previews a live figure", async () => {
  await open("step=36", site.url);
  await click("button", "Share");
  await page.waitForSelector('dialog stone-game >>> [aria-current="step"][data-path="2.1"]');
  expect(
    await page.$$eval("dialog :is(textarea, input, code)", (parts) =>
      parts.map((part) => part.value ?? part.textContent).join(),
    ),
  ).toContain(`${site.url}embed.html#`);
});

test.each([
  ["javascript", "function stoneGameII(piles) { return 0; }"],
  ["python", "def stoneGameII(piles): return 0"],
])("Check my code names a mistake in %s", async (language, code) => {
  await open(`mode=check&language=${language}`, site.url);
  await click(".cm-content");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type(code);
  await click("main button", "Check");
  await shown('[data-verdict="wrong"][data-mistake="forgot-total"]').toHaveLength(1);
});

test("an off-screen figure holds its height, and is drawn when scrolled to", async () => {
  await page.goto(new URL("embed.html", site.url).href);
  const heights = await page.evaluate(async () => {
    const figure = '<stone-game style="height: auto"></stone-game>';
    document.body.innerHTML = `${figure}<div style="height: 3000px"></div>${figure}`;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("stone-game")].map((each) => each.offsetHeight);
  });
  expect(heights[0]).toBeGreaterThan(600);
  expect(heights[1]).toBe(heights[0]);
  const far = await page.$("div + stone-game");
  const cards = () =>
    far.evaluate(({ shadowRoot }) => shadowRoot.querySelectorAll("[data-path]").length);
  expect(await cards()).toBe(0);
  await far.evaluate((figure) => figure.scrollIntoView());
  await expect.poll(cards, { timeout: 10_000 }).toBe(17);
});
