import { copyFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** Fills `dist/pyodide/`. The page reads `sizes.json` to know what to fetch, and how much. */
export function copyPyodide() {
  const folder = join(root, "dist/pyodide");
  mkdirSync(folder, { recursive: true });
  for (const name of FILES) {
    copyFileSync(join(root, "node_modules/pyodide", name), join(folder, name));
  }
  const sizes = FILES.map((name) => [name, statSync(join(folder, name)).size]);
  writeFileSync(join(folder, "sizes.json"), JSON.stringify(Object.fromEntries(sizes)));
}
