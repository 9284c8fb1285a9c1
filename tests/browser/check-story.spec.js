// The verdict, the sentences and the picture of a check must tell one story.

import { expect } from "@playwright/test";
import { check, checkIn, choose, fact, taught } from "./check-support.js";
import { hurryFrom, test } from "./check-tab.js";
import { button, card } from "./support.js";

test.describe.configure({ mode: "default", timeout: 120_000 });

const KEY_WITHOUT_M = taught("javascript", { mistake: "key-without-m" });

const ownInput = (tab) => tab.getByLabel("Your own input");

let usualSize;
test.beforeEach(async ({ tab }) => {
  usualSize = tab.viewportSize();
  await choose(tab, "javascript");
  await ownInput(tab).fill("");
});
test.afterEach(async ({ tab }) => {
  await ownInput(tab).fill("");
  await tab.setViewportSize(usualSize);
});

test("the learner's input has its verdict in sight, and its own best line", async ({ tab }) => {
  await tab.setViewportSize({ width: 1366, height: 650 });
  await ownInput(tab).fill("1,2,3,4,5,100");
  const result = await checkIn(tab, "javascript", KEY_WITHOUT_M);
  await expect(fact(result, "own")).toBeInViewport({ ratio: 0.999 });
  await expect(result.locator(".check-line")).not.toContainText("100");
  await button(tab, "Your input").click();
  await expect(result.locator(".check-line li").last()).toContainText(/Alice takes .*100$/);
  await expect(result.getByRole("link", { name: "Open in Play" })).toHaveAttribute(
    "href",
    /piles=1,2,3,4,5,100/,
  );
});

test("a wrong hit's origin is drawn whole, or else offered", async ({ tab }) => {
  await tab.setViewportSize({ width: 1440, height: 1000 });
  const result = await checkIn(tab, "javascript", KEY_WITHOUT_M);
  await expect(result.locator(".origin")).toHaveCount(1);
  const folds = result.locator('[aria-expanded="false"][role="treeitem"]');
  for (let opened = 0; opened < 3; opened++) await folds.last().dispatchEvent("click");
  await expect(result.locator(".origin")).toHaveCount(1);
  await check(tab, KEY_WITHOUT_M);
  for (const size of [
    { width: 360, height: 640 },
    { width: 1366, height: 650 },
  ]) {
    await tab.setViewportSize(size);
    await expect(result.locator(".to-origin")).toBeVisible();
    await result.getByRole("tree").scrollIntoViewIfNeeded();
    for (const each of await result.locator("[data-path]").all())
      await expect(each).toBeInViewport({ ratio: 0.999 });
  }
  await result.locator(".to-origin").click();
  await expect(result.locator('[aria-current="step"]')).toContainText("M=1");
});

test("a wrong cell names the read that gave it its value, not its last", async ({ tab }) => {
  const code = `function stoneGameII(piles) {
  const n = piles.length, suffix = Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) suffix[i] = suffix[i + 1] + piles[i];
  const dp = Array.from({ length: n + 1 }, () => Array(n + 1).fill(0));
  for (let i = n - 1; i >= 0; i--)
    for (let m = 1; m <= n; m++)
      for (let x = 1; x <= 2 * m && i + x <= n; x++)
        dp[i][m] = Math.max(dp[i][m], suffix[i] - dp[i + x][x]);
  return dp[0][1];
}`;
  const result = await checkIn(tab, "javascript", code);
  await expect(fact(result, "input")).toHaveText("[1, 1, 1, 1, 1, 1, 1, 3]");
  // suffix[2] is 8. X = 1 gives 8 − 3 = 5, and X = 3 only 8 − 5 = 3.
  const narration = result.locator(".narration p");
  await expect(narration).toContainText("dp[2][2] ends at 5, after reading dp[3][1] = 3");
  await expect(result.locator(".read")).toHaveCount(1);
  await tab.keyboard.press("ArrowLeft");
  await expect(narration).toHaveText("Write. It reads dp[5][3] = 5. dp[2][2] stays 5.");
});

test("shared rows blame one read, in the verdict and under the table alike", async ({ tab }) => {
  const code = `function stoneGameII(piles) {
  const n = piles.length, suffix = Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) suffix[i] = suffix[i + 1] + piles[i];
  const dp = Array(n + 1).fill(Array(n + 1).fill(0));
  for (let i = n - 1; i >= 0; i--)
    for (let m = 1; m <= n; m++)
      for (let x = 1; x <= 2 * m && i + x <= n; x++)
        dp[i][m] = Math.max(dp[i][m], suffix[i] - dp[i + x][Math.max(m, x)]);
  return dp[0][1];
}`;
  const result = await checkIn(tab, "javascript", code);
  // With no piles left dp[2][2] must be 0, while dp[1][1] = 1 is right.
  await expect(result).toContainText("also changed dp[2][2]");
  await expect(result.locator(".narration p")).toContainText("after reading dp[2][2] = 1");
});

/** The suffix form, with its choice of move and its next M given. */
const suffixForm = (choose, nextM) => `def stoneGameII(piles):
    @cache
    def f(i, m):
        if i + 2 * m >= len(piles):
            return sum(piles[i:])
        return sum(piles[i:]) - ${choose}(f(i + x, ${nextM}) for x in range(1, 2 * m + 1))
    return f(0, 1)`;

test("a wrong choice shows how each move's worth comes from its card", async ({ tab }) => {
  const result = await checkIn(tab, "python", suffixForm("max", "max(m, x)"));
  await expect(fact(result, "input")).toHaveText("[1, 1, 1]");
  await expect(result).toContainText("worth 3 − 2 = 1 for X = 1, 3 − 1 = 2 for X = 2");
  // This run has no hit, and the decorator has stored its results all the same.
  await expect(card(result, "")).toHaveAttribute("data-stored");
});

test("a sum of leads has one kind of minus", async ({ tab }) => {
  const code = `function stoneGameII(piles) {
  const sum = (some) => some.reduce((all, pile) => all + pile, 0);
  const lead = (i, m) => {
    if (i === piles.length) return 0;
    let best = Infinity;
    for (let x = 1; x <= 2 * m && i + x <= piles.length; x++)
      best = Math.min(best, sum(piles.slice(i, i + x)) - lead(i + x, Math.max(m, x)));
    return best;
  };
  return (sum(piles) + lead(0, 1)) / 2;
}`;
  await ownInput(tab).fill("1,5");
  const result = await checkIn(tab, "javascript", code);
  await button(tab, "Your input").click();
  await expect(result).toContainText("worth 1 − 5 = −4 for X = 1");
});

test("the call that a wrong move leads to is marked", async ({ tab }) => {
  const result = await checkIn(tab, "python", suffixForm("min", "max(m, 2 * x)"));
  await expect(result).toContainText("It called f(1, 2)");
  await expect(card(result, "1").locator(".marked")).toBeVisible();
  await expect(card(result, "2").locator(".marked")).toHaveCount(0);
});

test("wrong code keeps its reading on an input that it passes", async ({ tab }) => {
  await ownInput(tab).fill("2,7,9");
  const result = await checkIn(tab, "javascript", KEY_WITHOUT_M);
  await expect(fact(result, "own")).toContainText("Your input passes");
  await button(tab, "Your input").click();
  await expect(fact(result, "reading")).toContainText("returns Alice’s stones");
  await expect(result.locator("[data-first-wrong]")).toHaveCount(0);
});

test("no call is blamed for a reordering of the piles, on either input", async ({ tab }) => {
  await ownInput(tab).fill("1,2,3,4,5,100");
  const code = taught("javascript").replace("const n = ", "piles.reverse(); $&");
  const result = await check(tab, code);
  for (const choice of await result
    .getByRole("group", { name: "Your run on" })
    .getByRole("button")
    .all()) {
    await choice.click();
    await expect
      .soft(result.locator(".check-cause"))
      .toHaveText(/^It returns .* reverse order[^.]*\.[^.]*\.$/);
    await expect(result.getByRole("tree")).toBeVisible();
    await expect.soft(result.locator("[data-first-wrong]")).toHaveCount(0);
  }
  await expect(button(tab, "Your input")).toHaveAttribute("aria-pressed", "true");
});

test("an answer to the wrong question is named on the learner's input too", async ({ tab }) => {
  await ownInput(tab).fill("3,9,1,14,6,2,11,5,8,20,4,7");
  const code = taught("javascript").replace("return dfs(", "return _.sum(piles) - dfs(");
  const result = await check(tab, code);
  await button(tab, "Your input").click();
  await expect(result.locator(".check-cause")).toContainText("It returns Bob’s stones");
});

test("only the chosen input is spoken of after the switch", async ({ tab }) => {
  await ownInput(tab).fill("1,2,3,4,5,100");
  const result = await checkIn(tab, "javascript", KEY_WITHOUT_M);
  const own = await fact(result, "own").boundingBox();
  const choice = await button(tab, "Your input").boundingBox();
  expect(own.y + own.height <= choice.y || own.x + own.width <= choice.x).toBe(true);
});

test("brute force can still be stepped on a short input of one's own", async ({ tab }) => {
  await ownInput(tab).fill("1,2,3,4,5,100");
  const code = taught("javascript", { cache: false });
  const result = await check(tab, code, hurryFrom("Running large inputs", 0.5));
  await expect(result).toHaveAttribute("data-verdict", "slow");
  await expect(fact(result, "own")).toHaveText("Your input passes. Your code gives 104.");
  await button(tab, "Your input").click();
  await result.getByRole("tree").press("End");
  await expect(card(result, "")).toContainText("104");
  await expect(result.locator(".check-line")).toContainText("100");
});

for (const [piles, says] of [
  ["2,7,9,4,4", /^Your input fails.*right answer is 10/],
  ["1,2,3,4,5,100", /^Your input was not run/],
]) {
  test(`code that hangs says what became of the input ${piles}`, async ({ tab }) => {
    await ownInput(tab).fill(piles);
    const code = "function stoneGameII(piles) { for (;;); }";
    const result = await check(tab, code, hurryFrom("Running the examples", 0));
    await expect(fact(result, "own")).toHaveText(says);
  });
}

test("a decorator stores every result, not only those that are hit", async ({ tab }) => {
  const code = `def stoneGameII(piles):
    @cache
    def f(i, m):
        if i == len(piles):
            return 0
        moves = range(1, min(2 * m, len(piles) - i) + 1)
        return sum(piles[i:]) - min(f(i + x, max(m, x)) for x in moves)
    return f(0, 1)`;
  const result = await checkIn(tab, "python", code);
  await result.getByRole("tree").press("End");
  // No call repeats the root or its first move.
  for (const path of ["", "1"]) await expect(card(result, path)).toHaveAttribute("data-stored");
  await expect(result.locator('[data-source="cache"]').first()).toBeVisible();
  await expect(result.locator('[data-source="cache"][data-stored]')).toHaveCount(0);
});
