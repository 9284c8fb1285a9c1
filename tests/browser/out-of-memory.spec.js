import { activeCard, embed, expect, game, pilesOf, test } from "./support.js";

// 4 MiB of wasm memory: enough for a few piles, and far too little for 1,000.
test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=64"] }),
});

test("a figure that runs out of memory says so, and works with fewer piles", async ({ page }) => {
  await embed(page, `<stone-game piles="${pilesOf(1000)}" panels="tree"></stone-game>`);
  await expect(page.getByRole("alert")).toContainText("out of memory");
  await game(page).evaluate((it) => Object.assign(it, { piles: "2,7,9" }));
  await expect(activeCard(page)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("so does one whose wasm cannot even start", async ({ page }) => {
  await page.evaluate(() => {
    WebAssembly.Instance = class {
      constructor() {
        throw new RangeError("WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory");
      }
    };
  });
  await embed(page, '<stone-game piles="2,7,9"></stone-game>');
  await expect(page.getByRole("alert").first()).toContainText("out of memory");
});
