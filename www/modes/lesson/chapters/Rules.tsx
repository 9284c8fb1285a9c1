import type { JSX } from "preact";
import { wasm } from "../../../core/wasm.ts";
import { counted } from "../../../view/ui/counted.ts";
import { NAME } from "../../../view/ui/players.ts";
import { type ChapterProps, Offer } from "../Chapter.tsx";
import { useChoices } from "../progress.ts";
import { Task } from "../Task.tsx";
import { Turns } from "../Turns.tsx";

/** With more moves than this, only the smallest, the largest and those around M are offered. */
const MOST_BUTTONS = 6;

export function Rules({ piles, restart }: ChapterProps): JSX.Element {
  const [moves, setMoves] = useChoices();
  const path = moves.join(".");
  const { mover, m, choice, alice, bob } = wasm().strip(piles, path, 1);
  const legal = wasm()
    .appraise(piles, path)
    .moves.map((_, place) => place + 1);
  const offered = legal.filter(
    (x) => legal.length <= MOST_BUTTONS || [1, m, m + 1, legal.length].includes(x),
  );
  const answer = wasm().appraise(piles, "");
  const hasGrown = m > wasm().strip(piles, moves.slice(0, -1).join("."), 1).m;
  const change = hasGrown
    ? `X was above M, so M grows to ${m}.`
    : `X was not above M, so M stays ${m}.`;
  return (
    <>
      <div class="prose">
        <p>
          Piles of stones stand in a row: here, {counted(answer.suffix, "stone")} in{" "}
          {counted(piles.length, "pile")}. Alice and Bob take turns, Alice first, until none are
          left. Each wants as many stones as possible.
        </p>
        <p>
          A turn takes the first <b>X</b> piles that are left, where <b>1 ≤ X ≤ 2M</b>. The two
          players share <b>M</b>. It starts at 1, and after each turn it becomes <b>max(M, X)</b>.
        </p>
        <p>So M never shrinks, and a big move lets the opponent take more.</p>
        <p>The problem: if both play perfectly, how many stones does Alice get?</p>
        {piles.length < 4 && (
          <Offer restart={restart}>This game is too short for M to matter.</Offer>
        )}
      </div>
      <div class="figure">
        <Turns title={`M = ${m}`} piles={piles} path={path} shows="latest" />
      </div>
      <Task
        prompt={`Play both sides to the end, and watch M. ${mover ? `${NAME[mover]} to move. ` : ""}${choice}`}
        actions={
          mover
            ? offered.map((x) => ({ label: `Take ${x}`, run: () => setMoves([...moves, x]) }))
            : [{ label: "Play again", run: () => setMoves([]) }]
        }
        feedback={
          mover
            ? moves.length > 0 && change
            : `Alice has ${alice} and Bob ${bob}. With perfect play on both sides, Alice gets ${answer.alice}.`
        }
        isDone={!mover}
      />
    </>
  );
}
