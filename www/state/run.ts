import type { Step, Totals } from "../core/types.ts";
import type { Calls, Panels, Status } from "../core/wasm.ts";

type GridMethod = "gridShape" | "gridCells" | "gridStep" | "mapFill" | "mapMarks";

/** What stepping, the tree and the table need of a run: ours, or one of a learner's code. */
export interface Run {
  readonly isTable: boolean;
  readonly totals: Pick<Totals, "hits">;
  /** Its tree of calls, with the jumps and the drawings. Ask `isTable` first. */
  readonly calls: Calls;
  readonly panels: Pick<Panels, "detail" | "skip" | GridMethod> & {
    status(index: bigint, hide: string): Pick<Status, "index" | "last" | "solved">;
  };
  step(index: bigint): Pick<Step, "index" | "path">;
  /** The step at an address, or the nearest. */
  resolve(address: string): bigint;
  release(): void;
}

export type StepOf<R extends Run> = ReturnType<R["step"]>;
export type StatusOf<R extends Run> = ReturnType<R["panels"]["status"]>;
