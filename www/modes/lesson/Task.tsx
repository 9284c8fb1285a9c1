import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../view/ui/classes.ts";
import { Live } from "../../view/ui/Live.tsx";

export interface Action {
  label: ComponentChildren;
  run(): void;
  isPressed?: boolean;
  /** The wrong answer that the feedback is about. */
  isMissed?: boolean;
}

interface Props {
  prompt: ComponentChildren;
  actions: Action[];
  feedback: ComponentChildren;
  isDone: boolean;
  /** For a task whose own actions cannot undo it. */
  onReset?: (() => void) | undefined;
}

/** A chapter's one thing to do. */
export function Task({ prompt, actions, feedback, isDone, onReset }: Props): JSX.Element {
  const buttons = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element | null>(null);
  const status = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!pressed.current) return;
    // An action may take its own button away, and the focus must not fall out of the task with it.
    if (!pressed.current.isConnected) buttons.current?.querySelector("button")?.focus();
    pressed.current = null;
    if (feedback) status.current?.scrollIntoView({ block: "nearest" });
  });
  const press =
    (run: () => void) =>
    (event: Event): void => {
      pressed.current = event.currentTarget as Element;
      run();
    };
  return (
    <div class="task panel" data-single-tap>
      <header>
        <h3>
          <Live>{isDone ? "✓ Done" : "Your turn"}</Live>
        </h3>
        {onReset && (
          <button type="button" class="inline" onClick={press(onReset)}>
            Start over
          </button>
        )}
      </header>
      <p aria-live="polite">
        <Live>{prompt}</Live>
      </p>
      <div class="actions" ref={buttons}>
        {actions.map(({ label, run, isPressed, isMissed }, place) => (
          <button
            key={place}
            type="button"
            class={classes({ missed: isMissed })}
            aria-pressed={isPressed}
            onClick={press(run)}
          >
            <Live>{label}</Live>
          </button>
        ))}
      </div>
      <p role="status" ref={status}>
        <Live>{feedback}</Live>
      </p>
    </div>
  );
}
