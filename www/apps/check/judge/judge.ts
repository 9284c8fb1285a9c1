// Runs a loaded solution on inputs of growing size, and explains the first failure.

import type { Game } from "../game.ts";
import { CRASH } from "../sandbox/protocol.ts";
import { type Diagnosis, diagnose } from "./diagnose.ts";
import { EXAMPLES, largeInputs, shortcuts, smallInputs } from "./inputs.ts";
import { shrink } from "./shrink.ts";
import { type Attempt, grade, type Trial } from "./trial.ts";

const SHRINK_MILLISECONDS = 15_000;
const MOST_SUSPECTS = 20;

/** Each has the trial that is most worth showing. */
export type Judgement = { trial: Trial } & (
  | { verdict: "passed"; count: number }
  | { verdict: "slow"; mostPilesPassed: number }
  | { verdict: "state"; after: number[] | undefined }
  | { verdict: "wrong" | "error"; isMinimal: boolean; diagnosis: Diagnosis | undefined }
);

/** @param share how much of this stage is done, if that is known */
export type OnProgress = (stage: string, share?: number) => void;

/** @param extra inputs to try once the small ones have passed */
export async function judge(
  attempt: Attempt,
  game: Game,
  extra: number[][],
  onProgress: OnProgress,
): Promise<Judgement> {
  const stages: [string, number[][]][] = [
    ["Running the examples", EXAMPLES],
    ["Running small inputs", smallInputs()],
    ["Running your input", extra],
    ["Running large inputs", largeInputs()],
  ];
  const passed: Trial[] = [];
  for (const [stage, inputs] of stages) {
    for (const [index, piles] of inputs.entries()) {
      onProgress(stage, index / inputs.length);
      const trial = await attempt(piles, { isHeard: true });
      if (grade(trial) === "passed") {
        passed.push(trial);
        continue;
      }
      onProgress("Looking for the smallest failing input");
      const earlier = passed.map((success) => success.piles);
      return explain(trial, earlier, attempt, game);
    }
  }
  const trial = passed.find(({ printed }) => printed) ?? (passed[0] as Trial);
  return { verdict: "passed", trial, count: passed.length };
}

async function explain(
  failure: Trial,
  earlier: number[][],
  attempt: Attempt,
  game: Game,
): Promise<Judgement> {
  const alone =
    grade(failure) === "slow"
      ? failure
      : await attempt(failure.piles, { isAlone: true, isHeard: true });
  const verdict = grade(alone);
  if (verdict === "slow") {
    const mostPilesPassed = Math.max(0, ...earlier.map((piles) => piles.length));
    return { verdict, trial: alone, mostPilesPassed };
  }
  if (verdict === "passed") return blameEarlierInput(failure, earlier, attempt);
  // Every further crash would cost a new worker.
  if (alone.outcome.kind === "error" && alone.outcome.name === CRASH) {
    return { verdict, trial: alone, isMinimal: false, diagnosis: undefined };
  }
  const { trial, isMinimal } = await minimize(alone, attempt);
  return { verdict, trial, isMinimal, diagnosis: await diagnose(trial, attempt, game) };
}

/** Looks for one input that is enough to spoil the next. */
async function blameEarlierInput(
  failure: Trial,
  earlier: number[][],
  attempt: Attempt,
): Promise<Judgement> {
  for (const after of new Set([...earlier.slice(0, 2), ...earlier.slice(-MOST_SUSPECTS)])) {
    await attempt(after, { isAlone: true });
    const trial = await attempt(failure.piles, { isHeard: true });
    if (grade(trial) !== "passed") return { verdict: "state", trial, after };
  }
  return { verdict: "state", trial: failure, after: undefined };
}

/** Keeps to failures of the same kind, so that a wrong answer does not turn into a crash. */
async function minimize(failure: Trial, attempt: Attempt) {
  const isAlike = (trial: Trial) =>
    grade(trial) !== "passed" && trial.outcome.kind === failure.outcome.kind;
  const start = performance.now();
  const { piles, isMinimal } = await shrink(failure.piles, shortcuts(), async (candidate) => {
    if (performance.now() - start > SHRINK_MILLISECONDS) return undefined;
    const trial = await attempt(candidate, { isAlone: true });
    return grade(trial) === "slow" ? undefined : isAlike(trial);
  });
  const trial = await attempt(piles, { isAlone: true, isHeard: true });
  // Code that draws random numbers may not fail twice.
  return isAlike(trial) ? { trial, isMinimal } : { trial: failure, isMinimal: false };
}
