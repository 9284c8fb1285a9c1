import { execFileSync } from "node:child_process";
import { expect, game } from "../browser/support.js";
import {
  test as base,
  built,
  expectScheme,
  expectStep,
  scrollThroughTour,
  stepByKeyboard,
} from "./support.js";

/** Instant navigation needs a site that is built for its own address. */
const test = base.extend({
  address: async ({ site }, use) => {
    const address = await site({ folder: built("mkdocs/site/") });
    const env = { ...process.env, SITE_URL: address };
    execFileSync("mkdocs", ["build", "--strict"], { cwd: built("mkdocs"), env, stdio: "pipe" });
    await use(address);
  },
});

test("MkDocs: it steps before and after instant navigation", async ({ page, address }) => {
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
  await page.emulateMedia({ media: "print" });
  await expectScheme(page, game(page), "light");
});

test("MkDocs: a link in the prose leads to its step", async ({ page, address }) => {
  await page.goto(`${address}cache/`, { waitUntil: "networkidle" });
  await page.getByRole("link", { name: "ends with 10" }).click();
  await expectStep(game(page), 49);
  expect(page.url()).toBe(`${address}cache/`);
});

test("MkDocs: a link in the contents leads to its heading", async ({ page, address }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto(`${address}cache/`, { waitUntil: "networkidle" });
  const before = await game(page).elementHandle();
  await page.locator(".md-sidebar--secondary").getByRole("link", { name: "Without it" }).click();
  // Instant navigation replaces even the page that it is on.
  await before.waitForElementState("hidden");
  await expect(page.locator("stone-game").last().getByRole("tree")).toBeVisible();
  const heading = await page.getByRole("heading", { name: "Without it" }).boundingBox();
  expect(heading.y).toBeLessThan(100);
});

test("MkDocs: a scrolling tour's figure stays in view", async ({ page, address }) => {
  await page.goto(`${address}tour/`);
  await scrollThroughTour(page, game(page), page.locator(".md-header"));
});
