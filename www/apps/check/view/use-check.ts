import { useRef, useState } from "preact/hooks";
import type { AnswersReport } from "../judge/answers.ts";
import type { OnProgress } from "../judge/judge.ts";
import type { Choice } from "../languages.ts";
import type { Report } from "../run.ts";

export type CheckState =
  | { phase: "idle" }
  | { phase: "stopped" }
  | { phase: "running"; stage: string; share?: number | undefined }
  | { phase: "failed"; message: string }
  | { phase: "done"; report: Report | AnswersReport; typed: string };

type Task = (signal: AbortSignal, onProgress: OnProgress) => Promise<Report> | AnswersReport;

export interface CheckControls {
  state: CheckState;
  /**
   * Replaces any check of this language that is running.
   * @param typed all the text that the verdict depends on
   */
  start(typed: string, task: Task): void;
  stop(): void;
}

/** Each language has a check of its own, which goes on while another is shown. */
export function useCheck(language: Choice): CheckControls {
  const [states, setStates] = useState<Partial<Record<Choice, CheckState>>>({});
  const { current: running } = useRef(new Map<Choice, AbortController>());
  const show = (state: CheckState): void => setStates((old) => ({ ...old, [language]: state }));

  function settle(state: CheckState): void {
    running.get(language)?.abort();
    running.delete(language);
    show(state);
  }

  async function start(typed: string, task: Task): Promise<void> {
    settle({ phase: "running", stage: "Starting" });
    const controller = new AbortController();
    const { signal } = controller;
    running.set(language, controller);
    try {
      const report = await task(signal, (stage, share) => {
        if (!signal.aborted) show({ phase: "running", stage, share });
      });
      signal.throwIfAborted();
      settle({ phase: "done", report, typed });
    } catch (error) {
      if (!signal.aborted) settle({ phase: "failed", message: (error as Error).message });
    }
  }

  return {
    state: states[language] ?? { phase: "idle" },
    start,
    stop: () => running.has(language) && settle({ phase: "stopped" }),
  };
}
