import { button, embed, expect, expectWhole, game, open, stepOf, test } from "./support.js";

const WINDOWS = [
  { width: 360, height: 640 },
  { width: 700, height: 900 },
  { width: 1366, height: 650 },
];

async function expectApart(first, second) {
  const [a, b] = [await first.boundingBox(), await second.boundingBox()];
  expect(Math.max(b.y - a.y - a.height, a.y - b.y - b.height)).toBeGreaterThanOrEqual(0);
}

for (const size of WINDOWS) {
  test.describe(`at ${size.width} px`, () => {
    test.use({ viewport: size });

    test("a link's faults share a notice, which covers nothing and does not move Next", async ({
      page,
    }) => {
      await open(page, "step=999&view=list");
      const notice = page.getByRole("alert");
      await expect(notice).toContainText(/no step 999.*view cannot be "list"/);
      await expectApart(notice, game(page));
      await expectWhole(button(page, "Next"));
      const next = await button(page, "Next").boundingBox();

      await button(page, "Dismiss").click();
      await expect(notice).toHaveCount(0);
      expect((await button(page, "Next").boundingBox()).y).toBeCloseTo(next.y, -0.5);
      await expect(game(page)).toBeFocused();
      await page.keyboard.press("ArrowLeft");
      expect(await stepOf(game(page))).toBe("48");
    });

    test("bad piles and another bad setting can both be read", async ({ page }) => {
      const [piles, view] = ['"x" is not a number', "view cannot be"].map((hasText) =>
        page.getByRole("alert").filter({ hasText }),
      );
      await open(page, "piles=2,x&view=list");
      await expectApart(piles, view);
      await embed(page, '<stone-game piles="2,x" view="list" panels="input tree"></stone-game>');
      await expectApart(piles, view);
    });
  });
}

test("Next stays in view when a narrower window wraps the notice", async ({ page }) => {
  await open(page, "step=999&view=list");
  await page.setViewportSize(WINDOWS[0]);
  await expectWhole(button(page, "Next"));
});

test("what a link got wrong about its run goes with that run", async ({ page }) => {
  await open(page, "step=999");
  await expect(page.getByRole("alert")).toContainText("0 to 49");
  await page.getByRole("textbox", { name: "Piles" }).fill("3, 1, 2");
  await expect(page).toHaveURL(/piles=3,1,2/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("two settings with the same fault have one message", async ({ page }) => {
  await open(page, "from=soon&to=soon");
  await expect(page.getByRole("alert").locator("p")).toHaveText([/"soon" is not a step/]);
});

test("a link's missing step names the one that opened, until the search changes", async ({
  page,
}) => {
  await open(page, "step=55&to=10");
  await expect(page.getByRole("alert")).toContainText("The link opened at step 10.");
  await button(page, "Brute force").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link that names every panel and every step is no part of the search", async ({ page }) => {
  const panels = "input,piles,tree,legend,narration,controls,code,stack,cache";
  for (const [link, offers] of [
    [`panels=${panels},counters&to=49`, 0],
    [`panels=${panels}`, 1],
    ["to=48", 1],
  ]) {
    await open(page, link);
    await expect(button(page, "Show everything")).toHaveCount(offers);
  }
});
