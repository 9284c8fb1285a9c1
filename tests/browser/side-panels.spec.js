// The panels around the tree, and a call's detail, each make the most of the room that they get.

import { activeCard, drawn, expect, game, open, pilesOf, test } from "./support.js";

const WINDOWS = [
  [360, 640],
  [700, 800],
  [1366, 650],
  [1440, 860],
];
const LONG = `piles=${pilesOf(100)}`;

for (const [width, height] of WINDOWS) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, contextOptions: { reducedMotion: "reduce" } });

    test("the stack fills its panel with whole rows, and scrolls to the root", async ({ page }) => {
      // Taking one pile 40 times.
      await open(page, `${LONG}&step=40`);
      const scroller = page.locator(".stack .scroller");
      const rows = await scroller.evaluate((box) => {
        const row = box.firstElementChild.getBoundingClientRect().height;
        return box.getBoundingClientRect().height / row;
      });
      expect(rows).toBeCloseTo(Math.round(rows), 1);
      await expect(page.locator(".stack header")).toContainText("41 deep; scroll for the rest");
      await expect(async () => {
        await scroller.evaluate((box) => box.scrollBy(0, 1000));
        expect(await scroller.locator("button").count()).toBe(41);
      }).toPass({ timeout: 5000 });
      await expect(scroller.locator("button").last()).toContainText("dfs(Alice, 0, 1)");
    });

    test("the piles and the cached values stay put while a hit is weighed", async ({ page }) => {
      // Taking 2, 4, 8 and 16 leads to i = 30 and M = 16, where most moves are hits.
      await open(page, `${LONG}&step=update:2.4.8.16.1`);
      const seen = async () => ({
        piles: (await page.locator(".pile-row small").allTextContents()).map(Number),
        headings: await page.locator(".cache .grid span").allTextContents(),
      });
      for (const x of [3, 12, 21]) {
        await game(page).evaluate((game, x) => game.seek(`return:2.4.8.16.${x}`), x);
        await drawn(page);
        await expect(activeCard(page)).toHaveAttribute("data-source", "cache");
        const atHit = await seen();
        expect(atHit.piles).toContain(30 + x);
        expect(atHit.headings).toContain(String(30 + x));
        await page.keyboard.press("ArrowRight");
        await drawn(page);
        await expect(page.locator(".position")).toContainText("Alice to move at i = 30, M = 16");
        await expect(page.locator(".position")).toContainText(
          `${x} shaded piles, 30 to ${29 + x}.`,
        );
        expect(await seen()).toEqual(atHit);
        const weighed = await page.locator(".pile-row .weighed small").allTextContents();
        expect(weighed.map(Number)).toEqual(atHit.piles.filter((i) => i >= 30 && i < 30 + x));
        await expect(page.locator(".cache .weighed")).toHaveAccessibleName(
          new RegExp(`^Bob, i = ${30 + x}, M = ${Math.max(16, x)}:`),
        );
      }
    });

    for (const link of ["step=36", `${LONG}&step=113315`, "piles=2,7,9&step=end&view=graph"]) {
      test(`a detail leaves its own card in sight: ${link.slice(-11)}`, async ({ page }) => {
        await open(page, link);
        // A click on a folded card opens it instead.
        const cards = await page.locator("[data-path]:not([aria-expanded]) .face").all();
        for (const face of [activeCard(page).locator(".face"), ...cards.slice(0, 8)]) {
          await face.click({ force: true });
          await expect(page.getByRole("region", { name: "Selected call" })).toBeVisible();
          await drawn(page);
          const isInSight = await face.evaluate((face) => {
            const { left, right, top, bottom } = face.getBoundingClientRect();
            const [x, y] = [(left + right) / 2, (top + bottom) / 2];
            return [
              [left + 2, y],
              [right - 2, y],
              [x, bottom - 2],
            ].every((point) =>
              face.parentElement.contains(face.getRootNode().elementFromPoint(...point)),
            );
          });
          expect.soft(isInSight, await face.locator("..").getAttribute("data-path")).toBe(true);
          await page.keyboard.press("Escape");
          await drawn(page);
        }
      });
    }
  });
}

test("the cache panel's map has a key to what it draws", async ({ page }) => {
  const key = page.locator(".cache .state-map small");
  await open(page, `${LONG}&step=113315`);
  await expect(key).toHaveText(["to come", "stack", "asked for"]);
  await open(page, `${LONG}&step=113315&hide=future`);
  await expect(key).toHaveText(["stack"]);
});
