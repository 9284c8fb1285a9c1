// Records the runs that a report draws, and has the wasm read them.

import { checkWasm, type Findings, type Recording } from "../../../core/check-wasm.ts";
import type { CodeError, Recorded, RecordingOptions, Timeout } from "../sandbox/protocol.ts";
import { EXAMPLES, studyInputs } from "./inputs.ts";
import { answerOf, grade, type Trial } from "./trial.ts";

/** Enough for the taught solution on 100 piles. A bottom-up table takes more events than that. */
export const LIMITS: RecordingOptions = { calls: 100_000, events: 400_000, depth: 1_100 };

/** Loads the file anew, instrumented, and runs it on these piles. */
export type RecordRun = (piles: number[], leaf?: number) => Promise<Recorded | CodeError | Timeout>;

export interface RecordedRun {
  piles: number[];
  recording: Recording;
  findings: Findings;
  /** It gave a wrong answer, or raised an error. */
  hasFailed: boolean;
  /** The most entries that its `lru_cache` keeps. */
  cacheLimit: number | undefined;
}

/**
 * For each trial its run, unless that has nothing to draw or cannot be repeated.
 * @param seeksFault whether a run that fails gets its first wrong call marked
 */
export async function recordRuns(
  trials: Trial[],
  record: RecordRun,
  seeksFault: boolean,
): Promise<(RecordedRun | undefined)[]> {
  const logs: string[] = [];
  for (const piles of studyInputs()) {
    const probe = await record(piles);
    if (probe.kind !== "recorded") break;
    logs.push(probe.log);
  }
  const study = new (checkWasm().Study)(logs, trials.some(isFailure));
  const runs: (RecordedRun | undefined)[] = [];
  for (const trial of trials) {
    const { piles } = trial;
    const recorded = await record(piles);
    const isUsable = recorded.kind === "recorded" && isRepeat(recorded, trial);
    const hasFailed = isFailure(trial);
    const recording = isUsable ? study.run(recorded.log, hasFailed && seeksFault) : undefined;
    const cacheLimit = (isUsable && recorded.cacheLimit) || undefined;
    runs.push(
      recording && { piles, recording, findings: recording.findings(), hasFailed, cacheLimit },
    );
  }
  study.free();
  return runs;
}

function isFailure(trial: Trial): boolean {
  return ["wrong", "error"].includes(grade(trial));
}

/**
 * Code that forgets Alice's stones gives 0 at every call, and so does code that never raises its
 * best. Only the first passes up a value that is planted in its leaves.
 */
export async function passesLeavesUp(record: RecordRun): Promise<boolean> {
  const leaf = 7;
  const recorded = await record(EXAMPLES[0] ?? [], leaf);
  return recorded.kind === "recorded" && !!recorded.outcome && answerOf(recorded.outcome) === leaf;
}

/** Code that draws random numbers may run differently, and its picture would then mislead. */
function isRepeat({ outcome }: Recorded, trial: Trial): boolean {
  if (!outcome || trial.outcome.kind === "timeout") return true;
  return outcome.kind === trial.outcome.kind && answerOf(outcome) === answerOf(trial.outcome);
}
