import type { Step } from "../../core/types.ts";
import { hasCall, type LoadedRun } from "../../state/loaded-run.ts";
import type { Settings } from "../../state/settings.ts";

export const OUTSIDE_ROOT = "Outside this subtree. ";

/** Whether `path` is in the subtree of `root`, or is that call itself. */
export function isUnder(root: string, path: string): boolean {
  return !root || `${path}.`.startsWith(`${root}.`);
}

/** Whether a step's words are about a call that `root` keeps out of the tree. */
export function isOutsideRoot(
  { root, view, panels }: Settings,
  run: LoadedRun,
  step: Step,
): boolean {
  const drawsSubtree =
    root && view === "tree" && !run.isTable && (panels?.includes("tree") ?? true);
  if (!drawsSubtree || isUnder(root, step.path.join("."))) return false;
  // For a path that the run lacks, another subtree is drawn, under a notice.
  return hasCall(run, root);
}
