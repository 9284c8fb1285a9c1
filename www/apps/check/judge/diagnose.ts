// Names the likely cause of a failure, by running the code. Its text is never inspected.

import type { Mistake } from "../../../core/types.ts";
import type { Solver } from "../game.ts";
import { probes } from "./inputs.ts";
import { answerOf, grade, type RunTrial, type Trial } from "./trial.ts";

/** Mistakes that compute something else than Alice's best score. Explore has no run for them. */
const WRONG_QUANTITIES = {
  greedy: (solver: Solver, piles: number[]) => solver.greedy(piles),
  "bob-score": (solver: Solver, piles: number[]) => solver.solve(piles).bob,
  "score-difference": (solver: Solver, piles: number[]) => {
    const { alice, bob } = solver.solve(piles);
    return alice - bob;
  },
};

const WRONG_RULES = [
  "forgot-total",
  "total-for-bob",
  "min-starts-at-zero",
  "bob-maximizes",
  "range-too-short",
  "m-equals-x",
  "key-without-m",
  "key-without-player",
] as const satisfies Mistake[];

/** `no-bounds-check` stands for `index-off-by-one` too: both read past the last pile. */
export type Cause =
  keyof typeof WRONG_QUANTITIES | (typeof WRONG_RULES)[number] | "no-bounds-check";

export interface Diagnosis {
  cause: Cause;
  /** The number of inputs on which the code did what this cause would do. */
  evidence: number;
}

export function hasRun(cause: Cause): cause is Cause & Mistake {
  return !(cause in WRONG_QUANTITIES);
}

export async function diagnose(
  failure: Trial,
  runTrial: RunTrial,
  solver: Solver,
): Promise<Diagnosis | undefined> {
  const returnsNumber = failure.outcome.kind === "number";
  return returnsNumber ? matchAnswers(failure, runTrial, solver) : matchOverrun(failure, runTrial);
}

/** The one cause, if there is just one, that gives the code's answer on every probe. */
async function matchAnswers(
  failure: Trial,
  runTrial: RunTrial,
  solver: Solver,
): Promise<Diagnosis | undefined> {
  const explains = (cause: Cause, { piles, outcome }: Trial) =>
    answerOf(outcome) ===
    (hasRun(cause) ? solver.answerWith(cause, piles) : WRONG_QUANTITIES[cause](solver, piles));
  let causes = [...WRONG_RULES, ...Object.keys(WRONG_QUANTITIES)] as Cause[];
  causes = causes.filter((cause) => explains(cause, failure));
  const inputs = probes();
  for (const piles of inputs) {
    if (causes.length === 0) break;
    const trial = await runTrial(piles, { reloadsFile: true });
    causes = causes.filter((cause) => explains(cause, trial));
  }
  const [cause, another] = causes;
  return cause && !another ? { cause, evidence: inputs.length } : undefined;
}

/** An IndexError, a NaN or endless recursion has many causes, so this looks for the bad read. */
async function matchOverrun(failure: Trial, runTrial: RunTrial): Promise<Diagnosis | undefined> {
  const inputs = [failure.piles, ...probes()];
  let evidence = 0;
  for (const piles of inputs) {
    const trial = await runTrial(piles, { reloadsFile: true, tracksReads: true });
    if (grade(trial) === "passed") continue;
    const { outcome } = trial;
    if (outcome.kind === "timeout" || outcome.kind === "nothing") return undefined;
    if (!outcome.hasReadPastEnd) return undefined;
    evidence++;
  }
  return 2 * evidence > inputs.length ? { cause: "no-bounds-check", evidence } : undefined;
}
