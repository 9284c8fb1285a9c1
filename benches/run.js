// `npm run bench`: builds the package, then measures each row beside its baseline.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "../scripts/lib/build.js";
import { ensureChromium } from "../scripts/lib/setup.js";
import { buildWasm } from "../scripts/lib/wasm.js";
import { printTable } from "./report.js";

await build();
ensureChromium();
const solveWithoutSimd = await loadSolve(await buildWasm({ simd: false }));

// These import the package, so they load only once it is built.
const { solveRows } = await import("./solve.js");
const { exploreRows, stepRows } = await import("./explore.js");

const { browserRows } = await import("./browser.js");

const rows = [...solveRows(solveWithoutSimd), ...exploreRows(), ...stepRows()];
const browser = await browserRows();
const machine = `${cpus()[0]?.model}, ${cpus().length} cores`;
console.log(`\nMedians on ${machine}, Node ${process.version}, Chromium ${browser.version}\n`);
printTable([...rows, ...browser.rows]);

/**
 * @param {string} folder a wasm module and its bindings
 * @returns {Promise<typeof import("../lib/index.js").solve>}
 */
async function loadSolve(folder) {
  const bindings = await import(pathToFileURL(join(folder, "stone_game.js")).href);
  bindings.initSync({ module: readFileSync(join(folder, "stone_game_bg.wasm")) });
  return (piles) => bindings.solve(Float64Array.from(piles), piles);
}
