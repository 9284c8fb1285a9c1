import { explore } from "../../lib/index.js";
import { activeCard, drawn, expect, expectAccessible, open, test } from "./support.js";

const TUTORIAL = "tutorial/index.html";

for (const width of [360, 700]) {
  test(`at ${width} px the page leads to the tutorial, whose every stop draws`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 640 });
    await open(page);
    await page.getByRole("link", { name: "Tutorial" }).click();
    await expect(page.locator("h1")).toHaveText("When taking less gets you more");
    await expect(page.locator("script")).toHaveCount(1);
    for (const figure of await page.locator("stone-game").all()) {
      await figure.evaluate((it) => it.scrollIntoView());
      await expect(figure.locator("svg:visible").first()).toBeVisible();
      const { height } = await figure.boundingBox();
      for (const [stop, step] of (await figure.locator("stone-step").all()).entries()) {
        await figure.evaluate((it, stop) => void Object.assign(it, { stop }), stop);
        await drawn(page);
        const highlights = (await step.getAttribute("highlight"))?.split(" ") ?? [];
        await expect(figure.locator(".marked")).toHaveCount(highlights.length);
        expect((await figure.boundingBox()).height).toBeCloseTo(height, 1);
      }
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });
}

test("on a phone, the tour of repeated work draws the whole tree", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "", TUTORIAL);
  const figure = page.locator("stone-game", { hasText: "does the same work" });
  await figure.evaluate((it) => it.scrollIntoView());
  await expect(figure.locator("[data-path]")).toHaveCount(21);
});

test("the tutorial's table has the search's own counts", async ({ page }) => {
  await open(page, "", TUTORIAL);
  for (const row of await page.locator("article > table tbody tr").all()) {
    const [count, ...cells] = await row.locator("td").allTextContents();
    const piles = Array(Number(count)).fill(1);
    const { calls, cached } = explore(piles).totals;
    const counts = [explore(piles, { algorithm: "brute-force" }).totals.calls, calls, cached];
    const written = (count) =>
      count > 1e29 ? `${count / 10n ** 29n} × 10²⁹` : count.toLocaleString("en");
    expect(cells).toEqual(counts.map(written));
  }
});

test("the tutorial's crossing hit is Alice's, on a value of Bob's", async ({ page }) => {
  await open(page, "", TUTORIAL);
  const stop = page.locator("stone-step", { hasText: "Alice gets a hit" });
  const figure = page.locator("stone-game", { has: stop });
  await figure.scrollIntoViewIfNeeded();
  await figure.evaluate((it) => void Object.assign(it, { stop: 3 }));
  await expect(activeCard(figure)).toHaveAccessibleName(/^Alice at i = 4, M = 2.*cache hit/);
  await expect(figure.locator(".card:has(.marked)")).toHaveAccessibleName(
    /^Bob at i = 4, M = 2.*stored/,
  );
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });
  test("the tutorial's stops read as paragraphs", async ({ page }) => {
    await page.goto(new URL(`../../dist/${TUTORIAL}`, import.meta.url).href);
    const [first, second] = await page.locator("stone-step").all();
    const [above, below] = [await first.boundingBox(), await second.boundingBox()];
    expect(below.y).toBeGreaterThan(above.y + above.height);
  });
});
