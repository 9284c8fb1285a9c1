import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundlePackage, bundleScript, gzippedSize } from "./bundle.js";
import { writePages } from "./pages.js";
import { copyPyodide } from "./pyodide.js";
import { ensurePackages, ensureRust } from "./setup.js";
import { fail, root } from "./shell.js";
import { writeTypes } from "./types.js";
import { buildWasm } from "./wasm.js";

/** In gzipped kilobytes: what an embedded figure may cost a reader. */
const SCRIPT_BUDGET = 160;

/** Sets up, then fills `lib/` and `dist/`. */
export async function build() {
  ensurePackages();
  ensureRust();
  buildWasm();
  await bundleAll();
}

/** The part of the build that follows the wasm. */
export async function bundleAll() {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await bundlePackage();
  writeTypes();
  for (const name of ["stone-game", "page", "embed"]) await bundleScript(name);
  await bundleScript("editor", "StoneGameEditor");
  await bundleScript("gif", "StoneGameGif");
  await bundleScript("script-text", "StoneGameScript");
  copyPyodide();
  writePages();
  console.error(`dist/stone-game.js: ${gzippedSize("dist/stone-game.js").toFixed(1)} kB gzipped`);
}

export function checkBudget() {
  if (gzippedSize("dist/stone-game.js") > SCRIPT_BUDGET) {
    fail(`dist/stone-game.js is over its budget of ${SCRIPT_BUDGET} kB gzipped.`);
  }
}
