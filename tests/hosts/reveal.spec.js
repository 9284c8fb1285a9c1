import { readFileSync, writeFileSync } from "node:fs";
import { button, card, centreOf, drawn, expect, game } from "../browser/support.js";
import { built, expectScheme, expectStep, stepByKeyboard, test } from "./support.js";

const slideOf = (page) => page.evaluate(() => Reveal.getIndices().h);

async function openAt(page, fragment) {
  await page.goto(`${built("reveal/index.html")}#${fragment}`);
  await expect(page.locator(".reveal.ready")).toBeVisible();
}

test("reveal.js: a clicker drives the steps, on and back", async ({ page }) => {
  await openAt(page, "/0");
  const click = async (key, slide, step) => {
    await page.keyboard.press(key);
    await expectStep(game(page), step);
    expect(await slideOf(page)).toBe(slide);
  };
  for (const step of [0, 1, 25, 49]) await click("PageDown", 1, step);
  await click("PageDown", 2, 49);
  for (const step of [49, 25, 1, 0]) await click("PageUp", 1, step);
});

test("reveal.js: the clicker still works after a click on the figure", async ({ page }) => {
  await openAt(page, "/1");
  await game(page)
    .getByRole("tree")
    .click({ position: { x: 8, y: 8 } });
  await page.keyboard.press("PageDown");
  await expectStep(game(page), 1);
});

test("reveal.js: after a click on the figure, the arrows still go through the deck", async ({
  page,
}) => {
  await openAt(page, "/1");
  await card(game(page), "").click();
  for (const [key, step] of [
    ["ArrowRight", 1],
    [" ", 25],
    ["PageDown", 49],
    ["ArrowLeft", 25],
    ["ArrowRight", 49],
  ]) {
    await page.keyboard.press(key);
    await expectStep(game(page), step);
  }
  await page.keyboard.press("ArrowRight");
  expect(await slideOf(page)).toBe(2);
});

test("reveal.js: the keys step a figure without fragments, and clicks land on the scaled slide", async ({
  page,
}) => {
  await openAt(page, "/1/0/1");
  await expectStep(game(page), 25);
  await page
    .locator("stone-step")
    .evaluateAll((steps) => steps.map((it) => it.removeAttribute("class")));
  await expectScheme(page, game(page), "light");
  await stepByKeyboard(page, game(page), { End: 49, ArrowLeft: 25, Home: 0, ArrowRight: 1, h: 25 });
  expect(await slideOf(page)).toBe(1);

  expect(await page.evaluate(() => Reveal.getScale())).not.toBe(1);
  await card(game(page), "").click();
  await expect(card(game(page), "")).toHaveAttribute("aria-selected", "true");
});

test("reveal.js: the clicker goes on from where the figure's own buttons have led", async ({
  page,
}) => {
  await openAt(page, "/1");
  await game(page).evaluate((figure) => figure.setAttribute("panels", "tree narration controls"));
  await button(page, "Next").click();
  await button(page, "Next").click();
  await page.keyboard.press("PageDown");
  await expectStep(game(page), 49);
  await button(page, "Back").click();
  await expectStep(game(page), 25);
  await page.keyboard.press("PageDown");
  await expectStep(game(page), 49);
  expect(await slideOf(page)).toBe(1);
});

test("reveal.js: the PDF has a page for each stop, with its picture and words", async ({
  page,
}) => {
  await page.goto(`${built("reveal/index.html")}?print-pdf`);
  const figures = page.locator(".pdf-page stone-game");
  await expect(figures).toHaveCount(4);
  await page.emulateMedia({ media: "print" });
  for (const [stop, path] of ["", "1", "1.2.1", ""].entries()) {
    const figure = figures.nth(stop);
    expect((await figure.boundingBox()).height).toBe(660);
    await expect(figure.locator("[data-path][aria-current]")).toHaveAttribute("data-path", path);
    await expect(figure.locator("svg.drawing")).toBeVisible();
    const words = await figure.locator("stone-step").nth(stop).textContent();
    await expect(figure.locator("stone-step:visible")).toHaveText([words]);
  }
});

test("reveal.js: a Compare far down the deck does not blank the PDF", async ({ page }) => {
  const printed = async (slide) => {
    const deck = readFileSync(built("reveal/index.html"), "utf8");
    const slides = `<section>One</section><section>Two</section><section>${slide}</section>`;
    writeFileSync(built("reveal/long.html"), deck.replace(/<section.*<\/section>/s, slides));
    await page.goto(`${built("reveal/long.html")}?print-pdf`);
    // A locator would draw the figure, by reading its shadow root.
    await page.waitForFunction(() => document.querySelector(".pdf-page"));
    await drawn(page);
    return (await page.pdf({ preferCSSPageSize: true })).length;
  };
  const figure = '<stone-game mode="compare" piles="3,9,1,2,7,4,8,1"></stone-game>';
  expect(await printed(figure)).toBeGreaterThan(await printed("Three"));
});

test("reveal.js: a click in the overview only opens the slide", async ({ page }) => {
  await openAt(page, "/1");
  await page.addStyleTag({ content: ".reveal, .reveal * { transition: none !important }" });
  await page.keyboard.press("Escape");
  await drawn(page);
  const { x, y } = await centreOf(card(game(page), ""));
  await page.mouse.click(x, y);
  await expect(page.locator(".reveal.overview")).toHaveCount(0);
  await expect(card(game(page), "")).toHaveAttribute("aria-selected", "false");
});

test("reveal.js: More has the slide's scale, and leaves with it", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await openAt(page, "/1");
  await game(page).evaluate((figure) => {
    figure.replaceChildren();
    figure.removeAttribute("panels");
  });
  await button(page, "More").click();
  const heightOf = async (name) => (await page.getByLabel(name).boundingBox()).height;
  expect((await heightOf("Mistake")) / (await heightOf("Examples"))).toBeCloseTo(1, 1);
  await page.keyboard.press("PageDown");
  await expect(page.locator(":popover-open")).toHaveCount(0);
});

test("reveal.js: the dark theme suits a dark deck", async ({ page }) => {
  await openAt(page, "/1/0/1");
  await page.addStyleTag({ url: "node_modules/reveal.js/dist/theme/black.css" });
  await game(page).evaluate((figure) => figure.setAttribute("theme", "dark"));
  await expectScheme(page, game(page), "dark");
});
