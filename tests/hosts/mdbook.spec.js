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

// With the sidebar closed, as on a phone, mdBook's bar comes and goes with the scrolling.
for (const width of [1280, 360]) {
  test(`mdBook: a scrolling tour's figure stays in view, at ${width} px`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 740 });
    await page.goto(`${await site({ folder: built("mdbook/book/") })}tour.html`);
    await scrollThroughTour(page, game(page), page.locator(".menu-bar"));
  });
}
