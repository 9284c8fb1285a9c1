import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../lib/cli.js", import.meta.url));

/** Runs the built command. The options are those of `spawnSync`. */
export function stoneGame(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

/** Arguments of `figure` for each kind of picture: tree, folded tree, graph, map, table, Compare. */
export const KINDS = [
  "2,7,9,4,4 --step 36",
  `${Array(12).fill(3)} --step hit:20`,
  "2,7,9,4,4 --step 36 --view graph",
  `${Array(60).fill(3)} --step 5000 --view graph`,
  "2,7,9,4,4 --step 20 --solution table",
  "2,7,9,4,4 --step 36 --mode compare",
].map((flags) => `${flags} --panels piles,tree,legend,narration,counters,code,stack,cache`);
