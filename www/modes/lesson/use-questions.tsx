import type { ComponentChildren, JSX } from "preact";
import { useChoices } from "./progress.ts";
import { Task } from "./Task.tsx";

export interface Answer {
  label: ComponentChildren;
  isRight?: boolean;
  /** Called only for the answer that is picked, since a reason may need a run of its own. */
  why(): string;
}

export interface Question {
  prompt: ComponentChildren;
  answers: Answer[];
}

interface Asking {
  /** The place of the question that shows, and how many have had their right answer. */
  asked: number;
  solved: number;
  task: JSX.Element;
}

/**
 * A task that asks its questions in turn.
 * @param part tells apart the tasks of one chapter
 */
export function useQuestions(questions: Question[], part?: string): Asking {
  const [choices, choose] = useChoices(part);
  const [asked = 0, solved = 0, picked = -1] = choices;
  const { prompt, answers = [] } = questions[asked] ?? {};
  const isDone = solved === questions.length;
  const answer = answers[picked];
  // Once the task is done, a wrong answer is only a wish to know why it is wrong.
  const verdict = answer?.isRight ? "Right." : isDone ? "Why not that one:" : "Not quite.";
  const actions =
    solved > asked && !isDone
      ? [{ label: "Next question", run: () => choose([solved, solved]) }]
      : answers.map(({ label, isRight }, place) => ({
          label,
          isPressed: (isDone && isRight) || undefined,
          isMissed: place === picked && !isRight,
          run: () => choose([asked, isRight ? asked + 1 : solved, place]),
        }));
  const task = (
    <Task
      prompt={[questions.length > 1 && `Question ${asked + 1} of ${questions.length}. `, prompt]}
      actions={actions}
      feedback={answer && `${verdict} ${answer.why()}`}
      isDone={isDone}
      onReset={solved > 0 ? () => choose([]) : undefined}
    />
  );
  return { asked, solved, task };
}
