import type { Step } from "../core/types.ts";
import type { LoadedRun } from "./loaded-run.ts";

/**
 * An address that says what the step is, such as `update:1.2`. A table's updates have only their
 * number, as no path leads to most of its cells.
 */
export function stepName(run: LoadedRun, step: Step): string {
  const { kind, path, x } = step;
  if (run.isTable) return kind === "return" ? `cell:${step.i}.${step.m}` : String(step.index);
  if (kind === "crash" || (kind === "return" && path.length === 0)) return "end";
  if (kind === "return" && step.source === "cache") return `hit:${step.hits}`;
  return `${kind}:${(x ? [...path, x] : path).join(".")}`;
}
