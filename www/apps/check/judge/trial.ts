import type { Returned, Timeout } from "../sandbox/protocol.ts";

/** One call of the user's function. */
export interface Trial {
  piles: number[];
  expected: number;
  outcome: Returned | Timeout;
  printed: string;
}

export interface TrialOptions {
  /** Loads the file anew first, so that no earlier input can matter. */
  reloadsFile?: boolean;
  /** Notes whether the code reads past the last pile. */
  tracksReads?: boolean;
  /** Keeps what the code prints. */
  capturesOutput?: boolean;
}

export type RunTrial = (piles: number[], options: TrialOptions) => Promise<Trial>;

export function grade({ outcome, expected }: Trial): "passed" | "wrong" | "error" | "slow" {
  if (outcome.kind === "timeout") return "slow";
  if (outcome.kind === "error") return "error";
  return answerOf(outcome) === expected ? "passed" : "wrong";
}

export function answerOf(outcome: Trial["outcome"]): number | undefined {
  return outcome.kind === "number" ? outcome.value : undefined;
}
