import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const isWindows = process.platform === "win32";

/**
 * Runs a command in the project's folder, showing its output.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options = {}) {
  // On Windows these two are `.cmd` files, which need a shell, and that splits a path at a space.
  if (isWindows && ["npm", "npx"].includes(command)) {
    const script = join(dirname(process.execPath), `node_modules/npm/bin/${command}-cli.js`);
    return attempt(process.execPath, [script, ...args], options);
  }
  return spawnSync(command, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/**
 * Like `attempt`, but a failure ends the script.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  if (!attempt(command, args, options)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string} what it printed; empty if it could not start
 */
export function output(command, args) {
  const { stdout } = spawnSync(command, args, { cwd: root, encoding: "utf8", maxBuffer: Infinity });
  return stdout?.trim() ?? "";
}

/**
 * @param {string[]} names
 * @returns {string | undefined} the path of the first of these programs that is on PATH
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) =>
    folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)),
  );
  return paths.find(isExecutable);
}

/**
 * Puts the programs of a conda environment, a venv or a `cargo install --root` first on PATH.
 * @param {string} prefix its folder
 * @returns {boolean} whether it has any
 */
export function activate(prefix) {
  const names = isWindows ? ["Library/bin", "Scripts", "bin"] : ["bin"];
  const folders = names.map((name) => join(prefix, name)).filter(existsSync);
  if (folders.length === 0) return false;
  // On Windows, conda puts Python in the folder itself.
  process.env.PATH = [...(isWindows ? [prefix] : []), ...folders, process.env.PATH].join(delimiter);
  return true;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
