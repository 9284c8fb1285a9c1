// A phone that is turned keeps its reader's place, and leaves nothing behind.

import { button, drawn, embed, expect, expectWhole, game, open, test } from "./support.js";

const UPRIGHT = { width: 390, height: 844 };
const ON_ITS_SIDE = { width: 844, height: 390 };

const STOPS = [1, 5, 9, 25, 31, 36, 49]
  .map((at) => `<stone-step at="${at}">${"Some words about this step. ".repeat(6)}</stone-step>`)
  .join("");
const PROSE = `<p>${"The host's own words. ".repeat(400)}</p>`;
const tutorial = (style = "") =>
  `${PROSE}<stone-game tour="scroll" style="${style}">${STOPS}</stone-game>${PROSE}`;
const stopOf = (page) => game(page).evaluate((it) => it.stop);

async function scrollToStop(page, stop) {
  await page
    .locator("stone-step")
    .nth(stop)
    .evaluate((it) => it.scrollIntoView());
  await expect.poll(() => stopOf(page)).toBe(stop);
}

async function turn(page, size) {
  await page.setViewportSize(size);
  await drawn(page);
  await drawn(page);
}

test.use({ reducedMotion: "reduce", viewport: ON_ITS_SIDE });

test("More closes, and does not widen the page", async ({ page }) => {
  await open(page);
  await button(page, "More").click();
  await turn(page, UPRIGHT);
  await expect(button(page, "More")).toHaveAttribute("aria-expanded", "false");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(UPRIGHT.width);
});

test("a scrolling tour stays at its stop, with its words in view", async ({ page }) => {
  await embed(page, tutorial());
  for (const stop of [1, 4, 6]) {
    await scrollToStop(page, stop);
    for (const size of [UPRIGHT, ON_ITS_SIDE]) {
      await turn(page, size);
      expect(await stopOf(page)).toBe(stop);
      await expect(page.locator("stone-step").nth(stop)).toBeInViewport();
    }
  }
});

test("a reader who has left a scrolling tour is not taken back to it", async ({ page }) => {
  await embed(page, tutorial());
  await scrollToStop(page, 6);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await drawn(page);
  await turn(page, UPRIGHT);
  await expect(game(page)).not.toBeInViewport();
});

test("under a fixed header, a scrolling tour's controls are whole", async ({ page }) => {
  await embed(page, tutorial("top: 90px"));
  await scrollToStop(page, 3);
  await expectWhole(page.locator(".stops"));
});

test("the tree of a reviewed move opens in view", async ({ page }) => {
  await open(page, "mode=play&piles=3,9,1,2,7,4,8,1&side=both&moves=1.1.1.1.1.1.1.1");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await button(page, "Tree of move 1").click();
  await expectWhole(page.getByRole("tree"));
  await expectWhole(button(page, "Close the tree of move 1"));
});
