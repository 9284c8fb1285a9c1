// A phone on its side, or a laptop at 200%: too low for the header and the stage together.

import { activeCard, button, card, drawn, expect, expectWhole, open, test } from "./support.js";

const TWELVE = "piles=3,1,4,1,5,9,2,6,5,3,5,8";

const boxOf = (locator) => locator.boundingBox();
const bottomOf = ({ y, height }) => y + height;
const scrollToNext = (page) =>
  button(page, "Next").evaluate((next) => next.scrollIntoView({ block: "end" }));

test("beside the code and under a mistake's sign, the count makes way for the cards", async ({
  page,
}) => {
  await page.setViewportSize({ width: 683, height: 325 });
  await open(page, "piles=3,9,1,2,7,4,8,1,5,6,2,4&step=200&mistake=bob-maximizes");
  await scrollToNext(page);
  await expectWhole(card(page, "1.1.1.2.3.4").locator(".face"));
  await expect(page.locator(".solved-share")).toBeHidden();
  await button(page, "Fix it").click();
  await expect(page.locator(".solved-share")).toBeVisible();
});

test("More closes after a jump if it covers the explanation, and only then", async ({ page }) => {
  const menu = page.locator(":popover-open");
  await page.setViewportSize({ width: 400, height: 400 });
  await open(page, "step=9", "embed.html");
  await button(page, "More").click();
  // There is no hit before step 9, so this one changes nothing.
  await button(page, "Previous hit").click({ force: true });
  await expect(menu).toHaveCount(1);
  await button(page, "Next hit").dblclick({ delay: 30 });
  await expect(menu).toHaveCount(0);
  await expect(page.locator(".narration")).toContainText("Cache hit");
  await expect(button(page, "More")).toBeFocused();

  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, "step=9");
  await button(page, "More").click();
  await button(page, "Skip call").click();
  await expect(menu).toHaveCount(1);
});

for (const [width, height] of [
  [640, 360],
  [720, 430],
  [844, 390],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, contextOptions: { reducedMotion: "reduce" } });

    test("the tree and Next show together, with no label over a card", async ({ page }) => {
      await open(page, `${TWELVE}&step=334`);
      await scrollToNext(page);
      await expectWhole(page.getByRole("tree"));
      const [last, label] = [card(page, "1.2.2.4").locator(".face"), page.locator(".solved-share")];
      expect(bottomOf(await boxOf(last))).toBeLessThan((await boxOf(label)).y);
    });

    test("under a mistake's sign, the call being weighed is whole", async ({ page }) => {
      await open(page, "mistake=bob-maximizes&step=update:1.1.2");
      await scrollToNext(page);
      for (const path of ["1.1", "1.1.2"]) await expectWhole(card(page, path).locator(".face"));
    });

    test("More opens without scrolling the tree away", async ({ page }) => {
      await open(page, "step=9");
      await scrollToNext(page);
      const before = await boxOf(activeCard(page));
      await button(page, "More").click();
      await expectWhole(button(page, "Skip call"));
      expect(await boxOf(activeCard(page))).toEqual(before);
    });

    test("a detail's best move has its headings", async ({ page }) => {
      await open(page, "step=36");
      await scrollToNext(page);
      await activeCard(page).click();
      const [heading, best] = [page.locator(".detail thead"), page.locator(".detail .best")];
      await expectWhole(best);
      expect(bottomOf(await boxOf(heading))).toBeLessThanOrEqual((await boxOf(best)).y + 1);
    });

    test("Compare's trees stand side by side", async ({ page }) => {
      await open(page, `${TWELVE}&mode=compare&step=300`);
      const sides = page.locator(".sides .tree");
      expect((await boxOf(sides.first())).y).toBe((await boxOf(sides.last())).y);
    });

    test("Play shows a reach that runs on into a second row", async ({ page }) => {
      await open(page, `${TWELVE}&mode=play&side=both&moves=2.4.4`);
      await page.locator(".board").scrollIntoViewIfNeeded();
      for (const id of ["#pile-10", "#pile-11"]) await expectWhole(page.locator(`${id} b`));
    });

    test("the chapters' buttons stay put", async ({ page }) => {
      await open(page, "mode=lesson");
      const chapters = page.getByRole("group", { name: "Chapters" });
      const before = await boxOf(chapters);
      for (const name of [/^3\./, /^4\./, /^8\./]) {
        await chapters.getByRole("button", { name }).click();
        await page.evaluate(() => scrollTo(0, 0));
        expect(await boxOf(chapters)).toEqual(before);
      }
    });
  });
}

test.describe("by keyboard at 200%", () => {
  test.use({ viewport: { width: 683, height: 325 }, contextOptions: { reducedMotion: "reduce" } });
  const scrolled = (page) => page.evaluate(() => scrollY);

  test("a step brings its explanation into view, with its call", async ({ page }) => {
    await open(page, "step=5");
    await page.keyboard.press("ArrowRight");
    await expectWhole(page.locator(".narration"));
    await expectWhole(activeCard(page).locator(".face"));
  });

  test("Enter on Next brings the tree back", async ({ page }) => {
    await open(page, "step=5");
    await page.keyboard.press("Tab");
    await button(page, "Next").evaluate((next) => next.scrollIntoView({ block: "center" }));
    await button(page, "Next").press("Enter");
    await expectWhole(activeCard(page).locator(".face"));
    await expectWhole(button(page, "Next"));
  });

  test("a question shows with its choices, and then its fault", async ({ page }) => {
    await open(page, "quiz&step=6");
    await page.keyboard.press("ArrowRight");
    await expectWhole(page.locator(".question fieldset"));
    await page.keyboard.press("a");
    await expectWhole(page.locator(".fault", { hasText: "✗" }));
  });

  test("a move in Play shows with its answer", async ({ page }) => {
    await open(page, "mode=play");
    await page.keyboard.press("Enter");
    await expectWhole(page.locator(".talk"));
    await expectWhole(page.locator("#pile-2 b"));
  });

  test("More stays in view when it opens below its button", async ({ page }) => {
    await open(page);
    await page.keyboard.press("Tab");
    await button(page, "More").evaluate((more) => more.scrollIntoView({ block: "start" }));
    await button(page, "More").press("Enter");
    // The page would scroll just after the first frame.
    await drawn(page);
    await drawn(page);
    await expectWhole(button(page, "Skip call"));
  });

  test("the list of keys can be read whole, and Escape leads back to More", async ({ page }) => {
    await open(page);
    await page.keyboard.press("Tab");
    await button(page, "More").evaluate((more) => more.scrollIntoView({ block: "center" }));
    await button(page, "More").press("Enter");
    await button(page, "Keys").press("Enter");
    await expectWhole(page.locator(".help header"));
    await page.keyboard.press("End");
    await expectWhole(page.locator(".help dd").last());
    await page.keyboard.press("Escape");
    await expect(button(page, "More")).toBeFocused();
  });

  test("a reader who watches a panel below is left there", async ({ page }) => {
    await open(page, "step=5");
    await page.locator(".cache").scrollIntoViewIfNeeded();
    const before = await scrolled(page);
    for (const step of ["6", "7"]) {
      await page.keyboard.press("ArrowRight");
      await expect(page).toHaveURL(new RegExp(`step=${step}`));
    }
    expect(await scrolled(page)).toBe(before);
  });
});
