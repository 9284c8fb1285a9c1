// Names the likely cause of a failure, from what the code does and never from its text.

import type { Mistake } from "../../../core/types.ts";
import type { Game } from "../game.ts";
import { probes } from "./inputs.ts";
import { type Attempt, answerOf, grade, type Trial } from "./trial.ts";

/** Slips that answer the wrong question, and so have no run to step through. */
const MISREADINGS = {
  greedy: (game: Game, piles: number[]) => game.greedy(piles),
  "bob-score": (game: Game, piles: number[]) => game.solve(piles).bob,
  "score-difference": (game: Game, piles: number[]) => {
    const { alice, bob } = game.solve(piles);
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

/** `no-bounds-check` stands for `index-off-by-one` too: from outside, they look alike. */
export type Cause = keyof typeof MISREADINGS | (typeof WRONG_RULES)[number] | "no-bounds-check";

export interface Diagnosis {
  cause: Cause;
  /** The number of inputs on which the code did what this cause would do. */
  evidence: number;
}

export function hasRun(cause: Cause): cause is Cause & Mistake {
  return !(cause in MISREADINGS);
}

export async function diagnose(
  failure: Trial,
  attempt: Attempt,
  game: Game,
): Promise<Diagnosis | undefined> {
  const returnsNumber = failure.outcome.kind === "number";
  return returnsNumber ? matchAnswers(failure, attempt, game) : matchOverrun(failure, attempt);
}

/** The one cause, if there is just one, that gives the code's answer on every probe. */
async function matchAnswers(failure: Trial, attempt: Attempt, game: Game) {
  const explains = (cause: Cause, { piles, outcome }: Trial) =>
    answerOf(outcome) ===
    (hasRun(cause) ? game.answerWith(cause, piles) : MISREADINGS[cause](game, piles));
  let causes = [...WRONG_RULES, ...Object.keys(MISREADINGS)] as Cause[];
  causes = causes.filter((cause) => explains(cause, failure));
  const inputs = probes();
  for (const piles of inputs) {
    if (causes.length === 0) break;
    const trial = await attempt(piles, { isAlone: true });
    causes = causes.filter((cause) => explains(cause, trial));
  }
  const [cause, rival] = causes;
  return cause && !rival ? { cause, evidence: inputs.length } : undefined;
}

/** An IndexError, a NaN or endless recursion has many causes, so the read itself must be seen. */
async function matchOverrun(failure: Trial, attempt: Attempt): Promise<Diagnosis | undefined> {
  const inputs = [failure.piles, ...probes()];
  let evidence = 0;
  for (const piles of inputs) {
    const trial = await attempt(piles, { isAlone: true, isWatched: true });
    if (grade(trial) === "passed") continue;
    const { outcome } = trial;
    if (outcome.kind === "timeout" || outcome.kind === "nothing") return undefined;
    if (!outcome.hasReadPastEnd) return undefined;
    evidence++;
  }
  return 2 * evidence > inputs.length ? { cause: "no-bounds-check", evidence } : undefined;
}
