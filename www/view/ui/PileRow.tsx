import type { JSX } from "preact";
import type { Player, Strip, StripPile } from "../../core/wasm.ts";
import { classes } from "./classes.ts";
import { memo } from "./memo.ts";
import { NAME } from "./players.ts";
import { em, useSize } from "./use-size.ts";

export type Row = Pick<Strip, "piles" | "before" | "after" | "mover">;

interface Props {
  piles: readonly number[];
  /** The strip, given how many piles there is room for. */
  strip(room: number): Row;
}

/** The room for "995 more", at each end of a row that does not fit. */
const MORE = 34;
const LONGEST_SHORT_ROW = 200;

/** Whether the row needs a line to itself. */
export function isLong(piles: readonly number[]): boolean {
  return piles.length * slotFor(piles) > LONGEST_SHORT_ROW;
}

function slotFor(piles: readonly number[]): number {
  return Math.max(38, 16 + 9.5 * String(Math.max(...piles)).length);
}

/** The piles: who took which, and which are in reach. */
export function PileRow({ piles, strip }: Props): JSX.Element {
  const [box, { width }] = useSize();
  const slot = slotFor(piles);
  const fitsWhole = piles.length * slot <= width + 1;
  const shown = strip(
    fitsWhole ? piles.length : Math.max(1, Math.floor((width - 2 * MORE) / slot)),
  );
  return (
    <div
      class="pile-row"
      translate={false}
      ref={box}
      style={{ maxWidth: em(piles.length * slot), "--slot": em(slot) }}
    >
      {!fitsWhole && <More count={shown.before} />}
      <ol aria-label="Row of piles">
        {shown.piles.map((pile, place) => (
          <Pile
            key={place}
            pile={pile}
            player={pile.owner ?? (pile.isInReach ? shown.mover : undefined)}
          />
        ))}
      </ol>
      {!fitsWhole && <More count={shown.after} />}
    </div>
  );
}

/** In words, as a plus sign stands for stones in the tree. */
function More({ count }: { count: number }): JSX.Element {
  return <span class="more">{count > 0 && `${count}\nmore`}</span>;
}

interface PileProps {
  pile: StripPile;
  player: Player | undefined;
}

/** Its words never change, and its mark is painted, so a new owner lays nothing out. */
const Pile = memo(({ pile, player }: PileProps): JSX.Element => {
  const { i, stones, owner, isInReach, isWeighed } = pile;
  return (
    <li class={classes(player, { taken: owner, reach: isInReach, weighed: isWeighed })}>
      <b role="img" aria-label={describe(pile)}>
        {stones}
      </b>
      <small aria-hidden="true">{i}</small>
    </li>
  );
});

function describe({ stones, owner, isInReach, isWeighed }: StripPile): string {
  if (owner) return `${stones}, taken by ${NAME[owner]}`;
  if (isWeighed) return `${stones}, in the move being weighed`;
  return isInReach ? `${stones}, in reach` : `${stones}`;
}
