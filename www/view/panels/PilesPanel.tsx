import type { JSX } from "preact";
import type { Strip } from "../../core/wasm.ts";
import { PileRow } from "../ui/PileRow.tsx";
import { NAME } from "../ui/players.ts";
import { useStateOf } from "../ui/use-session.ts";
import type { View } from "./view.ts";

/** The position at the active call, at a call that the user points at, or after best play. */
export function PilesPanel({ view: { session, run, step, pointed } }: { view: View }): JSX.Element {
  const [isAsked, setAsked] = useStateOf(step, false);
  const { quiz, piles, mistake } = session.settings;
  const isFinished = step.kind === "return" && step.path.length === 0 && !mistake;
  const showsAnswer = !pointed && (isFinished || (isAsked && !quiz));
  const path = pointed?.path ?? step.path.join(".");
  const strip = (room: number): Strip =>
    showsAnswer ? run.engine.answer(room) : run.engine.strip(path, room);
  const { mover, i, m, choice, alice, bob } = strip(1);
  const heading = showsAnswer ? "Best play: " : "Game over: ";
  // Long scores need their whole line, so the heading moves to the next.
  const hasLongScores = alice + bob >= 1e6;
  return (
    <>
      <PileRow piles={piles} strip={strip} />
      <div class="position" aria-live={isAsked ? "polite" : "off"}>
        {mover ? (
          <p>
            <b class={mover}>{NAME[mover]} to move</b> at i = {i}, M = {m}
          </p>
        ) : (
          <p>
            {!hasLongScores && heading}
            <b class="alice">Alice {alice}</b>, <b class="bob">Bob {bob}</b>
          </p>
        )}
        <small title={choice}>
          {!mover && hasLongScores && heading}
          {choice}
        </small>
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
