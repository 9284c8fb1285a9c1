// A figure with `from` and `to` never answers a jump with some other step.
// In the first example, dfs(Bob, 1, 1) is called at step 1, and the hits are steps 25 and 36.

import { button, card, drawn, embed, expect, game, pilesOf, stepOf, test } from "./support.js";

const figure = (page, attributes) => embed(page, `<stone-game ${attributes}></stone-game>`);
const press = async (page, key) => {
  await page.keyboard.press(key);
  await drawn(page);
};

test("a call's buttons lead only to those of its steps that are left in", async ({ page }) => {
  await figure(page, 'from="1" to="9" step="5"');
  await card(page, "1").click();
  await expect(button(page, "Go to return")).toBeDisabled();
  await button(page, "Go to return").click({ force: true });
  expect(await stepOf(game(page))).toBe("5");
  await button(page, "Go to call").click();
  expect(await stepOf(game(page))).toBe("1");
});

test("the keys for hits stay put if the hit is left out, and go if it is in", async ({ page }) => {
  for (const [attributes, key, step] of [
    ['to="24" step="20"', "h", "20"],
    ['to="25" step="20"', "h", "25"],
    ['from="37" step="40"', "Shift+H", "40"],
    ['from="36" step="40"', "Shift+H", "36"],
  ]) {
    await page.goto("about:blank");
    await figure(page, attributes);
    await page.getByRole("tree").focus();
    await press(page, key);
    expect(await stepOf(game(page)), attributes).toBe(step);
  }
});

test("a cache cell that is stored after `to` leads nowhere", async ({ page }) => {
  await figure(page, 'panels="tree cache controls" to="20" step="9"');
  await page.getByRole("button", { name: /^Alice, i = 0, M = 1/ }).click();
  expect(await stepOf(game(page))).toBe("9");
  await expect(page.getByText("Select a cell to jump")).toHaveCount(0);
});

test("the map says that a state's step is left out, and stays", async ({ page }) => {
  await figure(page, `piles="${pilesOf(100)}" view="graph" from="40" to="90" step="50"`);
  await page
    .getByRole("group", { name: /^Map of the search/ })
    .first()
    .focus();
  await press(page, "Shift+ArrowLeft");
  await expect(page.getByText(/its step is left out/)).toBeVisible();
  await press(page, "Enter");
  expect(await stepOf(game(page))).toBe("50");
});

test("a table's cell does not lead to the last step in place of its own", async ({ page }) => {
  await figure(page, 'solution="table" to="5" step="2"');
  await page.locator('[data-place="0 0"]').click();
  await expect(button(page, "Go to its step")).toBeDisabled();
});
