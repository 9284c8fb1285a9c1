import { expectAccessible, game } from "../browser/support.js";
import { built, expectScheme, expectStep, stepByKeyboard, test } from "./support.js";

test("plain HTML: the keys step it, in light and dark", async ({ page }) => {
  await page.goto(built("html/index.html").href);
  await stepByKeyboard(page, game(page));
  await expectScheme(page, game(page), "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectScheme(page, game(page), "dark");
  await expectAccessible(page);
  await page.getByRole("link", { name: "ends with 10" }).click();
  await expectStep(game(page), 49);
});
