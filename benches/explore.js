import assert from "node:assert/strict";
import { explore } from "../lib/index.js";
import { taught } from "./baselines.js";
import { medians } from "./harness.js";
import { randomBelow, randomPiles, randomSource } from "./inputs.js";
import { megabytesFor } from "./memory.js";
import { faster, fits, scales } from "./report.js";

const ALGORITHMS = /** @type {const} */ (["memo", "brute-force"]);
const STEPS = 1000;

/** @typedef {(typeof ALGORITHMS)[number]} Algorithm */

export function exploreRows() {
  const piles = randomPiles(1000);
  const values = new Set();
  /** @param {Algorithm} algorithm */
  const exploreOnce = (algorithm) => () => {
    const run = explore(piles, { algorithm });
    values.add(run.totals.value);
    run.free();
  };
  const tasks = {
    memo: exploreOnce("memo"),
    "brute-force": exploreOnce("brute-force"),
    taught: () => values.add(taught(piles)),
  };
  const ms = medians(tasks, 5);
  assert.equal(values.size, 1, "The explorer and its baseline disagree.");
  return ALGORITHMS.flatMap((algorithm) => {
    const what = `explore, 1,000 piles, ${algorithm}`;
    return [
      faster([what, ms[algorithm]], ["the taught solution", ms.taught], 50),
      fits(what, megabytesFor("explore", 1000, { algorithm }), 64),
    ];
  });
}

export function stepRows() {
  return ALGORITHMS.flatMap((algorithm) => {
    const ms = medians({
      10: randomStep(10, algorithm),
      100: randomStep(100, algorithm),
      1000: randomStep(1000, algorithm),
    });
    return [
      scales([`a step, 100 piles, ${algorithm}`, ms[100]], ["itself at 10", ms[10]], 5),
      scales([`a step, 1,000 piles, ${algorithm}`, ms[1000]], ["itself at 10", ms[10]], 60),
    ];
  });
}

/**
 * A task that reads one step, each time from another random place in the whole run.
 * @param {number} count of piles
 * @param {Algorithm} algorithm
 */
function randomStep(count, algorithm) {
  const run = explore(randomPiles(count), { algorithm });
  const random = randomSource();
  const indices = Array.from({ length: STEPS }, () => randomBelow(run.totals.steps, random));
  let next = 0;
  return () => run.step(indices[next++ % STEPS] ?? 0n);
}
