import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundlePackage, bundleScript, gzippedSize } from "./bundle.js";
import { writePages } from "./pages.js";
import { copyPyodide } from "./pyodide.js";
import { ensurePackages, ensureRust } from "./setup.js";
import { fail, output, root } from "./shell.js";
import { unlessFresh } from "./stamp.js";
import { writeTypes } from "./types.js";
import { buildWasm } from "./wasm.js";

/** In gzipped kilobytes: what an embedded figure may cost a reader. */
const SCRIPT_BUDGET = 220;

const BUILD_TOOLS = ["scripts/lib", "package.json", "package-lock.json"];
const WASM_INPUTS = ["src", "xtask", ".cargo", "Cargo.toml", "Cargo.lock", ...BUILD_TOOLS];
const PAGE_INPUTS = [
  "build/wasm",
  "www",
  "listings",
  "index.html",
  "tsconfig.json",
  ...BUILD_TOOLS,
];

/** Sets up, then fills `lib/` and `dist/`. A stage whose files are unchanged is skipped. */
export async function build() {
  ensurePackages();
  ensureRust();
  const rustc = output("rustc", ["--version"]);
  await unlessFresh(
    "wasm",
    { inputs: WASM_INPUTS, outputs: ["build/wasm"], tool: rustc },
    buildWasm,
  );
  await bundleAll();
}

/** The part of the build that follows the wasm. */
export async function bundleAll() {
  const stage = { inputs: PAGE_INPUTS, outputs: ["lib", "dist"], tool: process.version };
  await unlessFresh("bundles", stage, writeBundles);
  console.error(`dist/stone-game.js: ${gzippedSize("dist/stone-game.js").toFixed(1)} kB gzipped`);
}

async function writeBundles() {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await bundlePackage();
  writeTypes();
  for (const name of ["stone-game", "page", "embed"]) await bundleScript(name);
  await bundleScript("editor", "StoneGameEditor");
  await bundleScript("gif", "StoneGameGif");
  await bundleScript("script-text", "StoneGameScript");
  copyPyodide();
  writePages();
}

export function checkBudget() {
  if (gzippedSize("dist/stone-game.js") > SCRIPT_BUDGET) {
    fail(`dist/stone-game.js is over its budget of ${SCRIPT_BUDGET} kB gzipped.`);
  }
}
