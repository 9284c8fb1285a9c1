// Wasm memory never shrinks, so each figure needs a process of its own: this file, run as a script.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as stoneGame from "../lib/index.js";
import { randomPiles } from "./inputs.js";

const script = fileURLToPath(import.meta.url);

/**
 * How much a fresh process's resident memory grows in one call, the wasm's start included.
 * @param {"solve" | "explore"} name
 * @param {number} count of piles
 * @param {object} [options]
 */
export function megabytesFor(name, count, options) {
  const call = JSON.stringify({ name, count, options });
  return Number(execFileSync(process.execPath, [script, call], { encoding: "utf8" })) / 1e6;
}

if (process.argv[1] === script) {
  const { name, count, options } = JSON.parse(process.argv[2]);
  const piles = randomPiles(count);
  const before = process.memoryUsage.rss();
  if (name === "solve") stoneGame.solve(piles);
  else stoneGame.explore(piles, options);
  process.stdout.write(String(process.memoryUsage.rss() - before));
}
