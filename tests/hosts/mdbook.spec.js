import { expect, game } from "../browser/support.js";
import {
  built,
  expectScheme,
  expectStep,
  scrollThroughTour,
  stepByKeyboard,
  test,
} from "./support.js";

test("mdBook: the keys step the figure, and turn the page after Escape", async ({ page, site }) => {
  await page.goto(`${await site({ folder: built("mdbook/book/") })}minimax.html`);
  await stepByKeyboard(page, game(page));
  await expectScheme(page, game(page), "light");

  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/cache\.html$/);
  await expectStep(game(page), 25);

  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await expectScheme(page, game(page), "dark");
  await page.emulateMedia({ media: "print" });
  await expectScheme(page, game(page), "light");
});

test("mdBook: a scrolling tour's figure stays in view", async ({ page, site }) => {
  await page.goto(`${await site({ folder: built("mdbook/book/") })}tour.html`);
  await scrollThroughTour(page, game(page), page.locator(".menu-bar"));
});
