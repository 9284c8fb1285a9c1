// Looks for a pattern in the code's answers, by running it. Its text is never inspected.

import type { Fault } from "../../../core/check-wasm.ts";
import type { Mistake } from "../../../core/types.ts";
import type { Solver } from "../game.ts";
import type { Overrun } from "../sandbox/protocol.ts";
import { probes } from "./inputs.ts";
import { answerOf, grade, type RunTrial, type Trial } from "./trial.ts";

const onReordered =
  (reorder: (piles: number[]) => number[]) =>
  (solver: Solver, piles: number[]): number =>
    solver.solve(reorder([...piles])).alice;

/** The right answers to another row. A recorded run would blame the first call that reads it. */
const REORDERINGS = {
  "reversed-piles": onReordered((piles) => piles.reverse()),
  "ascending-piles": onReordered((piles) => piles.sort((a, b) => a - b)),
  "descending-piles": onReordered((piles) => piles.sort((a, b) => b - a)),
  "text-sorted-piles": onReordered((piles) => piles.sort()),
};

/** Answers to another question than Alice's best score. They can be told from the answers alone. */
const QUANTITIES = {
  greedy: (solver: Solver, piles: number[]) => solver.greedy(piles),
  "bob-score": (solver: Solver, piles: number[]) => solver.solve(piles).bob,
  "score-difference": (solver: Solver, piles: number[]) => {
    const { alice, bob } = solver.solve(piles);
    return alice - bob;
  },
  "all-piles": (_: Solver, piles: number[]) => piles.reduce((sum, pile) => sum + pile),
  zero: () => 0,
  ...REORDERINGS,
};

/** Many slips give the same answers as one of these, so only a recorded run can confirm it. */
const RULES = [
  "forgot-total",
  "total-for-bob",
  "min-starts-at-zero",
  "bob-maximizes",
  "range-too-short",
  "m-equals-x",
  "key-without-m",
  "key-without-player",
] as const satisfies Mistake[];

export type Quantity = keyof typeof QUANTITIES;
export type Rule = (typeof RULES)[number];
/** `no-bounds-check` stands for `index-off-by-one` too: both read past the last pile. */
export type Pattern = Quantity | Rule | "no-bounds-check";

const WRONG_QUESTIONS: Pattern[] = [
  "greedy",
  "bob-score",
  "score-difference",
  ...(Object.keys(REORDERINGS) as Quantity[]),
];

const PATTERNS: Pattern[] = [
  ...RULES,
  ...(Object.keys(QUANTITIES) as Quantity[]),
  "no-bounds-check",
];

/** For code that runs elsewhere. Only JavaScript sorts numbers as text, and it runs here. */
export const ANSWER_PATTERNS = PATTERNS.filter((pattern) => pattern !== "text-sorted-piles");

export interface Diagnosis {
  patterns: Pattern[];
  /** The number of inputs on which the code followed them. */
  evidence: number;
  /** With `no-bounds-check`, where the failing input shows it. */
  overrun?: Overrun | undefined;
}

export function isQuantity(pattern: Pattern): pattern is Quantity {
  return pattern in QUANTITIES;
}

export function isReordering(pattern: Pattern): boolean {
  return pattern in REORDERINGS;
}

/** A classic mistake needs both the answers and the recorded run to agree with it. */
export function namedMistake(
  { patterns }: Diagnosis,
  fault: Fault | undefined,
): Pattern | undefined {
  const isSeen = (pattern: Pattern): boolean =>
    pattern === "no-bounds-check" || !!fault?.mistakes.includes(pattern);
  return patterns.find(isSeen) ?? patterns.find((pattern) => WRONG_QUESTIONS.includes(pattern));
}

export function answerWith(pattern: Pattern, piles: number[], solver: Solver): number | null {
  return isQuantity(pattern)
    ? QUANTITIES[pattern](solver, piles)
    : solver.answerWith(pattern, piles);
}

export function explains(pattern: Pattern, { piles, outcome }: Trial, solver: Solver): boolean {
  return answerOf(outcome) === answerWith(pattern, piles, solver);
}

export async function diagnose(
  failure: Trial,
  runTrial: RunTrial,
  solver: Solver,
): Promise<Diagnosis> {
  const returnsNumber = failure.outcome.kind === "number";
  return returnsNumber ? matchAnswers(failure, runTrial, solver) : matchOverrun(failure, runTrial);
}

/** The patterns that give the code's answer on every probe. */
async function matchAnswers(
  failure: Trial,
  runTrial: RunTrial,
  solver: Solver,
): Promise<Diagnosis> {
  let patterns = PATTERNS.filter((pattern) => explains(pattern, failure, solver));
  const inputs = probes();
  for (const piles of inputs) {
    if (patterns.length === 0) break;
    const trial = await runTrial(piles, { reloadsFile: true });
    patterns = patterns.filter((pattern) => explains(pattern, trial, solver));
  }
  return { patterns, evidence: inputs.length };
}

/** An IndexError, a NaN or endless recursion has many causes, so this looks for the bad read. */
async function matchOverrun(failure: Trial, runTrial: RunTrial): Promise<Diagnosis> {
  const inputs = [failure.piles, ...probes()];
  const overruns: Overrun[] = [];
  for (const piles of inputs) {
    const trial = await runTrial(piles, { reloadsFile: true, tracksReads: true });
    if (grade(trial) === "passed") continue;
    const { outcome } = trial;
    const overrun = outcome.kind !== "timeout" && outcome.kind !== "nothing" && outcome.overrun;
    if (!overrun) return { patterns: [], evidence: 0 };
    overruns.push(overrun);
  }
  const evidence = overruns.length;
  if (2 * evidence <= inputs.length) return { patterns: [], evidence };
  return { patterns: ["no-bounds-check"], evidence, overrun: overruns[0] };
}
