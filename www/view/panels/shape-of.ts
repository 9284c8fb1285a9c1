import { perObject } from "../../core/per-object.ts";
import type { GridShape } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";

/** The grid of a run's states, which its panels share. */
export const shapeOf: (run: Run) => GridShape = perObject((run) => run.panels.gridShape());
