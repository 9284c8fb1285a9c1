// The verdicts, in Python and in JavaScript. `check-page.spec.js` has the tab around them.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { GREEDY, RIGHT } from "./check-solutions.js";
import { choose, fact, publishedForm, taught } from "./check-support.js";
import { expectVerdict, hurryFrom, test } from "./check-tab.js";

const MISTAKES = JSON.parse(readFileSync(new URL("../data/mistakes.json", import.meta.url)));

test.describe.configure({ timeout: 120_000 });

/** Alice's stones, by plain recursion. */
function best(piles, m = 1) {
  const total = piles.reduce((sum, pile) => sum + pile, 0);
  const moves = piles.slice(0, 2 * m).map((_, k) => k + 1);
  return Math.max(0, ...moves.map((x) => total - best(piles.slice(x), Math.max(m, x))));
}

for (const language of ["python", "javascript"]) {
  const pick = (python, javascript) => (language === "python" ? python : javascript);
  const withBody = (python, javascript) =>
    pick(`def stoneGameII(piles):\n    ${python}`, `function stoneGameII(piles) {\n${javascript}}`);
  const right = taught(language);
  /** The taught solution, returning an expression of its `answer` and the `sum` of the piles. */
  const returning = (expression) =>
    right.replace(/return (dfs\(true, 0, 1\))/i, (_, call) => {
      const sum = pick("sum(piles)", "_.sum(piles)");
      return `return ${expression.replace("answer", call).replace("sum", sum)}`;
    });

  test.describe(language, () => {
    test.describe.configure({ mode: "default" });
    test.beforeEach(({ tab }) => choose(tab, language));

    for (const [name, code] of Object.entries({
      "top-down": right,
      "bottom-up": publishedForm("table", language),
      "suffix sums": publishedForm("suffix", language),
      ...RIGHT[language],
    })) {
      test(`passes ${name}`, ({ tab }) =>
        expectVerdict(tab, code, "passed", { says: /Passed all \d{3} inputs/ }));
    }

    for (const { mistake, smallest, wrong } of MISTAKES) {
      test(`names ${mistake}, on a smallest input`, async ({ tab }) => {
        const crashes = wrong === "crash";
        const givesNaN = language === "javascript" && mistake === "index-off-by-one";
        const verdict = crashes && !givesNaN ? "error" : "wrong";
        const result = await expectVerdict(tab, taught(language, { mistake }), verdict, {
          mistake: crashes ? "no-bounds-check" : mistake,
        });
        const piles = JSON.parse(await fact(result, "input").innerText());
        expect(piles.length).toBeLessThanOrEqual(smallest.length);
        await expect(fact(result, "expected")).toHaveText(String(best(piles)));
        await expect(fact(result, "got")).not.toHaveText(String(best(piles)));
      });
    }

    test("names answers to the wrong question", async ({ tab }) => {
      await expectVerdict(tab, GREEDY[language], "wrong", { mistake: "greedy" });
      await expectVerdict(tab, returning("sum - answer"), "wrong", { mistake: "bob-score" });
      const lead = returning("2 * answer - sum");
      await expectVerdict(tab, lead, "wrong", { mistake: "score-difference" });
    });

    test("names a reordering of the piles, and no other cause", async ({ tab }) => {
      const after = (statement) =>
        right.replace(pick("n = len(", "const n = "), `${statement}; $&`);
      for (const [statement, mistake] of [
        ["piles.reverse()", "reversed-piles"],
        ["piles.sort()", pick("ascending-piles", "text-sorted-piles")],
        [pick("piles = sorted(piles)[::-1]", "piles.sort((a, b) => b - a)"), "descending-piles"],
      ]) {
        const result = await expectVerdict(tab, after(statement), "wrong", { mistake });
        await expect(result.locator(".check-cause")).toHaveText(/^It returns Alice’s stones for/);
        await expect(result).not.toHaveAttribute("data-cause");
      }
    });

    test("names nothing when unsure", async ({ tab }) => {
      await expectVerdict(tab, returning("answer + 1"), "wrong");
      const twoMistakes = taught(language, { mistake: "bob-maximizes" }).replace("2 * M", "3 * M");
      await expectVerdict(tab, twoMistakes, "wrong");
      const noOverrun = withBody("return [][0]", "return [][0] + 1");
      await expectVerdict(tab, noOverrun, pick("error", "wrong"), { says: /IndexError|NaN means/ });
    });

    test("shrinks a failure that only large piles show", async ({ tab }) => {
      const code = right.replace(pick("else inf", "Infinity"), pick("else 1000", "1000"));
      const result = await expectVerdict(tab, code, "wrong", { says: "Minimal input" });
      // Alice needs a second turn, with over 1,000 stones in it.
      await expect(fact(result, "input")).toHaveText("[1, 1, 1, 1001]");
    });

    test("brute force is too slow, and opens at its first repeat", async ({ tab }) => {
      const result = await expectVerdict(tab, taught(language, { cache: false }), "slow", {
        says: /stopped at [2-5]\d piles.*a cache is missing.*not counting base cases/,
        // The second half of the large inputs starts at 25 piles.
        meanwhile: hurryFrom("Running large inputs", 0.5),
      });
      await expect(result.locator('.card.repeat[aria-current="step"]')).toBeVisible();
      await expect(result.locator(".narration")).toContainText("Solved again.");
      await expect(result).toContainText("lack their later branches");
    });

    test("an endless loop is too slow, and its flood of output is cut", async ({ tab }) => {
      const code = withBody("while True: print('<b>')", "for (;;) console.log('<b>')");
      const result = await expectVerdict(tab, code, "slow", {
        says: /5 piles.*On \[2, 7, 9, 4, 4\].*never ends/,
        meanwhile: hurryFrom("Running the examples", 0),
      });
      await expect(result.locator("pre")).toHaveText(/^(<b>\n){200}… \(the rest is cut off\)$/);
    });

    test("endless recursion is an error with its line", ({ tab }) => {
      const python = "sys.setrecursionlimit(10**6)\n    f = cache(lambda i: f(i + 1))\n    f(0)";
      const code = withBody(python, "\nconst f = (i) => f(i + 1);\nf(0)");
      return expectVerdict(tab, code, "error", { says: /on line 3.*recursion never ends/ });
    });

    test("a syntax error and an exception have their lines", async ({ tab }) => {
      const broken = withBody("n = 1\n    return n +* 2", "let n = 1;\nreturn n +* 2");
      await expectVerdict(tab, broken, "error", { says: /on line 3.*SyntaxError/ });
      const throwing = withBody("n = 1\n    return m", "let n = 1;\nreturn m");
      await expectVerdict(tab, throwing, "error", { says: /on line 3.*not defined/ });
      await expect(tab.locator(".check-error-line")).toContainText("return m");
    });

    test("says what is missing or foreign", async ({ tab }) => {
      await expectVerdict(tab, "answer = 10", "error", { says: "No function to check" });
      const needy = pick("import numpy as np\n", "const np = require('numpy');\n") + right;
      await expectVerdict(tab, needy, "error", { says: /line 1.*'numpy'.*not available/ });
      await expectVerdict(tab, taught("java"), "error", { says: "Java cannot run here" });
      await expectVerdict(tab, taught("cpp"), "error", { says: "C++ cannot run here" });
      const other = taught(pick("javascript", "python"));
      await expectVerdict(tab, other, "error", {
        says: pick("Choose JavaScript", "Choose Python"),
      });
    });

    test("explains a missing return", ({ tab }) =>
      expectVerdict(tab, right.replace(/return (dfs\(true)/i, "$1"), "wrong", {
        says: `${pick("None", "undefined")} is what a function gives`,
      }));

    test("finds a cache shared between inputs", async ({ tab }) => {
      const cache = pick("cache = {}", "const cache = new Map();");
      const code = `${cache}\n${right.replace(cache, "")}`;
      const result = await expectVerdict(tab, code, "state", { says: "after [2, 7, 9, 4, 4]" });
      await expect(fact(result, "got")).toHaveText("10");
      await expect(fact(result, "expected")).toHaveText("104");
    });
  });
}

test.describe("files as people keep them", () => {
  test.describe.configure({ mode: "default" });
  const solution = taught("python").replace(/^from.*\n+/, "");
  const indented = (code, indent) => code.replace(/^/gm, indent);
  test.beforeEach(({ tab }) => choose(tab, "python"));

  for (const [name, code] of Object.entries({
    "tabs among spaces": solution.replace(/^ {8}(?= *if)/gm, "\t\t"),
    "non-breaking spaces and a common indent": indented(solution, "  ").replaceAll(" ", "\u00a0"),
    "a method without its class": solution.replace("class Solution:\n", ""),
    "another name": solution.replace("Solution", "Game").replace("stoneGameII", "play"),
    "a program that reads its input": `${solution}\npiles = input().split()\nprint(Solution().stoneGameII(piles))`,
    "Python 2's print": solution.replace("cache = {}", 'cache = {}\n        print "#", n  # size'),
    "a logger": `import logging\nlog = logging.getLogger(__name__)\n${solution.replace("cache = {}", "cache = {}; log.debug(n)")}`,
    "a test after a semicolon": `${solution}\npiles = [1]; assert not Solution().stoneGameII(piles)`,
    "a class that replaces another": `${solution}\n${solution.replace("stoneGameII", "stoneGameFast")}`,
    "tests for pytest": `import pytest\n${solution}\n@pytest.mark.slow\ndef test_it():\n    assert Solution()`,
  })) {
    test(name, ({ tab }) => expectVerdict(tab, code, "passed"));
  }

  test("several versions, with prints and a failing assert", async ({ tab }) => {
    const code = `def stone_game_ii(piles):
    return 0
print(stone_game_ii([1]))
${solution}
if __name__ == "__main__":
    print("best:", Solution().stoneGameII([2, 7, 9, 4, 4]))
    assert Solution().stoneGameII([1]) == 2`;
    const says = "Ran Solution.stoneGameII on line 5, not stone_game_ii on line 1.";
    const result = await expectVerdict(tab, code, "passed", { says });
    const line = code.split("\n").length;
    await expect(result.locator("pre")).toHaveText(
      `0 best: 10 (stopped on line ${line} by AssertionError)`,
    );
  });

  test("a second parameter is an error on the function's line", ({ tab }) =>
    expectVerdict(tab, "\ndef stoneGameII(piles, n):\n    return n", "error", {
      says: /Error on line 2.*missing 1 required/,
    }));

  test("slices past the last pile are an overrun too", ({ tab }) => {
    const code = taught("python", { mistake: "no-bounds-check" });
    const sliced = code.replace("+= piles[i + X - 1]", "= sum(piles[i : i + X])");
    return expectVerdict(tab, sliced, "error", { mistake: "no-bounds-check" });
  });

  test("a TypeScript module", async ({ tab }) => {
    await choose(tab, "typescript");
    const code = `export ${taught("javascript")}console.log(stoneGameII([2, 7, 9, 4, 4]));`
      .replace("(piles)", "(piles: readonly number[]): number")
      .replace("Map()", "Map<string, number>()");
    const result = await expectVerdict(tab, code, "passed");
    await expect(result.locator("pre")).toHaveText("10");
  });
});
