import type { Step } from "../core/types.ts";
import type { LoadedRun } from "./loaded-run.ts";

/** An address that says what the step is, such as `update:1.2`. */
export function stepName(run: LoadedRun, step: Step): string {
  const { kind, path, x } = step;
  if (run.isTable) return nameInTable(run, step);
  if (kind === "crash" || (kind === "return" && path.length === 0)) return "end";
  if (kind === "return" && step.source === "cache") return `hit:${step.hits}`;
  return `${kind}:${(x ? [...path, x] : path).join(".")}`;
}

/** No path leads to a cell that no game reaches, so its updates have only their number. */
function nameInTable(run: LoadedRun, { index, i, m, x }: Step): string {
  if (x === null) return `cell:${i}.${m}`;
  const path = run.panels.cellPath(i, m);
  return path ? `update:${[...path, x].join(".")}` : String(index);
}
