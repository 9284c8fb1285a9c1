// Runs a loaded solution on inputs of growing size, and explains the first failure.

import type { Solver } from "../game.ts";
import { CRASH } from "../sandbox/protocol.ts";
import { type Diagnosis, diagnose } from "./diagnose.ts";
import { EXAMPLES, largeInputs, probes, shrinkStarts, smallInputs } from "./inputs.ts";
import { shrink } from "./shrink.ts";
import { grade, type RunTrial, type Trial } from "./trial.ts";

const SHRINK_MILLISECONDS = 15_000;
const MOST_EARLIER_INPUTS = 20;
/** Alice takes this many at once, so they are often a special case, or overrun a table. */
const MOST_SHORT_PILES = 2;

/** The verdict, with the trial that the report shows. */
export type Judgement = { trial: Trial } & (
  | { verdict: "passed"; count: number }
  | { verdict: "slow"; mostPilesPassed: number }
  | { verdict: "state"; after: number[] | undefined }
  | {
      verdict: "wrong" | "error";
      isMinimal: boolean;
      diagnosis: Diagnosis | undefined;
      /** If it fails only on the shortest rows, the number of longer ones that it passed. */
      longerPassed?: number | undefined;
    }
);

/** @param share how much of this stage is done, if that is known */
export type OnProgress = (stage: string, share?: number) => void;

/** @param extra inputs to try once the small ones have passed */
export async function judge(
  runTrial: RunTrial,
  solver: Solver,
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
      const trial = await runTrial(piles, { capturesOutput: true });
      if (grade(trial) === "passed") {
        passed.push(trial);
        continue;
      }
      onProgress("Looking for the smallest failing input");
      const earlier = passed.map((success) => success.piles);
      return explain(trial, earlier, runTrial, solver);
    }
  }
  const trial = passed.find(({ printed }) => printed) ?? (passed[0] as Trial);
  return { verdict: "passed", trial, count: passed.length };
}

async function explain(
  failure: Trial,
  earlier: number[][],
  runTrial: RunTrial,
  solver: Solver,
): Promise<Judgement> {
  const alone =
    grade(failure) === "slow"
      ? failure
      : await runTrial(failure.piles, { reloadsFile: true, capturesOutput: true });
  const verdict = grade(alone);
  if (verdict === "slow") {
    const mostPilesPassed = Math.max(0, ...earlier.map((piles) => piles.length));
    return { verdict, trial: alone, mostPilesPassed };
  }
  if (verdict === "passed") return findInterferingInput(failure, earlier, runTrial);
  // Every further crash would cost a new worker.
  if (alone.outcome.kind === "error" && alone.outcome.name === CRASH) {
    return { verdict, trial: alone, isMinimal: false, diagnosis: undefined };
  }
  const { trial, isMinimal } = await minimize(alone, runTrial);
  const diagnosis = await diagnose(trial, runTrial, solver);
  const isShort = failure.piles.length <= MOST_SHORT_PILES;
  const longerPassed = isShort ? await passLonger(runTrial) : undefined;
  return { verdict, trial, isMinimal, diagnosis, longerPassed };
}

/** How many longer inputs there are, if they all pass. None is too long for brute force. */
async function passLonger(runTrial: RunTrial): Promise<number | undefined> {
  const inputs = [...smallInputs(), ...probes()].filter(({ length }) => length > MOST_SHORT_PILES);
  for (const piles of inputs) {
    if (grade(await runTrial(piles, { reloadsFile: true })) !== "passed") return undefined;
  }
  return inputs.length;
}

/** Looks for one earlier input after which the failing input fails again. */
async function findInterferingInput(
  failure: Trial,
  earlier: number[][],
  runTrial: RunTrial,
): Promise<Judgement> {
  for (const after of new Set([...earlier.slice(0, 2), ...earlier.slice(-MOST_EARLIER_INPUTS)])) {
    await runTrial(after, { reloadsFile: true });
    const trial = await runTrial(failure.piles, { capturesOutput: true });
    if (grade(trial) !== "passed") return { verdict: "state", trial, after };
  }
  return { verdict: "state", trial: failure, after: undefined };
}

/** Keeps to failures of the same kind, so that a wrong answer does not turn into a crash. */
async function minimize(
  failure: Trial,
  runTrial: RunTrial,
): Promise<{ trial: Trial; isMinimal: boolean }> {
  const isAlike = (trial: Trial) =>
    grade(trial) !== "passed" && trial.outcome.kind === failure.outcome.kind;
  const start = performance.now();
  const { piles, isMinimal } = await shrink(failure.piles, shrinkStarts(), async (smaller) => {
    if (performance.now() - start > SHRINK_MILLISECONDS) return undefined;
    const trial = await runTrial(smaller, { reloadsFile: true });
    return grade(trial) === "slow" ? undefined : isAlike(trial);
  });
  const trial = await runTrial(piles, { reloadsFile: true, capturesOutput: true });
  // Code that draws random numbers may not fail twice.
  return isAlike(trial) ? { trial, isMinimal } : { trial: failure, isMinimal: false };
}
