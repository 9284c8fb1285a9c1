import type { JSX } from "preact";
import { wasm } from "../../../core/wasm.ts";
import { counted } from "../../../view/ui/counted.ts";
import { type ChapterProps, Offer } from "../Chapter.tsx";
import { useChoices } from "../progress.ts";
import { Task } from "../Task.tsx";
import { Turns } from "../Turns.tsx";

export function Greedy({ piles, restart }: ChapterProps): JSX.Element {
  // The latest move tried comes first.
  const [tried, setTried] = useChoices();
  const [opening = 0] = tried;
  const greedyLine = wasm().greedyLine(piles.length);
  const greedy = wasm().greedy(piles);
  const { alice: best, moves } = wasm().appraise(piles, "");
  const chosen = moves[opening - 1];
  const reply = chosen?.reply ? `Bob's best reply takes ${counted(chosen.reply, "pile")}. ` : "";
  const verdict = chosen?.loss
    ? `${chosen.loss} short of her best`
    : "the most that she can be sure of";
  return (
    <>
      <div class="prose">
        <p>
          The tempting plan is <b>greedy</b>: on every turn, take all the piles that you may. If
          both players do that here, Alice gets <b class="alice">{greedy}</b>. With best play she
          gets <b class="alice">{best}</b>.
          {greedy > best && " Greedy's answer is too high, because a greedy Bob gives stones away."}
        </p>
        {greedy === best && (
          <Offer restart={restart}>On these piles, greedy happens to get the right answer.</Offer>
        )}
        <p>
          Greedy counts what a move takes, and ignores what it allows. A big move brings the later
          piles into the opponent's reach.
        </p>
        <p>
          So we judge a move by how the game <em>ends</em> after it, against the best replies.
        </p>
      </div>
      <div class="figure">
        <Turns title="Both greedy" piles={piles} path={greedyLine} shows="opening" />
        <Turns
          title={chosen ? `Take ${opening}, then best play` : "Your opening"}
          piles={piles}
          path={chosen ? wasm().bestLineAfter(piles, opening) : ""}
          shows="opening"
        />
      </div>
      <Task
        prompt="Find Alice's best first move. After it, both sides play perfectly."
        actions={moves.map(({ x }) => ({
          label: `Take ${x}`,
          isPressed: x === opening,
          run: () => setTried([...new Set([x, ...tried])]),
        }))}
        feedback={chosen && `${reply}Alice ends with ${chosen.alice}: ${verdict}.`}
        isDone={tried.some((x) => moves[x - 1]?.loss === 0)}
      />
    </>
  );
}
