import { useLayoutEffect } from "preact/hooks";
import type { Question } from "../../core/wasm.ts";
import { type LoadedRun, type RunSettings, sameRun } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";
import type { View } from "../../view/panels/view.ts";
import { useStateOf } from "../../view/ui/use-session.ts";

export interface Asked {
  question: Question;
  /** The wrong choices made so far, the latest first. */
  misses: number[];
}

export interface Quiz {
  asked: Asked | null;
  /** For each question answered or given up, whether its first answer was right. */
  marks: ReadonlyMap<bigint, boolean>;
  /** Whether a right answer has led to this step. */
  wasRight: boolean;
  /** One step on, unless a question comes first. */
  next(): void;
  answer(choice: number): void;
  /** Gives up, and shows the step. */
  reveal(): void;
  close(): void;
}

interface Score {
  of: RunSettings;
  marks: Map<bigint, boolean>;
  seen: Set<bigint>;
}

/** Kept with the session: a visit to another mode sets a mistake aside, and so replaces the run. */
const scores = new WeakMap<Session, Score>();

function scoreOf(session: Session, { settings }: LoadedRun): Score {
  const kept = scores.get(session);
  if (kept && sameRun(kept.of, settings)) return kept;
  const fresh: Score = { of: settings, marks: new Map(), seen: new Set() };
  scores.set(session, fresh);
  return fresh;
}

export function useQuiz({ session, run, step, go }: View, isOn: boolean): Quiz {
  // A question belongs to one visit of its step, so any move or new run takes it away.
  const [held, hold] = useStateOf<{ at: unknown; asked: Asked } | null>(isOn, null);
  const { marks, seen } = scoreOf(session, run);
  const [reward, setReward] = useStateOf<unknown>(run, null);
  const asked = held?.at === step ? held.asked : null;
  if (isOn) seen.add(step.index);

  /** A question counts once, and not at all if the step that answers it was seen before. */
  const mark = (isRight: boolean): void => {
    if (!marks.has(step.index) && !seen.has(step.index + 1n)) marks.set(step.index, isRight);
  };

  /** Reads the session afresh, as several keys may come between two draws. */
  const ask = (): boolean => {
    const { current, last } = session.state;
    const { index } = session;
    const question = isOn && index < last && session.state.run?.panels.question(index);
    if (!question) return false;
    const misses = held?.at === current ? held.asked.misses : [];
    hold({ at: current, asked: { question, misses } });
    return true;
  };
  useLayoutEffect(() => {
    session.auto.holds = isOn ? () => asked !== null || ask() : null;
    return () => {
      session.auto.holds = null;
    };
  });

  const goOn = (): void => {
    const { isPlaying } = session.auto;
    go(step.index + 1n);
    // Started afresh, so that the answer's step shows for a whole beat.
    if (isPlaying && session.index < session.state.last) session.auto.play();
  };
  return {
    asked,
    marks,
    wasRight: reward === step && !asked,
    next() {
      if (asked?.misses.length && session.state.current === step) goOn();
      else go(ask() ? undefined : session.index + 1n);
    },
    answer(choice) {
      if (!asked?.question.choices[choice] || session.state.current !== step) return;
      const isRight = !asked.question.choices[choice].fault;
      mark(isRight);
      if (isRight) {
        goOn();
        setReward(session.state.current);
      } else hold({ at: step, asked: { ...asked, misses: [choice, ...asked.misses] } });
    },
    reveal() {
      mark(false);
      goOn();
    },
    close() {
      session.auto.pause();
      hold(null);
      // It was for the question before.
      setReward(null);
    },
  };
}
