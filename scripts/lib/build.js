import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundlePackage, bundleScript, gzippedSize } from "./bundle.js";
import { crateNotices, NOTICES, writeNotices } from "./notices.js";
import { writePages } from "./pages.js";
import { copyPyodide } from "./pyodide.js";
import { ensurePackages, ensureRust } from "./setup.js";
import { fail, output, root } from "./shell.js";
import { unlessFresh } from "./stamp.js";
import { writeTypes } from "./types.js";
import { buildWasm } from "./wasm.js";

/** In gzipped kilobytes: what an embedded figure may cost a reader. */
const SCRIPT_BUDGET = 220;

const MANIFESTS = ["Cargo.toml", "Cargo.lock", "package-lock.json"];
const WASM_INPUTS = ["src", "xtask", ".cargo", "scripts/lib/wasm.js", ...MANIFESTS];
const PAGE_INPUTS = [
  "build/wasm",
  "www",
  "listings",
  "examples/tutorial",
  "index.html",
  "LICENSE",
  "tsconfig.json",
  "scripts/lib",
  "package.json",
  ...MANIFESTS,
];

/**
 * The scripts of `dist/`, each with the variable that gets its exports.
 * @type {[name: string, global?: string][]}
 */
const SCRIPTS = [
  ["stone-game"],
  ["page"],
  ["embed"],
  ["editor", "StoneGameEditor"],
  ["gif", "StoneGameGif"],
  ["script-text", "StoneGameScript"],
];
const PREFACE =
  "Stone Game is under the MIT licence. Its scripts include the following work of others.";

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
  const crates = crateNotices();
  writeNotices("lib", PREFACE, [...crates, ...(await bundlePackage())]);
  writeTypes();
  const libraries = [];
  for (const [name, global] of SCRIPTS) libraries.push(...(await bundleScript(name, global)));
  const preface = `${PREFACE}\nPython, which only the whole site has, is covered by pyodide/${NOTICES}.`;
  writeNotices("dist", preface, [...crates, ...libraries]);
  copyFileSync(join(root, "LICENSE"), join(root, "dist/LICENSE.txt"));
  copyPyodide();
  writePages();
}

export function checkBudget() {
  if (gzippedSize("dist/stone-game.js") > SCRIPT_BUDGET) {
    fail(`dist/stone-game.js is over its budget of ${SCRIPT_BUDGET} kB gzipped.`);
  }
}
