import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../lib/cli.js", import.meta.url));

/** Runs the built command. The options are those of `spawnSync`. */
export function stoneGame(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout: String(stdout), stderr: String(stderr) };
}
