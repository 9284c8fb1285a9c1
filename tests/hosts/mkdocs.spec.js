import { execFileSync } from "node:child_process";
import { expect, game } from "../browser/support.js";
import { built, expectScheme, expectStep, stepByKeyboard, test } from "./support.js";

test("Material for MkDocs: it steps before and after instant navigation", async ({
  page,
  site,
}) => {
  const address = await site({ folder: built("mkdocs/site/") });
  const env = { ...process.env, SITE_URL: address };
  execFileSync("mkdocs", ["build", "--strict"], { cwd: built("mkdocs"), env, stdio: "pipe" });
  await page.goto(address);
  await stepByKeyboard(page, game(page));
  await expectScheme(page, game(page), "light");

  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  await page.keyboard.press("Escape");
  await page.keyboard.press("n");
  await expect(page.getByRole("heading", { name: "The cache" })).toBeVisible();
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  await expectStep(game(page), 25);
  await stepByKeyboard(page, game(page));

  await page.getByTitle("Switch to dark").click();
  await expectScheme(page, game(page), "dark");
});
