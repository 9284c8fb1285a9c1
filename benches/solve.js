import assert from "node:assert/strict";
import { solve } from "../lib/index.js";
import { flatTable } from "./baselines.js";
import { medians } from "./harness.js";
import { randomPiles } from "./inputs.js";
import { megabytesFor } from "./memory.js";
import { faster, fits, scales } from "./report.js";

/** @param {typeof solve} solveWithoutSimd */
export function solveRows(solveWithoutSimd) {
  return [...againstTables(100, 5), ...againstTables(1000, 200), ...largest(solveWithoutSimd)];
}

/**
 * @param {number} count of piles
 * @param {number} target
 */
function againstTables(count, target) {
  const piles = randomPiles(count);
  assert.equal(flatTable(piles), solve(piles).alice);
  assert.equal(flatTable(piles, true), solve(piles).alice);
  const ms = medians({
    solve: () => solve(piles),
    table: () => flatTable(piles),
    pruned: () => flatTable(piles, true),
  });
  const what = `solve, ${count.toLocaleString("en")} piles`;
  return [
    faster([what, ms.solve], ["a flat table", ms.table], target),
    faster([what, ms.solve], ["a flat table without unreachable M", ms.pruned]),
  ];
}

/** @param {typeof solve} solveWithoutSimd */
function largest(solveWithoutSimd) {
  const [small, large] = [randomPiles(1000), randomPiles(10_000)];
  assert.deepEqual(solveWithoutSimd(large), solve(large));
  const ms = medians({
    small: () => solve(small),
    large: () => solve(large),
    scalar: () => solveWithoutSimd(large),
  });
  const what = "solve, 10,000 piles";
  return [
    scales([what, ms.large], ["itself at 1,000", ms.small], 150),
    faster([what, ms.large], ["itself without SIMD", ms.scalar], 2),
    fits(what, megabytesFor("solve", 10_000), 128),
  ];
}
