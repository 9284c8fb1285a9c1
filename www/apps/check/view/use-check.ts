import { useRef, useState } from "preact/hooks";
import type { Solver } from "../game.ts";
import { type Report, runCheck, type Submission } from "../run.ts";

export type CheckState =
  | { phase: "idle" }
  | { phase: "stopped" }
  | { phase: "running"; stage: string; share?: number | undefined }
  | { phase: "failed"; message: string }
  | { phase: "done"; report: Report };

export interface CheckControls {
  state: CheckState;
  /** Replaces any check that is running. */
  start(submission: Submission): void;
  stop(): void;
  reset(): void;
}

export function useCheck(solver: Solver, onErrorLine: (line: number) => void): CheckControls {
  const [state, setState] = useState<CheckState>({ phase: "idle" });
  const running = useRef<AbortController | undefined>(undefined);

  function settle(next: CheckState): void {
    running.current?.abort();
    running.current = undefined;
    setState(next);
  }

  async function start(submission: Submission): Promise<void> {
    settle({ phase: "running", stage: "Starting" });
    running.current = new AbortController();
    const { signal } = running.current;
    try {
      const report = await runCheck(submission, solver, signal, (stage, share) => {
        if (!signal.aborted) setState({ phase: "running", stage, share });
      });
      signal.throwIfAborted();
      settle({ phase: "done", report });
      const outcome = "failure" in report ? report.failure : report.judgement.trial.outcome;
      if (outcome.kind === "error" && outcome.line) onErrorLine(outcome.line);
    } catch (error) {
      if (!signal.aborted) settle({ phase: "failed", message: (error as Error).message });
    }
  }

  return {
    state,
    start,
    stop: () => running.current && settle({ phase: "stopped" }),
    reset: () => settle({ phase: "idle" }),
  };
}
