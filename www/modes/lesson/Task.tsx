import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../view/ui/classes.ts";

export interface Action {
  label: ComponentChildren;
  run(): void;
  isPressed?: boolean;
}

interface Props {
  prompt: ComponentChildren;
  actions: Action[];
  feedback: ComponentChildren;
  isDone: boolean;
}

/** A chapter's one thing to do. */
export function Task({ prompt, actions, feedback, isDone }: Props): JSX.Element {
  const buttons = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element | null>(null);
  // An action may take its own button away, and the focus must not fall out of the task with it.
  useLayoutEffect(() => {
    if (pressed.current?.isConnected !== false) return;
    pressed.current = null;
    buttons.current?.querySelector("button")?.focus();
  });
  return (
    <div class={classes("task panel", { done: isDone })}>
      <h3>{isDone ? "✓ Done" : "Your turn"}</h3>
      <p aria-live="polite">{prompt}</p>
      <div class="actions" ref={buttons}>
        {actions.map(({ label, run, isPressed }, place) => (
          <button
            key={place}
            type="button"
            aria-pressed={isPressed}
            onClick={({ currentTarget }) => {
              pressed.current = currentTarget;
              run();
            }}
          >
            {label}
          </button>
        ))}
      </div>
      <p role="status">{feedback}</p>
    </div>
  );
}

export interface Answer {
  label: ComponentChildren;
  isRight?: boolean;
  /** Called at the click, since a reason may need a run of its own. */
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

/** A task that asks its questions in turn. */
export function useQuestions(questions: Question[]): Asking {
  const [{ asked, solved, feedback }, setState] = useState({ asked: 0, solved: 0, feedback: "" });
  const { prompt, answers = [] } = questions[asked] ?? {};
  const isDone = solved === questions.length;
  const choices = answers.map(({ label, isRight, why }) => ({
    label,
    isPressed: (isDone && isRight) || undefined,
    run: () =>
      setState({
        asked,
        solved: isRight ? asked + 1 : solved,
        feedback: `${isRight ? "Right." : "Not quite."} ${why()}`,
      }),
  }));
  const next = {
    label: "Next question",
    run: () => setState({ asked: solved, solved, feedback: "" }),
  };
  const task = (
    <Task
      prompt={[questions.length > 1 && `Question ${asked + 1} of ${questions.length}. `, prompt]}
      actions={solved > asked && !isDone ? [next] : choices}
      feedback={feedback}
      isDone={isDone}
    />
  );
  return { asked, solved, task };
}
