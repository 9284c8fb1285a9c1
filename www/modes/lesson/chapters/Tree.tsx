import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Appraisal } from "../../../core/wasm.ts";
import { wasm } from "../../../core/wasm.ts";
import { counted } from "../../../view/ui/counted.ts";
import { Live } from "../../../view/ui/Live.tsx";
import { PileRow, type Row } from "../../../view/ui/PileRow.tsx";
import { type ChapterProps, named, Offer } from "../Chapter.tsx";
import { costsOf } from "../costs.ts";
import { useChoices } from "../progress.ts";
import { Task } from "../Task.tsx";
import { stillTree, TreeFigure } from "../TreeFigure.tsx";

/** In the order of the core's variations: each part's name, and what it decides. */
const PARTS = [
  ["the turn", "The turn decides who gets the next piles."],
  ["i", "i decides which piles are left."],
  ["M", "M decides how many of them are in reach."],
];

export function Tree({ piles, restart }: ChapterProps): JSX.Element {
  const states = useMemo(() => wasm().variations(piles), []);
  const calls = useMemo(() => costsOf(piles.length).bruteForce, []);
  const [base, ...others] = states as [Appraisal, ...Appraisal[]];
  const [tried, setTried] = useChoices();
  const [latest = -1] = tried;
  const other = others[latest];
  const tree = stillTree(piles, base.i > 0 ? "1.1" : "");
  const shown = other ?? base;
  const isDone = tried.length === PARTS.length;
  return (
    <>
      <div class="prose">
        <p>
          To be sure of the best move, try them all: each first move, each reply to it, and so on.
          That makes a tree, where an edge is a move and a card is a position. This one has {calls}{" "}
          cards
          {tree.depth ? "; the figure shows the first two moves" : ""}.
        </p>
        <p>
          Stones already taken cannot change what is best from here on. So a position needs only
          three things, its <b>state</b>: <b>whose turn</b> it is, the index <b>i</b> of the first
          pile left, and <b>M</b>.
        </p>
        <p>
          Taking X piles passes the turn, and leads to <code>i + X</code> and <code>max(M, X)</code>
          . A dashed card has the state of an earlier one.
        </p>
        {others.some(({ alice }) => alice === base.alice) && (
          <Offer restart={restart}>
            On these piles, changing a part may leave Alice's stones the same.
          </Offer>
        )}
      </div>
      <div class="figure">
        <TreeFigure settings={{ ...tree, values: "none" }} />
        <div class="panel state">
          <h3>
            <Live>
              From {named(shown)}, Alice gets {shown.alice}
            </Live>
          </h3>
          <PileRow piles={piles} strip={(room) => pilesLeft(piles, shown, room)} />
        </div>
      </div>
      <Task
        prompt={`From the marked state, ${named(base)}, best play gives Alice ${counted(base.alice, "more stone")}. Change each part of the state in turn.`}
        actions={PARTS.map(([name], part) => ({
          label: `Change ${name}`,
          isPressed: part === latest,
          run: () => setTried([...new Set([part, ...tried])]),
        }))}
        feedback={
          other &&
          `${PARTS[latest]?.[1]} From ${named(other)} she gets ${other.alice}, ${
            other.alice === base.alice ? "which happens to be the same" : `not ${base.alice}`
          }.`
        }
        isDone={isDone}
      />
    </>
  );
}

/** The row from the state's first pile on. */
function pilesLeft(piles: readonly number[], { player, i, moves }: Appraisal, room: number): Row {
  const shown = piles.slice(i, i + room).map((stones, offset) => ({
    i: i + offset,
    stones,
    owner: undefined,
    isInReach: offset < moves.length,
    isWeighed: false,
  }));
  return { piles: shown, before: 0, after: piles.length - i - shown.length, mover: player };
}
