import type { Detail } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import type { Settings } from "../../state/settings.ts";

/** A call's detail, without the neighbours that `root` and `depth` keep out of the tree. */
export function detailOf(run: Run, path: string, { root, depth, view }: Settings): Detail | null {
  const detail = run.panels.detail(path);
  if (!detail || view !== "tree") return detail ?? null;
  if (detail.path === root) detail.caller = detail.previous = detail.next = undefined;
  if (depth !== null && level(detail.path) >= level(root) + depth) detail.firstChild = undefined;
  return detail;
}

function level(path: string): number {
  return path ? path.split(".").length : 0;
}
