// The learner's own run, in the tab. `tests/node/check-causes.test.js` has many more shapes.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { SHAPES } from "../node/check-shapes.js";
import { check, checkIn, choose, fact, publishedForm, taught } from "./check-support.js";
import { expectVerdict, hurryFrom, test } from "./check-tab.js";
import { activeCard, button } from "./support.js";

const WRONG = JSON.parse(readFileSync(new URL("../data/wrong-solutions.json", import.meta.url)));

test.describe.configure({ mode: "default", timeout: 120_000 });

const currentLine = (tab) => tab.locator(".check-current-line");
const firstWrong = (tab) => tab.locator("[data-first-wrong]");

for (const { name, language, code, cause } of WRONG) {
  test(`${name}: ${cause}`, async ({ tab }) => {
    await expect(await checkIn(tab, language, code)).toHaveAttribute("data-cause", cause);
    await expect(firstWrong(tab)).toHaveAttribute("aria-current", "step");
  });
}

for (const { name, language, code, slips } of SHAPES) {
  test(`${name}: right code has no mark, and a slip its cause`, async ({ tab }) => {
    await choose(tab, language);
    const result = await expectVerdict(tab, code, "passed");
    await expect(result.locator("[aria-current=step]")).toBeVisible();
    await expect(firstWrong(tab)).toHaveCount(0);
    const [right, wrong, cause] = slips[0];
    await check(tab, code.replace(right, wrong));
    await expect(fact(result, "reading")).toHaveText(
      cause === "unread" ? /nothing is marked/ : /returns|holds/,
    );
    await expect(firstWrong(tab)).toHaveCount(cause === "unread" ? 0 : 1);
    expect(await result.getAttribute("data-cause")).toBe(cause === "unread" ? null : cause);
  });
}

test("it opens at the first wrong call, and steps through the learner's own lines", async ({
  tab,
}) => {
  const result = await checkIn(tab, "python", WRONG[0].code);
  // With the piles 1, 1, 1, 1, 1 left, M = 2 gets four of them, and M = 1 three.
  await expect(result).toContainText(
    "dfs(2, 2) returned 3 and should return 4. It made no calls: that value was stored by dfs(2, 1)",
  );
  await expect(fact(result, "reading")).toContainText("dfs(i, M) returns the mover’s stones");
  await expect(firstWrong(tab)).toHaveText("i=2 M=2↺ 3, not 4");
  await expect(result.locator(".origin")).toHaveCount(1);
  await expect(currentLine(tab)).toHaveText(/return memo\[i\]/);
  await tab.keyboard.press("ArrowLeft");
  await expect(currentLine(tab)).toHaveText(/best = max/);
  await result.getByRole("tree").press("Home");
  await expect(currentLine(tab)).toHaveText(/return dfs\(0, 1\)/);
  await button(tab, "First wrong step").click();
  await expect(activeCard(result)).toHaveAttribute("data-first-wrong");
});

test("the marked line shows from its start, wherever typing left the editor", async ({ tab }) => {
  await checkIn(tab, "python", `${WRONG[0].code}# ${"A long last line. ".repeat(12)}`);
  await expect(currentLine(tab)).toHaveText(/return memo\[i\]/);
  await expect(tab.locator(".cm-scroller")).toHaveJSProperty("scrollLeft", 0);
});

test("after a click on Check, every key is the figure's", async ({ tab }) => {
  await tab.getByLabel("Your own input").fill("");
  const result = await checkIn(tab, "javascript", taught("javascript"));
  await button(tab, "Check").click();
  const slider = result.getByRole("slider");
  await expect(slider).toHaveAttribute("aria-valuetext", "Step 0 of 49");
  for (const [key, step] of [
    ["End", 49],
    ["Home", 0],
    ["h", 25],
  ]) {
    await tab.keyboard.press(key);
    await expect(slider).toHaveAttribute("aria-valuetext", `Step ${step} of 49`);
  }
  await tab.keyboard.press("Space");
  await expect(button(result, "Pause")).toBeVisible();
});

test("code that passes is stepped on any input, and a long run is cut", async ({ tab }) => {
  const input = tab.getByLabel("Your own input");
  await input.fill("2,7,9");
  const result = await checkIn(tab, "javascript", taught("javascript"));
  await expect(result.locator("[data-path]")).toHaveCount(7);
  await button(tab, "[2, 7, 9, 4, 4]").click();
  await expect(result.getByRole("slider")).toHaveAttribute("aria-valuetext", "Step 0 of 49");
  await input.fill(Array(120).fill(1).join());
  await expect(await check(tab, taught("javascript"))).toContainText("cut after 100,000 calls");
  await input.fill("");
});

test("code that throws is stepped up to the throw", async ({ tab }) => {
  const code = taught("python").replace("best = 0 if", "assert i != 3\n            best = 0 if");
  const result = await checkIn(tab, "python", code);
  await expect(activeCard(result)).toHaveText(/i=3 M=\dcrash/);
  await expect(currentLine(tab)).toHaveText(/assert i != 3/);
});

test("a table's crash does not blame the last read that worked", async ({ tab }) => {
  const code = `def stoneGameII(piles):
    n = len(piles)
    dp = [[0] * (n + 1) for _ in range(n + 1)]
    for i in range(n - 1, -1, -1):
        for m in range(1, n + 1):
            for x in range(1, 2 * m + 1):
                dp[i][m] = max(dp[i][m], sum(piles[i:]) - dp[i + x][max(m, x)])
    return dp[0][1]`;
  const result = await checkIn(tab, "python", code);
  await expect(result.locator(".narration")).toContainText(
    /Reading dp\[0\]\[1\] = \d+ works\. IndexError comes after that/,
  );
});

test("answers alone name no classic mistake", async ({ tab }) => {
  await choose(tab, "python");
  await expectVerdict(tab, WRONG[7].code, "wrong", { says: "It returns the sum of all piles" });
  await expectVerdict(tab, "def stoneGameII(piles):\n    return 0", "wrong", {
    says: "It returns 0",
  });
  const neverRaised = taught("python").replace("best = max(", "max(");
  await expectVerdict(tab, neverRaised, "wrong", { says: "It returns 0" });
});

test("each hint fits what happened", async ({ tab }) => {
  const table = publishedForm("table", "python");
  const hints = [
    [
      "python",
      "def stoneGameII(piles):\n    return setrecursionlimits(9)",
      "error",
      /^(?!.*never ends).*NameError/,
    ],
    ["python", "def stoneGameII(piles):\n    return [0] * 10 ** 9", "error", "ran out of memory"],
    [
      "python",
      "class Solution:\n    def stoneGameII(self, piles: List[int]) -> int:\n        pass",
      "error",
      "No solution yet",
    ],
    [
      "python",
      table.replace("n = len(piles)", "n = len(piles); piles[1]"),
      "error",
      /All \d+ longer inputs that were tried pass/,
    ],
    ["python", table.replace(/^( +)for M in.*$/m, "$&\n$1    print(dp)"), "passed"],
    [
      "python",
      table.replace(
        "n = len(piles)",
        "n = len(piles); setrecursionlimit, findall, randint, median, timedelta, StringIO, dumps",
      ),
      "passed",
    ],
    [
      "javascript",
      "function stoneGameII(piles) { return new Uint8Array(2 ** 40).length }",
      "error",
      "ran out of memory",
    ],
    [
      "javascript",
      WRONG[13].code.replace("i > 0", "i >= 0").replace(/=> (new )?Array\(n \+ 1\)/, "=> Array(n)"),
      "wrong",
      /^(?!.*every path).*the table is too small/,
    ],
  ];
  for (const [language, code, verdict, says] of hints) {
    await choose(tab, language);
    await expectVerdict(tab, code, verdict, { says });
  }
});

test("a bare lru_cache is told its size, and a table that prints is not told of a cache", async ({
  tab,
}) => {
  await choose(tab, "python");
  const meanwhile = hurryFrom("Running large inputs", 0.65);
  const bare = WRONG[0].code
    .replace("i in memo", "False")
    .replace("def dfs", "@lru_cache\n        def dfs");
  await expectVerdict(tab, bare, "slow", { says: "keeps only 128 entries", meanwhile });
  const printing = publishedForm("table", "python").replace(
    /^( +)for X in.*$/m,
    '$&\n$1    print(f"{dp}")',
  );
  await expectVerdict(tab, printing, "slow", {
    says: /^(?!.*cache).*It prints a great deal/,
    meanwhile: hurryFrom("Running large inputs", 0.55),
  });
});
