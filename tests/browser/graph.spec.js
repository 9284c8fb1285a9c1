import { statesOf } from "./states.js";
import {
  activeCard,
  button,
  card,
  drawn,
  embed,
  expect,
  expectAccessible,
  game,
  open,
  pilesOf,
  stepOf,
  test,
} from "./support.js";

const cards = (scope) => scope.locator(".graph .card:not(.leaf)");

test("the switch shows the graph at the same step, and goes into the link", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 860 });
  await open(page, "step=36");
  await button(page, "Graph").click();
  await expect(activeCard(page)).toHaveAccessibleName(
    "Alice at i = 3, M = 2, 8, cache hit, stored, 1 hit",
  );
  await expect(page.locator(".graph [data-stored]")).toHaveCount(6);
  await expect(page.locator(".graph .edge.again")).toHaveCount(2);
  await expect(page).toHaveURL(/view=graph/);
  await expectAccessible(page);
});

for (const algorithm of ["memo", "brute-force"]) {
  test(`each state appears once, with its value: ${algorithm}`, async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 860 });
    await open(page, `view=graph&step=end&algorithm=${algorithm}&piles=${pilesOf(9)}`);
    const labels = await cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel));
    expect(labels.map((label) => label.replace(", stored", "")).sort()).toEqual(
      statesOf(pilesOf(9))
        .map(({ player, i, m, value }) => `${player} at i = ${i}, M = ${m}, ${value}`)
        .sort(),
    );
  });

  test(`the active card follows every step: ${algorithm}`, async ({ page }) => {
    await embed(page, `<stone-game view="graph" algorithm="${algorithm}"></stone-game>`);
    const strays = await game(page).evaluate(async (element) => {
      const strays = [];
      for (let index = 0; index < element.totals.steps; index++) {
        element.seek(index);
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const { path } = element.shadowRoot.querySelector('.graph [aria-current="step"]').dataset;
        if (path !== element.current.path.join(".")) strays.push(index);
      }
      return strays;
    });
    expect(strays).toEqual([]);
  });
}

test("a card or the keys select a call without leaving the step", async ({ page }) => {
  await open(page, "view=graph&step=36");
  const detail = page.getByRole("region", { name: "Selected call" });
  await page.locator('.graph [data-path="1"]').click();
  await expect(detail).toContainText("dfs(Bob, 1, 1)");
  await page.keyboard.press("Shift+ArrowUp");
  await expect(detail).toContainText("dfs(Alice, 0, 1)");
  expect(await stepOf(game(page))).toBe("36");
});

for (const width of [360, 490, 640, 780, 860, 900, 1000, 1300, 1440]) {
  test(`at ${width} px the extras are in reach, fit and leave the height alone`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    await embed(page, "<stone-game></stone-game>");
    const { height } = await game(page).boundingBox();
    await button(page, "More").click();
    await button(page, "Graph").click();
    await button(page, "Brute force").click();
    if (!(await page.getByLabel("Mistake").isVisible())) await button(page, "More").click();
    await page.getByLabel("Mistake").selectOption("m-equals-x");
    await page.getByLabel("Quiz me").check();
    await page.keyboard.press("Escape");
    await button(page, "Next").click();
    await expect(page.locator(".question p").first()).toBeVisible();
    const active = width < 490 ? page.locator(".map .ring") : activeCard(page.locator(".graph"));
    await expect(active).toBeVisible();
    await drawn(page);
    expect((await game(page).boundingBox()).height).toBe(height);
    expect(await page.locator(".top").evaluate((top) => top.scrollWidth - top.clientWidth)).toBe(0);
  });
}

test("a state's detail names the way that its scores are of", async ({ page }) => {
  await open(page, "view=graph&step=end");
  await card(page, "1.1.1.1.1").click();
  // Alice takes 2, 9 and 4.
  await expect(page.locator(".detail")).toContainText(/After X = 1, 1, 1, 1, 1: .*ends with 15/);
});
