// The panels around the tree, and a call's detail, each make the most of the room that they get.

import {
  activeCard,
  button,
  card,
  drawn,
  expect,
  expectApart,
  expectWhole,
  game,
  open,
  pilesOf,
  test,
} from "./support.js";

const WINDOWS = [
  [360, 640],
  [700, 800],
  [820, 1100],
  [1366, 650],
  [1440, 860],
];
const LONG = `piles=${pilesOf(100)}`;

test("brute force's empty cache leaves its room to the stack", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 860 });
  await open(page, `piles=${pilesOf(1000)}&algorithm=brute-force&step=${10n ** 40n}`);
  const height = async (panel) => (await page.locator(panel).boundingBox()).height;
  expect(await height("section.stack")).toBeGreaterThan(2 * (await height(".cache")));
  await expectWhole(page.locator(".cache p"));
});

test.describe("on an upright tablet", () => {
  test.use({ viewport: { width: 768, height: 950 } });

  for (const count of [5, 12, 100]) {
    test(`the cache of ${count} piles shows with the tree and the code`, async ({ page }) => {
      await open(page, `piles=${pilesOf(count)}&step=hit:1`);
      const cache = page.getByRole("region", { name: "Cache" });
      await expectWhole(cache);
      await expectWhole(page.locator(".code pre > div").last());
      await expectWhole(button(page, "Next"));
      await expectApart(cache, page.locator(".code"));
      await expectApart(cache, page.getByRole("tree"));
      const width = async (panel) => (await page.locator(panel).boundingBox()).width;
      expect(await width("section.stack")).toBe(await width(".counters"));
    });
  }

  test("the cache goes below when the window gets lower, and still jumps", async ({ page }) => {
    await open(page, "step=end");
    const cache = page.getByRole("region", { name: "Cache" });
    await page.setViewportSize({ width: 768, height: 700 });
    await expect(cache).not.toBeInViewport();
    await page.setViewportSize({ width: 768, height: 950 });
    await expectWhole(cache);
    await cache.locator("button.done").last().click();
    await expect(activeCard(page)).not.toHaveAttribute("data-path", "");
  });
});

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

    test("the stack cuts no number, however long", async ({ page }) => {
      // After 2, 4, 8 and 16 Alice has tried 19 moves, and takes 20 piles of 10⁹ stones.
      await open(page, `piles=${Array(100).fill(1e9)}&step=call:2.4.8.16.20`);
      const scroller = page.locator(".stack .scroller");
      await expect(scroller).toContainText("total=20000000000");
      expect(await scroller.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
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
        await expect(page.locator(".position")).toContainText(`shaded piles, i = 30 to ${29 + x}.`);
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

test("the cache panel's map has a key to all that it draws", async ({ page }) => {
  const key = page.locator(".cache .key, .cache .state-map small");
  for (const link of [`${LONG}&step=113315`, `piles=${pilesOf(1000)}&step=end`]) {
    await open(page, link);
    await expect(key).toHaveText(["asked for", "just returned", "stack", "to come"]);
    for (const entry of await key.all()) await expectWhole(entry);
  }
  await open(page, `${LONG}&step=113315&hide=future`);
  await expect(key).toHaveText(["just returned", "stack"]);
  await open(page, "step=36");
  await expect(key).toHaveText(["just returned"]);
});

test("the cache's map is never pressed flat", async ({ page }) => {
  const rows = ["1,2,3,4,5,100", pilesOf(7), pilesOf(12), Array(5).fill(1e9)];
  for (const height of [600, 650, 860]) {
    await page.setViewportSize({ width: 1280, height });
    for (const piles of rows) {
      await open(page, `piles=${piles}&step=2`);
      await expect(page.locator(".cache .lit")).toBeInViewport({ ratio: 1 });
      const [map] = await page.locator(".cache .state-map").all();
      if (map) expect((await map.boundingBox()).height).toBeGreaterThan(115);
    }
  }
});

test("a map with high rows says which is whose", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, `piles=${pilesOf(8)}&view=graph`);
  const titles = [1, 2, 3, 4].flatMap((m) => [`▲ M=${m}`, `▼ M=${m}`]);
  await expect(page.locator(".tree .map text.side")).toHaveText(titles);
});

test("a long list of moves keeps the best one in sight", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, `${LONG}&step=call:2.4.8.16.32`);
  await page.keyboard.press("Enter");
  // The mover can take all 38 piles, which is the last of the moves.
  await expect(page.locator(".detail .best td").first()).toHaveText("38");
  await expect(page.locator(".detail .best")).toBeInViewport({ ratio: 0.95 });
});

test("the row of piles says when it shows a selected call, not the active one", async ({
  page,
}) => {
  await open(page, "step=36");
  const position = page.locator(".position");
  await card(page, "1").dblclick();
  await expect(position).toContainText("Bob to move at i = 1, M = 1This is the selected call.");
  await page.keyboard.press("ArrowRight");
  await expect(position).not.toContainText("selected");
});

test("it says so of a call under the pointer too, until a fold moves the cards", async ({
  page,
}) => {
  await open(page, `${LONG}&step=hit:5000`);
  const position = page.locator(".position");
  const active = await position.textContent();
  await page.locator('.card[aria-expanded="false"] .note').first().hover();
  await expect(position).toContainText("This is the call you point at.");
  await page.mouse.down();
  await page.mouse.up();
  await expect(position).toHaveText(active);
});

test("on a laptop, More opens clear of the explanation", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, `${LONG}&step=100000`);
  await button(page, "More").click();
  const menu = await page.locator(":popover-open").boundingBox();
  const words = await page.locator(".narration p").boundingBox();
  expect(menu.x).toBeGreaterThanOrEqual(words.x + words.width - 1);
  expect(menu.x + menu.width).toBeLessThanOrEqual(1280);
});

test("on a laptop, the first example's stack shows three frames", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, "step=36");
  await expectWhole(page.locator(".stack button", { hasText: "dfs(Alice, 0, 1)" }));
});

test("one End reaches the root of a deep stack, and a step returns to its top", async ({
  page,
}) => {
  // Taking one pile 400 times.
  await open(page, `piles=${pilesOf(1000)}&step=400`);
  const scroller = page.locator(".stack .scroller");
  await page.keyboard.press("Tab");
  await scroller.focus();
  await page.keyboard.press("End");
  await expectWhole(scroller.getByRole("button", { name: "dfs(Alice, 0, 1)" }));
  await button(page, "Next").click();
  await expectWhole(scroller.getByRole("button", { name: "dfs(Bob, 401, 1)" }));
});

test("a step shows the active frame of a stack that was scrolled a little", async ({ page }) => {
  await open(page, `${LONG}&step=40`);
  const scroller = page.locator(".stack .scroller");
  await scroller.hover();
  await page.mouse.wheel(0, 60);
  await expect(scroller.locator("button").first()).not.toBeInViewport();
  await button(page, "Next").click();
  await expectWhole(scroller.getByRole("button", { name: "dfs(Bob, 41, 1)" }));
});
