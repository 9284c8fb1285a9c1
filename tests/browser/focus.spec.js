// A reader with a keyboard can always see where the focus is, and it stays on what was chosen.

import {
  activeCard,
  button,
  centreOf,
  drawn,
  expect,
  expectApart,
  game,
  open,
  pilesOf,
  stepOf,
  test,
} from "./support.js";

const focused = (page) => game(page).locator(":focus-visible");

async function pressEnterOn(control) {
  await control.page().keyboard.press("Tab");
  await control.focus();
  await control.page().keyboard.press("Enter");
  await drawn(control.page());
}

test.describe("a jump from a cell of the cache", () => {
  let [cell, state] = [];
  test.beforeEach(async ({ page }) => {
    await open(page, `piles=${pilesOf(100)}&view=graph&step=9000`);
    // So far from the first cell, the jump shifts the values that show.
    cell = page.locator(".cache .grid button.done").last();
    [state] = (await cell.getAttribute("aria-label")).split(":");
  });

  test("leaves the focus on its state, so that a second Enter stays there", async ({ page }) => {
    await pressEnterOn(cell);
    const step = await stepOf(game(page));
    expect(step).not.toBe("9000");
    await expect(focused(page)).toHaveAccessibleName(new RegExp(`^${state}:`));
    await page.keyboard.press("Enter");
    expect(await stepOf(game(page))).toBe(step);
  });

  test("is made once by a double click", async ({ page }) => {
    const { x, y } = await centreOf(cell);
    await page.mouse.click(x, y);
    await drawn(page);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await drawn(page);
    await expect(page.locator(".cache .lit")).toHaveAccessibleName(new RegExp(`^${state}:`));
  });
});

for (const [name, link] of [
  ["Try 12 piles", "solution=suffix&step=5"],
  ["Fix it", "mistake=bob-maximizes"],
  ["Smallest failing piles", "mistake=key-without-m&piles=5"],
]) {
  test(`${name} goes away, and leaves the focus on the tree`, async ({ page }) => {
    await open(page, link);
    await pressEnterOn(button(page, name));
    await expect(focused(page)).toHaveRole("tree");
    await page.keyboard.press("ArrowRight");
    await expect(activeCard(page)).toHaveAttribute("data-path", "1");
  });
}

test("the list of keys leaves its own button in sight", async ({ page }) => {
  await open(page);
  await pressEnterOn(page.locator(".controls button", { hasText: "?" }));
  await expectApart(page.locator(".help"), focused(page));
});

test("Tab does not stop under a call's detail", async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 430 });
  await open(page, "step=36");
  const origin = page.getByRole("button", { name: /Go there/ });
  await expect(origin).toBeVisible();
  await pressEnterOn(page.getByRole("tree"));
  await page.keyboard.press("Tab");
  await expect(page.locator(".detail :focus")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(origin).toBeVisible();
});

test("Home and End scroll a list that Tab has reached, and keep the step", async ({ page }) => {
  await open(page, `piles=${pilesOf(100)}&step=30000`);
  const list = page.locator(".stack .scroller");
  const scrolled = () => list.evaluate((it) => it.scrollTop);
  await page.keyboard.press("Tab");
  // Home would otherwise come in the middle of End's glide.
  await list.evaluate((it) => {
    it.onscrollend = () => it.toggleAttribute("data-at-rest", true);
  });
  await list.press("End");
  await expect(list).toHaveAttribute("data-at-rest");
  expect(await scrolled()).toBeGreaterThan(0);
  await list.press("Home");
  await expect.poll(scrolled).toBe(0);
  expect(await stepOf(game(page))).toBe("30000");
});

test("Compare's offer of more piles leaves the focus on Next", async ({ page }) => {
  await open(page, "mode=compare");
  await pressEnterOn(page.getByRole("button", { name: /^Try 8 piles/ }));
  await expect(focused(page)).toHaveAccessibleName("Next");
});

test("Keep them leaves the focus on the preview's width", async ({ page }) => {
  await open(page);
  await button(page, "Share and embed").click();
  await pressEnterOn(button(page, "Keep them"));
  await expect(button(page, "Keep them")).toHaveCount(0);
  const widths = page.getByRole("group", { name: "Width of the preview" });
  await expect(widths.getByRole("button", { pressed: true })).toBeFocused();
});
