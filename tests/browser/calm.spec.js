// Controls and captions show only where they are needed.

import { activeCard, button, embed, expect, open, pilesOf, test } from "./support.js";

const controlsIn = (page) =>
  page
    .locator("stone-game :is(button, input, select):visible")
    .evaluateAll((all) =>
      all.map((each) =>
        each.type === "range" ? "scrubber" : (each.ariaLabel ?? each.textContent.match(/\w+/)[0]),
      ),
    );

test("an embedded tree of 17 calls leads with Back, Next and the scrubber", async ({ page }) => {
  await embed(page, '<stone-game panels="tree narration controls" step="36"></stone-game>');
  await expect(page.locator("[data-path]")).toHaveCount(17);
  expect(await controlsIn(page)).toEqual(["Back", "Next", "scrubber", "Step number", "More"]);
  await button(page, "More").click();
  await button(page, "Previous hit").click();
  await expect(activeCard(page)).toHaveAttribute("data-path", "1.2.1");
});

test("a larger search has its jumps at hand", async ({ page }) => {
  await embed(page, `<stone-game panels="tree controls" piles="${pilesOf(12)}"></stone-game>`);
  for (const name of ["Skip call", "Next hit", "Auto-step", "Fit"]) {
    await expect(button(page, name)).toBeVisible();
  }
});

test("a stepped tree says how much is solved, on the page and from 8 piles", async ({ page }) => {
  // By step 36 all of the first example's states are solved but the root, Bob's at i = 2 and one below it.
  await open(page, "step=36");
  await expect(page.getByText("6 of 9 states solved")).toBeVisible();
  await open(page, `piles=${pilesOf(100)}&step=end`);
  await expect(page.getByText("100% of states solved")).toBeVisible();
  await embed(page, '<stone-game step="36"></stone-game>');
  await expect(page.getByText(/ solved$/)).toHaveCount(0);
});

test("the graph says how much is solved, unless that would answer a quiz", async ({ page }) => {
  await open(page, "step=36&view=graph");
  await expect(page.locator(".caption")).toContainText("6 of 9 states solved");
  await open(page, "step=36&view=graph&quiz=1");
  await expect(page.locator(".caption")).toHaveText("Each state appears once.");
});

test("the share that is solved reads neither as nothing nor as brute force's end", async ({
  page,
}) => {
  const share = page.locator(".solved-share");
  // Steps 1 to 100 go down to the first base case, and then a few of 4,738 states return.
  await open(page, `piles=${pilesOf(100)}&step=100`);
  await expect(share).toHaveText("0% of states solved");
  await open(page, `piles=${pilesOf(100)}&step=120`);
  await expect(share).toHaveText("<1% of states solved");
  await open(page, `piles=${pilesOf(100)}&algorithm=brute-force&step=return:1`);
  await expect(share).toHaveText(/^\d+% of states solved at least once$/);
});

test("a still figure that fits has no zoom, Fit or Answer", async ({ page }) => {
  await embed(page, '<stone-game panels="piles tree" values="all"></stone-game>');
  for (const width of [1440, 700, 360]) {
    await page.setViewportSize({ width, height: 860 });
    await expect(page.locator("[data-path]")).toHaveCount(17);
    await expect.poll(() => controlsIn(page)).toEqual([]);
  }
});

test("each player's aim is said once", async ({ page }) => {
  for (const fragment of ["step=36", `piles=${pilesOf(100)}&step=150000`]) {
    await open(page, fragment);
    expect(await page.locator(".band").count()).toBeGreaterThan(3);
    await expect(page.locator(".band", { hasText: "gets Alice" })).toHaveCount(1);
    await expect(page.locator(".band", { hasText: "leaves Alice" })).toHaveCount(1);
  }
});

test("only the hit in question says what it skips", async ({ page }) => {
  await open(page, `piles=${pilesOf(30)}&step=hit:600`);
  const skipping = page.locator("[data-path]", { hasText: "skips" });
  expect(await page.locator('[data-source="cache"]').count()).toBeGreaterThan(1);
  await expect(skipping).toHaveCount(1);
  await expect(skipping).toHaveAttribute("aria-current", "step");
  await open(page, "step=end");
  await expect(page.locator('[data-source="cache"]')).toHaveCount(2);
  await expect(skipping).toHaveCount(0);
});

test("the end of one line does not read as the search's answer", async ({ page }) => {
  await open(page, "step=return:2.3");
  await expect(page.locator(".position p")).toHaveText("Line ends: Alice 9, Bob 17");
  // Alice took 2 of the five piles, and Bob the other 3.
  await expect(page.locator(".position small")).toHaveText("No piles are left at i = 5, M = 3.");
});
