// What a check finds in solutions of many shapes. `tests/browser/check-run.spec.js` has the drawing.

import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { solver } from "../../www/apps/check/game.ts";
import { judgeAnswers, readAnswers } from "../../www/apps/check/judge/answers.ts";
import { ANSWER_PATTERNS, answerWith } from "../../www/apps/check/judge/diagnose.ts";
import { INPUTS_TO_COPY } from "../../www/apps/check/judge/inputs.ts";
import { plan } from "../../www/apps/check/source/plan.ts";
import { hintFor } from "../../www/apps/check/view/wording.ts";
import { checkInNode, interpreterFor } from "./check-runner.js";
import { SHAPES } from "./check-shapes.js";

// Python takes seconds to start.
vi.setConfig({ testTimeout: 120_000 });

const WRONG = JSON.parse(readFileSync(new URL("../data/wrong-solutions.json", import.meta.url)));

const REQUEST = {
  width: 600,
  height: 300,
  root: "",
  marked: [],
  tags: [],
  opened: [],
  hide: "",
  wholeUpTo: 0,
};

/** Every step must have its words and its drawing. */
function stepThrough({ recording }) {
  const last = recording.resolve("end");
  for (let index = 0n; index <= last; index += 1n + last / 40n) {
    expect(recording.status(index).body).not.toBe("");
    if (recording.isTable) expect(recording.gridCells(index, 0, 99, 0, 99)).not.toEqual([]);
    else
      expect(
        recording
          .calls()
          .tree(index, REQUEST)
          .cards.filter((card) => card.isActive),
      ).toHaveLength(1);
  }
}

describe.each(SHAPES)("$name", ({ language, code, reading, slips }) => {
  test("passes, and is drawn with nothing marked", async () => {
    const { judgement, runs } = await checkInNode(language, code);
    expect([judgement.verdict, runs.main.findings.fault]).toEqual(["passed", undefined]);
    expect(runs.main.findings.reading ?? "none").toMatch(reading ?? /^none$/);
    stepThrough(runs.main);
  });

  for (const [right, wrong, cause, mistake] of slips) {
    test(`with ${JSON.stringify(wrong)}: ${cause}`, async () => {
      const report = await checkInNode(language, code.replace(right, wrong));
      const { reading, fault } = report.runs.main.findings;
      expect(report.judgement.verdict).toBe("wrong");
      expect([reading ? (fault.cause ?? null) : "unread", report.mistake]).toEqual([
        cause,
        mistake,
      ]);
      stepThrough(report.runs.main);
    });
  }
});

test.each([
  ["X", "let x = 1; x <= most; x++"],
  ["#", "let x = most; x >= 1; x--"],
])("folded calls are named by %s under the loop %s", async (name, loop) => {
  const code = `function stoneGameII(piles) {
    const memo = new Map();
    function dfs(i, M) {
      if (i === piles.length) return 0;
      if (memo.has(i + " " + M)) return memo.get(i + " " + M);
      const rest = piles.slice(i).reduce((sum, pile) => sum + pile);
      const most = Math.min(2 * M, piles.length - i);
      let best = 0;
      for (${loop}) best = Math.max(best, rest - dfs(i + x, Math.max(M, x)));
      memo.set(i + " " + M, best);
      return best;
    }
    return dfs(0, 1);
  }`;
  const { recording } = (await checkInNode("javascript", code, Array(16).fill(1))).runs.own;
  const names = new Set();
  for (let index = 0n; index <= recording.resolve("end"); index += 7n) {
    for (const { title } of recording.calls().tree(index, { ...REQUEST, width: 360 }).chips)
      if (/^[X#]/.test(title)) names.add(title[0]);
  }
  expect([...names]).toEqual([name]);
});

test("a value that is no number is traced to where it began", async () => {
  const gapOf = async (shape, right, wrong) => {
    const { language, code } = SHAPES.find(({ name }) => name.includes(shape));
    return (await checkInNode(language, code.replace(right, wrong))).runs.main.findings.gap?.text;
  };
  expect(await gapOf("a typed class", "return 0;", "return;")).toMatch(
    /false, 1, 1\)` is the first call to return undefined/,
  );
  expect(await gapOf("a typed class", "i + x <=", "i + x <")).toMatch(
    /first call to return -?Infinity/,
  );
  expect(await gapOf("by the piles left", "Array(n)", "Array(1)")).toMatch(
    /^It read `dp\[\d\]\[1\]` and got undefined/,
  );
});

describe("a slip that looks like another", () => {
  const MINIMAX = `function stoneGameII(piles) {
    const memo = new Map();
    const dfs = (alice, i, M) => {
      if (i === piles.length) return 0;
      const key = [alice, i, M].join();
      if (memo.has(key)) return memo.get(key);
      let [best, total] = [alice ? 0 : Infinity, 0];
      for (let x = 1; x <= 2 * M && i + x <= piles.length; x++) {
        total += piles[i + x - 1];
        const rest = dfs(!alice, i + x, Math.max(M, x));
        best = alice ? Math.max(best, total + rest) : Math.min(best, rest);
      }
      memo.set(key, best);
      return best;
    };
    return dfs(true, 0, 1);
  }`;
  const SUFFIX = `function stoneGameII(piles) {
    const n = piles.length;
    const suffix = piles.map((_, i) => piles.slice(i).reduce((a, b) => a + b, 0));
    const memo = piles.map(() => Array(n + 1).fill(-1));
    const dfs = (i, M) => {
      if (i >= n) return 0;
      if (memo[i][M] !== -1) return memo[i][M];
      let best = 0;
      for (let x = 1; x <= 2 * M && i + x <= n; x++)
        best = Math.max(best, suffix[i] - dfs(i + x, Math.max(M, x)));
      memo[i][M] = best;
      return best;
    };
    return dfs(0, 1);
  }`;
  const SHORTCUT = SUFFIX.replace("(i >= n) return 0", "(i + 2 * M >= n) return suffix[i] ?? 0");
  const NUMBERED = MINIMAX.replace("!alice", "1 - alice").replace("dfs(true", "dfs(1");
  const FINITE = MINIMAX.replace("Infinity", "1e6");
  const DOWNWARD = SHORTCUT.replace("x = 1; x <= 2 * M && i + x <= n; x++", "x = 2 * M; x; x--");
  const SLICES = `function stoneGameII(piles) {
    const memo = new Map();
    const dfs = (rest, m) => {
      if (rest.length === 0) return 0;
      const key = [rest.length, m].join();
      if (memo.has(key)) return memo.get(key);
      let best = 0;
      for (let x = 1; x <= 2 * m; x++)
        best = Math.max(best, rest.reduce((a, b) => a + b) - dfs(rest.slice(x), Math.max(m, x)));
      memo.set(key, best);
      return best;
    };
    return dfs(piles, 1);
  }`;
  const TABLE = `function stoneGameII(piles) {
    const n = piles.length;
    const dp = Array.from({ length: n + 1 }, () => Array(n + 1).fill(0));
    for (let i = n - 1, sum = 0; i >= 0; i--) {
      sum += piles[i];
      for (let M = 1; M <= n; M++) {
        let least = i + 2 * M >= n ? 0 : Infinity;
        for (let x = 1; x <= 2 * M && i + 2 * M < n; x++)
          least = Math.min(least, dp[i + x][Math.max(M, x)]);
        dp[i][M] = sum - least;
      }
    }
    return dp[0][1];
  }`;
  const runOf = async (code, piles) => (await checkInNode("javascript", code, piles)).runs;
  const findingsOf = async (code) => (await runOf(code)).main.findings;

  test("piles that are only passed along are not the piles left", async () => {
    const code = SHORTCUT.replace("slice(i)", "slice(0, i + 1)")
      .replaceAll(/dfs\(/g, "dfs(suffix, ")
      .replace("dfs = (", "dfs = (sums, ");
    expect((await findingsOf(code)).reading).toMatch(/from pile `i` on/);
  });

  test.each(["2 * m + 1", "2 * k"])("a reply that stops at %s is still a reply", async (end) => {
    const { code } = SHAPES.find(({ name }) => name === "two moves a call");
    const { runs } = await checkInNode("python", code.replace("2 * k + 1", end));
    expect(runs.main.findings.reading).toMatch(/Each call makes her move and Bob’s reply/);
  });

  const BY_PLAYER = `function stoneGameII(piles) {
    const n = piles.length;
    const table = (cell) => Array.from({ length: n + 1 }, () => Array.from({ length: n + 1 }, cell));
    const [A, B] = [table(() => 0), table(() => 0)];
    for (let i = n - 1; i >= 0; i--) {
      for (let M = 1; M <= n; M++) {
        let [sum, most, least] = [0, 0, 0];
        for (let x = 1; x <= 2 * M && i + x <= n; x++) {
          sum += piles[i + x - 1];
          most = Math.max(most, sum + B[i + x][Math.max(M, x)]);
          least = Math.min(least, A[i + x][Math.max(M, x)]);
        }
        A[i][M] = most;
        B[i][M] = least;
      }
    }
    return A[0][1];
  }`;

  test("of two tables that feed each other, the one drawn is not blamed", async () => {
    const { recording, findings } = (await runOf(BY_PLAYER)).main;
    expect([findings.reading, findings.fault]).toEqual([undefined, undefined]);
    expect(recording.status(0n).body).toMatch(/^`A\[3\]\[1\]` becomes \d+\. `B` is not drawn\.$/);
  });

  test("a call for both players is not drawn as one player's", async () => {
    const both = "dfs(alice, i + x, Math.max(M, x)); const rest =";
    const { hasFailed, findings } = (await runOf(MINIMAX.replace("const rest =", both))).main;
    expect([hasFailed, findings.reading]).toEqual([false, undefined]);
  });

  test("a literal is no name for an index, and shared pairs are no shared rows", async () => {
    const code = `def stoneGameII(piles):
      n = len(piles)
      dp = [[[0, 0]] * (n + 1) for _ in range(n + 1)]
      for i in reversed(range(n)):
        for M in range(1, n + 1):
          moves = range(1, min(2 * M, n - i) + 1)
          dp[i][M][True] = max(sum(piles[i:i + x]) + dp[i + x][max(M, x)][False] for x in moves)
          dp[i][M][False] = min(dp[i + x][max(M, x)][True] for x in moves)
      return dp[0][1][True]`;
    const { reading, fault } = (await checkInNode("python", code)).runs.main.findings;
    expect(reading).toMatch(/^`dp\[i\]\[M\]\[c\]` .* when `c` is `1`/);
    expect(fault.text).toMatch(/the items of a row are one and the same list/);
  });

  test("a cache of three indices names the lists that it shares", async () => {
    const faultWith = async (memo) => {
      const code = `def stoneGameII(piles):
      n = len(piles)
      memo = ${memo}
      def dfs(i, M, turn):
        if i == n: return 0
        if memo[i][M][turn] >= 0: return memo[i][M][turn]
        moves = range(1, min(2 * M, n - i) + 1)
        if turn == 0: best = max(sum(piles[i:i + x]) + dfs(i + x, max(M, x), 1) for x in moves)
        else: best = min(dfs(i + x, max(M, x), 0) for x in moves)
        memo[i][M][turn] = best
        return best
      return dfs(0, 1, 0)`;
      return (await checkInNode("python", code)).runs.main.findings.fault.text;
    };
    expect(await faultWith("[[[-1, -1]] * (n + 1) for _ in piles]")).toMatch(/items of a row are/);
    expect(await faultWith("[[[-1, -1] for _ in range(n + 1)]] * n")).toMatch(/the rows are/);
  });

  test.each([
    ["dfs(0, 0)", "i >= n", "range(1, 2 * M + 1)", "dfs(0, 0)"],
    ["dfs(1, 0)", "i >= n", "range(1, 2 * M + 1)", "dfs(1, 0)"],
    ["dfs(0, 1)", "i >= n", "range(2 * M, 0)", "dfs(0, 1)"],
    ["dfs(0, 1)", "i <= n", "range(1, 2 * M + 1)", "dfs(0, 1)"],
    // It makes no calls on its failing input of one pile, but does on longer ones.
    ["dfs(0, 1)", "i >= n - 1", "range(1, 2 * M + 1)", undefined],
  ])("%s with the base case %s and %s never recurses: %s", async (start, base, moves, call) => {
    const code = `def stoneGameII(piles):
      n = len(piles)
      @cache
      def dfs(i, M):
        if ${base}: return 0
        return max([sum(piles[i:]) - dfs(i + x, max(M, x)) for x in ${moves}], default=0)
      return ${start}`;
    const { hasFailed, findings } = (await checkInNode("python", code)).runs.main;
    expect([hasFailed, findings.length, findings.loneCall]).toEqual([true, 1, call]);
  });

  test("a call that recurses only on short rows is not said to make no calls", async () => {
    const code = `def stoneGameII(piles):
      def dfs(i, M):
        if i >= len(piles) or i + 2 * M < len(piles): return sum(piles[i:])
        return max(sum(piles[i:]) - dfs(i + x, max(M, x)) for x in range(1, 2 * M))
      return dfs(0, 1)`;
    const { findings } = (await checkInNode("python", code)).runs.main;
    expect([findings.length, findings.loneCall]).toEqual([3, undefined]);
  });

  test("a loop that a bound ends has left no move out, even behind a cache", async () => {
    const code = `function stoneGameII(piles) {
      const memo = {};
      const sum = (from, to) => piles.slice(from, to).reduce((a, b) => a + b, 0);
      const lead = (i, m, low, high) => {
        if (i >= piles.length) return 0;
        if (memo[[i, m]] !== undefined) return memo[[i, m]];
        let best = -Infinity;
        for (let x = 1; x <= 2 * m && i + x <= piles.length && low < high; x++) {
          const gain = sum(i, i + x);
          best = Math.max(best, gain - lead(i + x, Math.max(m, x), gain - high, gain - low));
          low = Math.max(low, best);
        }
        return (memo[[i, m]] = best);
      };
      return (sum(0) + lead(0, 1, -Infinity, Infinity)) / 2;
    }`;
    const { hasFailed, findings } = (await runOf(code)).main;
    expect([hasFailed, findings.reading, findings.fault]).toEqual([true, undefined, undefined]);
  });

  test("an answer that is Bob's by chance casts no doubt on the first player", async () => {
    const leads = NUMBERED.replace("(best, rest)", "(best, rest - total)").replace(
      "? 0 :",
      "? -Infinity :",
    );
    expect((await findingsOf(leads)).fault.text).toMatch(/lead\. But .* Alice’s stones are \d+\.$/);
  });

  test.each([
    ["start", "dfs(0, 2)"],
    ["end", "dfs(0, 1) + 1"],
  ])("a wrong %s marks the line of the first call", async (_, call) => {
    const { recording, findings } = (await runOf(SUFFIX.replace("dfs(0, 1)", call))).main;
    const { line } = recording.status(BigInt(findings.fault.step));
    expect(SUFFIX.split("\n")[line - 1]).toContain("return dfs(0, 1)");
  });

  test.each([
    ["a wrong sum is no wrong choice", MINIMAX, "total +=", "total =", /look at its sums/],
    ["each move has its sum", MINIMAX, "total +=", "total =", /1 \+ 0 = 1 for X = 1, 2 \+ 0 = 2/],
    ["nor is a sum of one pile", MINIMAX, "+= piles[i + x - 1]", "= piles[i]", /look at its sums/],
    ["a wrong choice is named", MINIMAX, "Math.min(best, rest)", "rest", /kept X = \d/],
    [
      "shifted sums are no wrong start",
      SUFFIX,
      "slice(i)",
      "slice(i + 1)",
      /returned 0 and should/,
    ],
    ["a wrong start is named", MINIMAX, "dfs(true", "dfs(false", /where Bob is to move/],
    [
      "a wrong end is no wrong start",
      MINIMAX,
      "return dfs(true",
      "return piles.reduce((a, b) => a + b) - dfs(true",
      /rightly 1, Alice’s stones\. .* are 1\.$/,
    ],
    ["numbered players may be swapped", NUMBERED, "dfs(1, 0", "dfs(0, 0", /the run cannot tell/],
    [
      "a short cache is no base case",
      SUFFIX,
      "Array(n + 1)",
      "Array(n)",
      /passed on `memo\[0\]\[1\]`/,
    ],
    ["a skipped pile is no long loop", MINIMAX, "i + x, M", "i + x + 1, M", /a pile is skipped/],
    ["nor is it one with suffix sums", SUFFIX, "i + x, M", "i + x + 1, M", /a pile is skipped/],
    ["or with a shortcut", SHORTCUT, "i + x, M", "i + x + 1, M", /X = 1 .* a pile is skipped/],
    ["or in a loop that runs down", DOWNWARD, "i + x, M", "i + x + 1, M", /a pile is skipped/],
    ["or with slices", SLICES, "slice(x)", "slice(x + 1)", /X = 1 .* a pile is skipped/],
    ["or in a table", TABLE, "[i + x]", "[i + x + 1]", /X = 1 it read `dp\[2\]\[1\]`, .* skipped/],
    ["or past the last pile", FINITE, "i + x, M", "i + x + 1, M", /returned 1000001 .* skipped/],
    [
      "a skipped pile is suspected where the loop cannot be followed",
      SUFFIX.replace(" && i + x <= n", ""),
      "best = Math.max(best, suffix[i] - dfs(i + x, Math.max(M, x)))",
      "if (suffix[i] - dfs(i + x + 1, Math.max(M, x)) > best) " +
        "best = suffix[i] - dfs(i + x + 1, Math.max(M, x))",
      /the next pile moves on by X/,
    ],
    [
      "an overflow is no wrong sum",
      TABLE,
      "Array(n + 1).fill(0)",
      "new Uint16Array(n + 1)",
      /16-bit/,
    ],
    ["a fixed stride names its X", SHORTCUT, "i + x, M", "i + 1, M", /X = 2 .* 1 pile further on/],
    ["a long loop skips no pile", MINIMAX, "2 * M", "2 * M + 1", /M = \d allows 1 to \d/],
    [
      "a changed argument is no short key",
      SUFFIX,
      "memo[i][M] = best",
      "memo[i][M + 1] = best",
      /stored by `dfs\(\d, 1\)`, but under this call’s key/,
    ],
    [
      "a short key is no changed argument",
      MINIMAX,
      "[alice, i, M]",
      "[alice, i]",
      /the key does not tell them apart/,
    ],
    [
      "a wrong sum may be older than the base case that returns it",
      SHORTCUT,
      "slice(i)",
      "slice(i + 1)",
      /takes all\. Check when that line is reached, and any sum that it reads/,
    ],
    [
      "swapped arguments are no short loop",
      SHORTCUT,
      "i + x, Math.max(M, x)",
      "Math.max(M, x), i + x",
      /It called `dfs\(1, 2\)`, which is no further on.*and their order/,
    ],
    [
      "a hit that returns nothing is no base case",
      SHORTCUT,
      "-1) return memo[i][M]",
      "-1) return",
      /An earlier call with these arguments returned \d+\. This one made no calls/,
    ],
  ])("%s", async (_, code, right, wrong, text) => {
    expect((await findingsOf(code.replace(right, wrong))).fault.text).toMatch(text);
  });

  const treeOf = ({ recording }) => recording.calls().tree(recording.resolve("end"), REQUEST);

  test("a move that skips a pile is labelled with its X", async () => {
    const { own } = await runOf(MINIMAX.replace("i + x, M", "i + x + 1, M"), [5, 6, 7]);
    const { cards } = treeOf(own);
    expect(cards.find(({ path }) => path === "1").description).toBe(
      "dfs(false, 2, 1), after take 1",
    );
  });

  test("a slice past the last pile is labelled with its X, as an index past it is", async () => {
    const { cards } = treeOf((await runOf(SLICES, [5, 6])).own);
    const moves = ["1.1", "1.2"].map((at) => cards.find(({ path }) => path === at).description);
    expect(moves).toEqual(["dfs([], 1), after take 1", "dfs([], 2), after take 2"]);
  });

  test("a loop that stops one move early is seen in the value that it leaves", async () => {
    const { gap } = await findingsOf(MINIMAX.replace("i + x <=", "i + x <"));
    expect(gap.text).toMatch(/return Infinity\. It made no calls\. If that is its starting value/);
  });

  test("a crash is not blamed on a cell that was being filled, only on an empty one", async () => {
    const code = `def stoneGameII(piles):
    n = len(piles)
    dp = [[None] * (n + 1) for _ in range(n)] + [[0] * (n + 1)]
    for i in reversed(range(n)):
        for m in range(1, n + 1):
            dp[i][m] = 0
            for x in range(1, min(2 * m, n - i) + 1):
                dp[i][m] = max(dp[i][m], sum(piles[i:]) - dp[i + x][max(m, x)])
    return dp[0][1]`;
    const faultOf = async (right, wrong, piles) => {
      const { judgement, runs } = await checkInNode("python", code.replace(right, wrong), piles);
      const { reading, fault } = (runs.own ?? runs.main).findings;
      expect([judgement.verdict, reading]).toEqual(["error", expect.any(String)]);
      return fault?.text;
    };
    expect(await faultOf("max(m, x)", "max(m, 2 * x)")).toBeUndefined();
    const testsCell = "if dp[i][m] is None:\n                dp[i][m] = 0 // i";
    expect(await faultOf("dp[i][m] = 0", testsCell, [1, 2, 3])).toBeUndefined();
    expect(await faultOf("range(1, n + 1)", "range(1, 1 + (n + 1) // 2)")).toMatch(
      /^The last cell read is `dp\[\d\]\[\d\]`, which holds None/,
    );
  });

  test("a tuple of one pile is written as Python writes it", async () => {
    const { code } = SHAPES.find(({ name }) => name.startsWith("slices"));
    const { runs } = await checkInNode("python", code, [7, 8, 9]);
    expect(
      treeOf(runs.own)
        .cards.map(({ description }) => description)
        .join(),
    ).toContain("take((9,), 4)");
  });

  test("the smallest positive number is written in short", async () => {
    const code = `function stoneGameII(piles) {
      const lead = (i, M) => {
        if (i >= piles.length) return 0;
        let [best, total] = [Number.MIN_VALUE, 0];
        for (let x = 1; x <= 2 * M && i + x <= piles.length; x++) {
          total += piles[i + x - 1];
          best = Math.max(best, total - lead(i + x, Math.max(M, x)));
        }
        return best;
      };
      return (piles.reduce((a, b) => a + b) + lead(0, 1)) / 2;
    }`;
    expect((await findingsOf(code)).fault.text).toMatch(/returned 5e-324 and should return -\d/);
  });

  test("a card gives the length of the list of piles left, and so has room for M", async () => {
    const { cards } = treeOf((await runOf(SLICES, Array(8).fill(100))).own);
    const labels = ["", "1", "2"].map((at) => cards.find(({ path }) => path === at).label);
    expect(labels).toEqual(["8 left m=1", "7 left m=1", "6 left m=2"]);
  });

  test("a cache that is too small is told so, and not to return a value", async () => {
    const { judgement, runs } = await checkInNode("javascript", SUFFIX.replace("n + 1)", "n)"));
    expect(runs.main.findings.gap.text).toMatch(/the table is too small/);
    expect(hintFor(judgement.trial.outcome, runs.main)).toBeUndefined();
  });

  test.each([
    ["memo.get(key)", "memo[key]", /`"true,\d,\d"` of `memo` .*: a Map is read with `get`/],
    ["memo.has(key)", "memo.get(key) !== null", /`"true,0,1"` of `memo` .*: nothing was stored/],
  ])("a Map has keys, and is never too small: %s as %s", async (right, wrong, text) => {
    expect((await findingsOf(MINIMAX.replace(right, wrong))).gap.text).toMatch(text);
  });

  test("an object inside a list is named by its row", async () => {
    const { gap } = await findingsOf(SUFFIX.replace("Array(n + 1).fill(-1)", "({})"));
    expect(gap.text).toContain('the entry `"1"` of `memo[0]`');
  });

  test("brackets on a Map are seen also where they turn a number into text", async () => {
    const numbered = MINIMAX.replace("[alice, i, M].join()", "(i * 200 + M) * 2 + alice");
    const { gap } = await findingsOf(numbered.replace("memo.get(key)", "memo[key]"));
    expect(gap.text).toContain("a Map is read with `get`");
  });

  test("a cache that is returned is named by its type", async () => {
    const { gap } = await findingsOf(MINIMAX.replace("memo.set", "return memo.set"));
    expect(gap.text).toMatch(/first call to return a Map\./);
    const python = `def stoneGameII(piles):
    def dfs(i, m, memo):
        return memo if i == len(piles) else dfs(i + 1, m, memo)
    return dfs(0, 1, {})`;
    expect((await checkInNode("python", python)).runs.main.findings.gap.text).toMatch(
      /^`dfs\(1, 1, memo\)` is the first call to return a value of type dict\./,
    );
  });

  test("a read past the last pile has its line, also outside the search", async () => {
    const javascript = TABLE.replace("i = n - 1", "i = n").replace("n + 1 }", "n + 3 }");
    const python = `def stoneGameII(piles):
    for i in reversed(range(len(piles))):
        piles[i] += piles[i + 1]`;
    const overrunOf = async (...given) => (await checkInNode(...given)).judgement.diagnosis.overrun;
    expect(await overrunOf("javascript", javascript)).toEqual({ index: 1, line: 5 });
    expect(await overrunOf("python", python)).toEqual({ index: 1, line: 3 });
  });

  test("a NaN whose read is known gets no list of other causes", async () => {
    const { judgement } = await checkInNode("javascript", MINIMAX.replace("x - 1]", "x]"));
    const { trial, diagnosis } = judgement;
    expect(hintFor(trial.outcome)).toMatch(/^NaN means/);
    expect(hintFor(trial.outcome, undefined, diagnosis)).toBeUndefined();
  });

  test("a first call with its arguments out of order leaves `true` to Alice", async () => {
    const { reading, fault } = await findingsOf(MINIMAX.replace("(true, 0, 1)", "(0, 1, true)"));
    expect(reading).toContain("returns Alice’s stones");
    expect(fault.cause).toBe("wrong-start");
  });

  test("the sums are not drawn in place of a table that was never written", async () => {
    const code = TABLE.replace("const dp", "const sums = []; sums[0] = 0; const dp");
    expect((await runOf(code.replace("i >= 0", "i < 0"))).main).toBeUndefined();
  });

  test("an endless recursion is blamed on its call, wherever the stack runs out", async () => {
    // Each call first goes deeper than the next will, so the stack runs out on line 2.
    const javascript = `function stoneGameII(piles) {
      const sum = () => piles.reduce((a, b) => a + b);
      const dfs = (i, M) => { const all = sum();
        return all - dfs(i, M); };
      return dfs(0, 1);
    }`;
    const python = `def stoneGameII(piles):
    def total(): return sum(pile for pile in piles)
    def dfs(i, m):
        return total() - dfs(i, m)
    return dfs(0, 1)`;
    for (const [language, code] of Object.entries({ javascript, python })) {
      expect((await checkInNode(language, code)).judgement.trial.outcome.line).toBe(4);
    }
  });

  test("a flag that is always truthy is not said to add Bob's stones", async () => {
    const code = MINIMAX.replace("!alice", "~alice");
    expect((await checkInNode("javascript", code)).mistake).toBeUndefined();
  });
});

describe("code that runs elsewhere", () => {
  /** Alice's stones, by plain recursion. */
  const best = (piles, m = 1) =>
    Math.max(
      0,
      ...piles
        .slice(0, 2 * m)
        .map(
          (_, k) => piles.reduce((a, b) => a + b) - best(piles.slice(k + 1), Math.max(m, k + 1)),
        ),
    );
  const RIGHT = INPUTS_TO_COPY.map((piles) => best(piles));

  test("right answers pass", () => {
    expect(judgeAnswers(RIGHT, solver)).toEqual({
      count: 8,
      wrong: 0,
      failure: undefined,
      patterns: [],
    });
  });

  test("the inputs expose each known mistake, and tell apart all that differ in any answer", () => {
    const alike = ANSWER_PATTERNS.map((pattern) => {
      const answers = INPUTS_TO_COPY.map((piles) => answerWith(pattern, piles, solver));
      const { failure, patterns } = judgeAnswers(answers, solver);
      expect(failure.piles).toBe(INPUTS_TO_COPY.find((_, k) => answers[k] !== RIGHT[k]));
      return patterns;
    });
    const groups = new Set(alike.filter(({ length }) => length !== 1).map(String));
    expect([...groups]).toEqual(["forgot-total,zero", "total-for-bob,all-piles"]);
  });

  test.each(WRONG)("they expose “$name”", async ({ language, code }) => {
    const interpreter = await interpreterFor(language);
    const { solution, entry } = plan(await interpreter.outline(code));
    await interpreter.ask("load", [solution, entry.access]);
    const answers = [];
    for (const piles of INPUTS_TO_COPY)
      answers.push((await interpreter.ask("call", [piles, false])).value);
    expect(answers).not.toEqual(RIGHT);
  });

  const EIGHT = [7, 11, -8, 9, 16, 10, 22, 30];
  test.each([
    EIGHT.join("\n"),
    `\ufeff${EIGHT.join(" \r\n\r\n")}\r\n`,
    EIGHT.join("\u00a0"),
    `[${EIGHT.join(", ")}]`,
    EIGHT.join("\t").replace("-", "−"),
    EIGHT.map((answer, k) => `Case ${k + 1}: ${answer}`).join("\n"),
    EIGHT.map((answer, k) => `Case ${k + 1}: ${answer}`).join(", "),
    EIGHT.map((answer, k) => `${k + 1}. ${answer}.0`).join("\n"),
    EIGHT.map((answer, k) => `[${INPUTS_TO_COPY[k]}] -> ${answer}`).join("\n"),
  ])("reads %j", (text) => expect(readAnswers(text)).toEqual(EIGHT));

  test("a line of answers may start with a crash, unlike the message of one", () => {
    const rest = EIGHT.slice(1);
    expect(readAnswers(["error", ...rest].join(", "))).toEqual([null, ...rest]);
    expect(readAnswers(["Runtime Error", ...rest].join(" "))).toEqual([null, ...rest]);
    expect(readAnswers("error ".repeat(8))).toEqual(Array(8).fill(null));
    expect(readAnswers("ArrayIndexOutOfBoundsException: Index 1 out of bounds")).toEqual([null]);
    expect(readAnswers("Line 9: Char 24: runtime error: load of null pointer")).toEqual([null]);
  });

  test.each(["Line 5: error: ';' expected", "Compile Error", "error[E0308]: mismatched types"])(
    "%j is no crash",
    (text) => expect(() => readAnswers(text)).toThrow("has not run"),
  );

  test("crashes on every input lead to the read past the last pile", () => {
    expect(judgeAnswers(Array(8).fill(null), solver).patterns).toEqual(["no-bounds-check"]);
    expect(judgeAnswers([RIGHT[0], null], solver).patterns).toEqual([]);
  });

  test("a crash may end the answers, and anything else that is amiss is refused", () => {
    expect(readAnswers("7\nRuntime Error")).toEqual([7, null]);
    expect(() => readAnswers("")).toThrow("8 inputs, and 0 answers");
    expect(() => readAnswers("7\n11")).toThrow("8 inputs, and 2 answers");
    expect(() => readAnswers([...EIGHT, 1].join())).toThrow("9 answers");
    expect(() => readAnswers("7\n[3,8]")).toThrow("Answer 2, “[3,8]”, is neither");
  });
});
