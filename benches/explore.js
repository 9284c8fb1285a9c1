import assert from "node:assert/strict";
import { explore } from "../lib/index.js";
import { taught } from "./baselines.js";
import { medians } from "./harness.js";
import { randomBelow, randomPiles, randomSource } from "./inputs.js";
import { megabytesFor } from "./memory.js";
import { faster, fits, scales } from "./report.js";

/** @typedef {import("../lib/index.js").ExploreOptions} Options */

/** @type {[name: string, options: Options][]} */
const RUNS = [
  ["memo", {}],
  ["brute-force", { algorithm: "brute-force" }],
  ["suffix, memo", { solution: "suffix" }],
  ["suffix, brute-force", { solution: "suffix", algorithm: "brute-force" }],
  ["table", { solution: "table" }],
];
const STEPS = 1000;

export function exploreRows() {
  const piles = randomPiles(1000);
  const values = new Set();
  /** @param {Options} options */
  const exploreOnce = (options) => () => {
    const run = explore(piles, options);
    values.add(run.totals.value);
    run.free();
  };
  const tasks = Object.fromEntries(RUNS.map(([name, options]) => [name, exploreOnce(options)]));
  tasks.taught = () => void values.add(taught(piles));
  const ms = medians(tasks, 5);
  assert.equal(values.size, 1, "The explorer and its baseline disagree.");
  return RUNS.flatMap(([name, options]) => {
    const what = `explore, 1,000 piles, ${name}`;
    return [
      faster([what, ms[name]], ["the taught solution", ms.taught], 50),
      fits(what, megabytesFor("explore", 1000, options), 64),
    ];
  });
}

export function stepRows() {
  return RUNS.flatMap(([name, options]) => {
    const ms = medians({
      10: randomStep(10, options),
      100: randomStep(100, options),
      1000: randomStep(1000, options),
    });
    return [
      scales([`a step, 100 piles, ${name}`, ms[100]], ["itself at 10", ms[10]], 5),
      scales([`a step, 1,000 piles, ${name}`, ms[1000]], ["itself at 10", ms[10]], 60),
    ];
  });
}

/**
 * A task that reads one step, each time from another random place in the whole run.
 * @param {number} count of piles
 * @param {Options} options
 */
function randomStep(count, options) {
  const run = explore(randomPiles(count), options);
  const random = randomSource();
  const indices = Array.from({ length: STEPS }, () => randomBelow(run.totals.steps, random));
  let next = 0;
  return () => run.step(indices[next++ % STEPS] ?? 0n);
}
