// The tree that Play's review opens.

import { smallestText } from "./readable.js";
import {
  activeCard,
  button,
  card,
  centreOf,
  expect,
  expectApart,
  expectWhole,
  open,
  test,
} from "./support.js";

/** Opens a finished game, and then the tree of one of its moves. */
async function openReview(page, fragment, move) {
  await open(page, `mode=play&${fragment}`);
  await button(page, `Tree of move ${move}`).click();
}

test("a review's tree has only the position and its moves", async ({ page }) => {
  await openReview(page, "moves=2", 1);
  await expect(card(page, "2")).toBeVisible();
  await expect(page.locator("[data-path]")).toHaveCount(3);
});

test("in the review, Enter opens a detail, and Escape closes it before the tree", async ({
  page,
}) => {
  await openReview(page, "side=both&moves=2.1.2", 1);
  const [tree, detail] = [page.getByRole("tree"), page.locator(".detail")];
  await tree.focus();
  await page.keyboard.press("Enter");
  await expect(detail).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(detail).toBeHidden();
  await expect(tree).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(tree).toBeHidden();
});

test("a review's two rows grow to suit a laptop's window", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await openReview(page, "side=both&moves=2.1.2", 1);
  await expectWhole(card(page, "2"));
  expect(await smallestText(page)).toBeGreaterThanOrEqual(14);
});

for (const key of ["Home", "End"]) {
  test(`${key} brings the position back after a drag`, async ({ page }) => {
    await openReview(page, "side=both&moves=2.3", 1);
    const { x, y } = await centreOf(page.getByRole("tree"));
    await page.mouse.move(x, y + 200);
    await page.mouse.down();
    await page.mouse.move(x + 300, y - 200, { steps: 4 });
    await page.mouse.up();
    await expect(button(page, "Follow")).toBeVisible();
    await page.keyboard.press(key);
    await expect(button(page, "Follow")).toBeHidden();
    await expectWhole(activeCard(page));
  });
}

test("its name promises no steps, as Explore's does", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("tree")).toHaveAccessibleName(/Arrows step/);
  await openReview(page, "side=both&moves=2.3", 1);
  await expect(page.getByRole("tree")).toHaveAccessibleName(
    "Decision tree. Shift and arrows walk the calls.",
  );
});

const TAGS = ["played:", "best:"];

/** The move played is the first of 32, and the best is the fifteenth. */
async function openLongRow(page) {
  const piles = Array.from({ length: 100 }, (_, i) => ((7 * i) % 9) + 1);
  await openReview(page, `piles=${piles}&side=both&moves=2.4.8.16.1.32.37`, 5);
}

test("End brings back both moves after a fold has parted them", async ({ page }) => {
  await openLongRow(page);
  await page.locator(".chip").first().click();
  await expect(button(page, "Fold")).toBeVisible();
  await page.keyboard.press("End");
  for (const tag of TAGS) await expectWhole(page.getByRole("tree").getByText(tag));
});

for (const [width, height] of [
  [360, 640],
  [1366, 650],
]) {
  test(`at ${width} px, End brings back both moves after a walk between them`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openLongRow(page);
    await page.getByRole("tree").focus();
    await page.keyboard.press("Shift+ArrowDown");
    for (let x = 2; x <= 9; x++) await page.keyboard.press("Shift+ArrowRight");
    await expect(card(page, "2.4.8.16.9")).toHaveAttribute("aria-selected", "true");
    await page.keyboard.press("End");
    await expect(page.locator(".detail")).toHaveCount(0);
    await expect(card(page, "2.4.8.16.9")).toHaveCount(0);
    for (const tag of TAGS) await expectWhole(page.getByRole("tree").getByText(tag));
  });
}

test("a move's detail leaves the other move in sight", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await openReview(page, "side=both&moves=2.1.2", 1);
  for (const path of ["1", "2"]) {
    await card(page, path).click();
    for (const shown of ["", "1", "2"])
      await expectApart(card(page, shown), page.locator(".detail"));
    await page.keyboard.press("Escape");
  }
});

test("a walk keeps the position in sight, where a detail underneath leaves room", async ({
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 800 });
  await openReview(page, "side=both&moves=2.1.2", 1);
  await page.getByRole("tree").focus();
  await page.keyboard.press("Shift+ArrowDown");
  await expectApart(card(page, "1"), page.locator(".detail"));
  await expectWhole(activeCard(page));
});
