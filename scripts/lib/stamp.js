import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/**
 * Runs a stage of the build, unless its inputs and outputs are as its last run left them.
 * @param {string} name
 * @param {{ inputs: string[], outputs: string[], tool: string }} stage files or folders, and the
 * version of the tool that makes the outputs
 * @param {() => unknown} make
 */
export async function unlessFresh(name, { inputs, outputs, tool }, make) {
  const file = join(root, "build", `${name}.stamp`);
  // Read before the stage runs, so that an edit made meanwhile counts as a change.
  const sources = digest(inputs);
  const stamp = () => [tool, sources, digest(outputs)].join("\n");
  if (existsSync(file) && readFileSync(file, "utf8") === stamp()) return;
  await make();
  mkdirSync(join(root, "build"), { recursive: true });
  writeFileSync(file, stamp());
}

/** @param {string[]} paths @returns {string} */
function digest(paths) {
  const hash = createHash("sha256");
  for (const path of paths.flatMap(filesAt)) {
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}

/** @param {string} path @returns {string[]} */
function filesAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = readdirSync(join(root, path)).sort();
  return names.flatMap((name) => filesAt(join(path, name)));
}
