import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../../view/ui/keyboard.ts";
import { Live } from "../../view/ui/Live.tsx";
import { lendFocus } from "../../view/ui/lend-focus.ts";
import { scaleOf } from "../../view/ui/use-size.ts";
import type { Asked, Quiz } from "./use-quiz.ts";

/** Letters, because most answers are numbers. */
const KEYS = "abcd";

interface Props {
  quiz: Quiz;
  asked: Asked;
  isPage: boolean;
  /** Says how much of the tree's foot it covers, where it is higher than the explanation. */
  onCover(height: number): void;
}

/** It lies over the explanation, so that the tree stays in view and nothing moves. */
export function QuizQuestion({ quiz, asked, isPage, onCover }: Props): JSX.Element {
  const { text, choices } = asked.question;
  const box = useRef<HTMLFieldSetElement>(null);
  const answers = choices.map((_, choice) => [KEYS[choice], () => quiz.answer(choice)]);
  useKeys({ ...Object.fromEntries(answers), Escape: quiz.close });

  // It borrows the focus, but only from within this element: autoplay must not take the host's.
  // On the page the keys work with the focus nowhere. Next asks afresh, and so leads back here.
  useLayoutEffect(() => {
    if (!box.current) return;
    const giveBack = lendFocus(box.current);
    const { activeElement } = box.current.getRootNode() as ShadowRoot;
    if (activeElement || (isPage && document.activeElement === document.body))
      box.current.focus({ preventScroll: true });
    return giveBack;
  }, [asked.question]);

  useLayoutEffect(() => {
    const anchor = box.current?.parentElement;
    const tree = anchor?.parentElement?.querySelector<HTMLElement>(".tree");
    if (!box.current || !anchor || !tree) return;
    const top = anchor.offsetTop - box.current.offsetHeight;
    onCover(Math.max(0, tree.offsetTop + tree.offsetHeight - top) / scaleOf(tree));
  });

  const fault = choices[asked.misses[0] ?? -1]?.fault;
  return (
    <div class="question">
      <fieldset ref={box} tabIndex={-1} aria-label={text}>
        <p>{text}</p>
        <p class="fault" role="status">
          {fault && <Live>✗ {fault}</Live>}
        </p>
        <div data-single-tap>
          {choices.map(({ text }, choice) => (
            <button
              key={text}
              type="button"
              class={asked.misses.includes(choice) ? "missed" : undefined}
              aria-label={text}
              aria-keyshortcuts={KEYS[choice]}
              onClick={() => quiz.answer(choice)}
            >
              <kbd>{KEYS[choice]}</kbd>
              {text}
            </button>
          ))}
          <button type="button" class="reveal" onClick={quiz.reveal}>
            Show me
          </button>
        </div>
      </fieldset>
    </div>
  );
}

export function QuizScore({ quiz: { marks, wasRight } }: { quiz: Quiz }): JSX.Element {
  const right = [...marks.values()].filter(Boolean).length;
  return (
    <p class="sign score" role="status">
      <b>Quiz:</b>{" "}
      <Live>
        {marks.size > 0
          ? `${right} of ${marks.size} at the first try.`
          : "Next asks before it shows."}
      </Live>
      {wasRight && <b> ✓ Right.</b>}
    </p>
  );
}
