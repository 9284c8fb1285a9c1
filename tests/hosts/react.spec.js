import { expect, game } from "../browser/support.js";
import { built, expectScheme, expectStep, stepByKeyboard, test } from "./support.js";

test("React: it hears each step, and rendering again leaves the step alone", async ({
  page,
  site,
}) => {
  await page.goto(await site({ folder: built("react/dist/") }));
  await stepByKeyboard(page, game(page));
  await page.keyboard.press("End");
  await expect(page.getByText("Calls so far: 17")).toBeVisible();
  await expectStep(game(page), 49);

  await expectScheme(page, game(page), "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectScheme(page, game(page), "dark");
});
