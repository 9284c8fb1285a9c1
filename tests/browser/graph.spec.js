import {
  activeCard,
  button,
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

/** Every state of the taught solution, with its value, as a card's label begins. */
function statesOf(piles) {
  const cache = new Map();
  const dfs = (alice, i, m) => {
    const key = `${alice ? "Alice" : "Bob"} at i = ${i}, M = ${m}`;
    if (i === piles.length || cache.has(key)) return cache.get(key) ?? 0;
    const worths = [];
    for (let x = 1, total = 0; x <= 2 * m && i + x <= piles.length; x++) {
      total += alice ? piles[i + x - 1] : 0;
      worths.push(total + dfs(!alice, i + x, Math.max(m, x)));
    }
    cache.set(key, alice ? Math.max(...worths) : Math.min(...worths));
    return cache.get(key);
  };
  dfs(true, 0, 1);
  return [...cache].map(([key, value]) => `${key}, ${value}`).sort();
}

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
      statesOf(pilesOf(9)),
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

for (const [count, width] of [
  [12, 360],
  [100, 360],
  [100, 1440],
  [1000, 1440],
]) {
  test(`${count} piles at ${width} px fold around the active call`, async ({ page }) => {
    await page.setViewportSize({ width, height: 860 });
    await open(page, `view=graph&piles=${pilesOf(count)}&step=${2 * count * count}`);
    const [view, active] = await Promise.all(
      [page.locator(".viewport"), activeCard(page)].map((each) => each.boundingBox()),
    );
    expect(active.x).toBeGreaterThan(view.x);
    expect(active.x + active.width).toBeLessThan(view.x + view.width);
    expect(await page.locator(".graph [role=treeitem]").count()).toBeLessThan(500);
    expect(await page.locator(".graph .block").count()).toBeGreaterThan(0);
    await expectAccessible(page);
  });
}

test("a box opens at a click, and the next step returns to the active call", async ({ page }) => {
  await open(page, `view=graph&piles=${pilesOf(100)}&step=60000`);
  await page.locator(".graph .block").first().click();
  await expect(page.locator('.graph [data-path=""]')).toBeVisible();
  await expect(activeCard(page)).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(activeCard(page)).toBeVisible();
});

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
    await expect(activeCard(page.locator(".graph"))).toBeVisible();
    await drawn(page);
    expect((await game(page).boundingBox()).height).toBe(height);
    expect(await page.locator(".top").evaluate((top) => top.scrollWidth - top.clientWidth)).toBe(0);
  });
}
