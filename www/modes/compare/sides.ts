// The two runs that Compare shows, at matching steps. It knows nothing of the DOM.

import type { Algorithm, Step } from "../../core/types.ts";
import { type Count, wasm } from "../../core/wasm.ts";
import { LoadedRun } from "../../state/loaded-run.ts";

export interface Side {
  title: string;
  run: LoadedRun;
  step: Step;
  calls: Count;
  /** Against the other side so far, which may still be inside the subtree of a hit. */
  saved?: Count;
}

export type Sides = [bruteForce: Side, memo: Side];

export const TITLES: Record<Algorithm, string> = {
  "brute-force": "Brute force",
  memo: "With a cache",
};

/** The same piles under the other algorithm. Its owner releases it. */
export function otherRunOf({ settings }: LoadedRun): LoadedRun {
  const algorithm = settings.algorithm === "memo" ? "brute-force" : "memo";
  return new LoadedRun({ ...settings, algorithm });
}

/** `run` at `step`, and `otherRun` on the same call, or on the hit that cuts that call off. */
export function sidesOf(run: LoadedRun, step: Step, otherRun: LoadedRun): Sides {
  const side = (run: LoadedRun, step: Step): Side => ({
    title: TITLES[run.settings.algorithm],
    run,
    step,
    calls: wasm().count(step.calls),
  });
  const own = side(run, step);
  const match = side(otherRun, otherRun.step(otherRun.nearest(run, step.index)));
  const [bruteForce, memo] = run.settings.algorithm === "memo" ? [match, own] : [own, match];
  // Its counts are not those of minimax. The other side has no room to say so.
  if (run.settings.solution === "suffix") bruteForce.title += " with suffix sums";
  return [bruteForce, { ...memo, saved: wasm().count(bruteForce.step.calls - memo.step.calls) }];
}

/** A wrong key saves calls, and would look like a gain if its answer went unsaid. */
export function cachedAnswer(sides: Sides): string {
  const [right, cached] = sides.map(({ run }) => run.totals.value);
  const answer =
    cached === right ? `happens to give the right ${right}` : `gives ${cached}, not ${right}`;
  return `The cached search ${answer}`;
}
