import type { JSX } from "preact";
import { type Strip, wasm } from "../../core/wasm.ts";
import { Phrases } from "../ui/Phrases.tsx";
import { PileRow } from "../ui/PileRow.tsx";
import { useStateOf } from "../ui/use-session.ts";
import type { View } from "./view.ts";

/** The position at the active call, at a call that the user points at, or after best play. */
export function PilesPanel({
  view: { session, run, step, status, pointed },
}: {
  view: View;
}): JSX.Element {
  const [isAsked, setAsked] = useStateOf(step, false);
  const { quiz, piles } = session.settings;
  const isFinished = status.isSolved;
  const showsAnswer = !pointed && (isFinished || (isAsked && !quiz));
  const path = pointed?.path ?? step.path.join(".");
  const strip = (room: number): Strip =>
    showsAnswer ? wasm().answer(piles, room) : run.panels.strip(path, room);
  const { headline, choice } = strip(1);
  return (
    <>
      <PileRow piles={piles} strip={strip} />
      <div class="position" aria-live={isAsked ? "polite" : "off"}>
        <p>
          <Phrases phrases={headline} />
        </p>
        <small title={choice}>{choice}</small>
      </div>
      {!quiz && (
        <button
          type="button"
          class="answer"
          title="Show the answer and the best line"
          aria-pressed={isAsked || isFinished}
          onClick={() => setAsked(!isAsked)}
        >
          Answer
        </button>
      )}
    </>
  );
}
