// The `solution` option, through the built wasm and the command.

import { describe, expect, test } from "vitest";
import { explore, StoneGameError, solve } from "../../lib/index.js";
import { dfsLines, LANGUAGES } from "../../www/core/code/listing.ts";
import { startRun } from "../../www/core/functions.ts";
import { stoneGame } from "./command.js";

const EXAMPLE = [2, 7, 9, 4, 4];
const SOLUTIONS = ["minimax", "suffix", "table"];

const pilesOf = (count) => Array.from({ length: count }, (_, i) => ((i * i) % 37) + 1);
const stepsOf = (run) => Array.from({ length: Number(run.totals.steps) }, (_, k) => run.step(k));

function codeOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(StoneGameError);
    return error.code;
  }
}

describe("explore", () => {
  test("suffix makes seven calls on the first example", () => {
    const run = explore(EXAMPLE, { solution: "suffix" });
    expect(run.totals).toEqual({ steps: 20n, calls: 7n, hits: 0n, cached: 3, value: 10 });
    expect(run.node([2])).toMatchObject({ player: "bob", source: "base", value: 17, moves: [] });
    expect(run.step(15)).toMatchObject({ kind: "update", path: [], x: 1, line: "max", value: 10 });
  });

  test("the table fills every cell, whatever the algorithm", () => {
    const run = explore(EXAMPLE, { solution: "table" });
    expect(run.totals).toEqual({ steps: 35n, calls: 0n, hits: 0n, cached: 25, value: 10 });
    expect(run.step(0)).toMatchObject({ kind: "return", i: 4, m: 1, x: null, value: 4 });
    expect(run.step(10)).toMatchObject({ kind: "update", i: 2, m: 1, x: 1, value: 9 });
    const other = explore(EXAMPLE, { solution: "table", algorithm: "brute-force" });
    expect(stepsOf(other)).toEqual(stepsOf(run));
    expect(codeOf(() => run.node([]))).toBe("range");
  });

  test.each(SOLUTIONS)("%s gives the answer at either end of the limits", (solution) => {
    for (const piles of [[5], [5, 6], pilesOf(1000)]) {
      const run = explore(piles, { solution });
      expect(run.totals.value).toBe(solve(piles).alice);
      expect(run.step(run.totals.steps - 1n).text).toMatch(/^Done:/);
      run.free();
    }
    expect(codeOf(() => explore(pilesOf(1001), { solution }))).toBe("limit");
  });

  test.each(SOLUTIONS)("every line of %s is in its listings", (solution) => {
    const lines = new Set(stepsOf(explore(pilesOf(12), { solution })).map(({ line }) => line));
    for (const language of LANGUAGES) {
      const listing = dfsLines(language, { cache: true, mistake: null, solution });
      expect(listing.flatMap(({ tags }) => tags)).toEqual(expect.arrayContaining([...lines]));
    }
  });

  test.each([
    { solution: "suffix", mistake: "m-equals-x" },
    { solution: "table", mistake: "key-without-m", algorithm: "brute-force" },
    { solution: "table", algorithm: "greedy" },
    { solution: "negamax" },
    { solution: 1 },
  ])("refuses %j", (options) => {
    expect(codeOf(() => explore(EXAMPLE, options))).toBe("option");
  });
});

test("a switch of solution stays on the state", () => {
  const [minimax, suffix, table] = SOLUTIONS.map((solution) => startRun(EXAMPLE, { solution }));
  for (const run of [suffix, table]) {
    const index = run.nearest(minimax, 31n);
    expect(run.step(index)).toMatchObject({ kind: "update", i: 1, m: 1, x: 2 });
    expect(minimax.nearest(run, index)).toBe(31n);
  }
  expect(table.calls()).toBeUndefined();
});

describe("trace", () => {
  const trace = (flags) => stoneGame(["trace", EXAMPLE.join(), ...flags.split(" ")]);

  test.each([
    ["--from update:1.2", "31\tupdate\tdfs(Bob, 1, 1)\t"],
    ["--solution suffix --from update:1", "15\tupdate\tdfs(0, 1)\t"],
    ["--solution table --from cell:3.2", "6\treturn\tdp[3][2]\t"],
  ])("%s", (flags, start) => {
    expect(trace(flags).stdout.slice(0, start.length)).toBe(start);
  });

  test("--json has the move and the line", () => {
    const { stdout } = trace("--solution table --from update:1 --count 1 --json");
    expect(JSON.parse(stdout)).toMatchObject({ i: 0, m: 1, x: 1, line: "max", value: 10 });
  });

  test.each([
    ["--solution negamax", "Use one of: minimax, suffix, table"],
    ["--solution suffix --mistake m-equals-x", "belongs to the minimax solution"],
    ["--solution suffix --from cell:3.2", "takes all"],
    ["--solution table --from hit:1", "no cache hits"],
  ])("refuses %s", (flags, reason) => {
    expect(trace(flags)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  });
});

test("brute force on the suffix form says of no player that they were there before", () => {
  const piles = [3, 9, 1, 2, 7, 4, 8, 1, 5, 6, 2, 4];
  const run = explore(piles, { solution: "suffix", algorithm: "brute-force" });
  // Only Alice has been in this state so far.
  expect(run.step(107)).toMatchObject({ player: "bob", i: 7, m: 2 });
  expect(run.step(107).text).toContain("leads to i = 7 with M = 2 again");
});
