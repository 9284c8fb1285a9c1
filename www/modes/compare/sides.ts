// The two runs that Compare shows, at matching steps. It knows nothing of the DOM.

import type { Algorithm, Step } from "../../core/types.ts";
import { LoadedRun } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";

export interface Side {
  title: string;
  run: LoadedRun;
  step: Step;
}

export type Sides = [bruteForce: Side, memo: Side];

export const TITLES: Record<Algorithm, string> = {
  "brute-force": "Brute force",
  memo: "With a cache",
};

/** The same piles under the other algorithm. Its owner releases it. */
export function twinOf({ settings }: LoadedRun): LoadedRun {
  const algorithm = settings.algorithm === "memo" ? "brute-force" : "memo";
  return new LoadedRun({ ...settings, algorithm });
}

/** `run` at `step`, and its twin on the same call, or on the hit that cuts that call off. */
export function sidesOf(run: LoadedRun, step: Step, twin: LoadedRun): Sides {
  const side = (run: LoadedRun, step: Step): Side => ({
    title: TITLES[run.settings.algorithm],
    run,
    step,
  });
  const own = side(run, step);
  const other = side(twin, twin.engine.step(twin.engine.nearest(run.engine, step.index)));
  return run.settings.algorithm === "memo" ? [other, own] : [own, other];
}

/** Lends a session's two sides to `use`, as for a figure. Null if the session has no run. */
export function withSides<T>(session: Session, use: (sides: Sides) => T): T | null {
  const { run, current } = session.settle();
  if (!run || !current) return null;
  const twin = twinOf(run);
  try {
    return use(sidesOf(run, current, twin));
  } finally {
    twin.release();
  }
}
