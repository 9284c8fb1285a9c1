import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Strip, wasm } from "../../core/wasm.ts";
import { isQuiz } from "../../state/settings.ts";
import { Live } from "../ui/Live.tsx";
import { Menu } from "../ui/Menu.tsx";
import { Phrases } from "../ui/Phrases.tsx";
import { PileRow } from "../ui/PileRow.tsx";
import { useStateOf } from "../ui/use-session.ts";
import type { View } from "./view.ts";

interface Props {
  view: View;
  /** A still figure has no Answer button. */
  offersAnswer: boolean;
}

/** A phone has room for this many characters under the headline. */
const LONGEST_LINE = 44;

/** The position at the active call, at a call that the user points at, or after best play. */
export function PilesPanel({ view, offersAnswer }: Props): JSX.Element {
  const { session, run, step, status, inspected: card, selected } = view;
  const { piles } = session.settings;
  const quiz = isQuiz(session.settings);
  // Answer lasts until the next step or selection.
  const [isAsked, setAsked] = useStateOf(
    useMemo(() => ({}), [step, selected]),
    false,
  );
  const showsAnswer = (isAsked && !quiz) || (status.isSolved && !card);
  const path = card?.path ?? step.path.join(".");
  const isElsewhere = !showsAnswer && path !== step.path.join(".");
  const whose = `This is the ${path === selected?.path ? "selected call" : "call you point at"}.`;
  const strip = (room: number): Strip =>
    showsAnswer
      ? wasm().answer(piles, room)
      : run.panels.strip(step.index, path, room, card ? null : step.x);
  const { headline, choice, alice, bob } = strip(1);
  const hasScores = headline.length > 2;
  const phrases = <Phrases phrases={headline} />;
  return (
    <>
      <PileRow piles={piles} strip={strip} />
      <div class="position" aria-live={isAsked ? "polite" : "off"}>
        {hasScores ? (
          <p key="scores" class="final" style={{ "--digits": `${alice}${bob}`.length }}>
            {phrases}
          </p>
        ) : (
          <p>{phrases}</p>
        )}
        <small>
          {showsAnswer && choice.length > LONGEST_LINE ? (
            <Menu label="Show the whole best line" isInline>
              {choice}
            </Menu>
          ) : (
            <Live>{isElsewhere ? whose : choice}</Live>
          )}
        </small>
      </div>
      {offersAnswer && !quiz && (
        <button
          type="button"
          class="answer"
          title="Show the answer and the best line"
          aria-pressed={showsAnswer}
          // The end of a run shows the answer anyway.
          aria-disabled={status.isSolved && !selected}
          onClick={() => setAsked(!isAsked)}
        >
          Answer
        </button>
      )}
    </>
  );
}
