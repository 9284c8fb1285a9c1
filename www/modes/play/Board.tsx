import type { JSX } from "preact";
import type { Game, Move } from "../../core/wasm.ts";
import { classes } from "../../view/ui/classes.ts";
import { MARK, NAME } from "../../view/ui/players.ts";
import { em, useSize } from "../../view/ui/use-size.ts";
import { fitPiles } from "./fit-piles.ts";
import { Heap } from "./Heap.tsx";
import { useBoardScroll } from "./use-board-scroll.ts";
import { takersOf } from "./use-game.ts";
import { preview } from "./words.ts";

interface Props {
  piles: readonly number[];
  game: Game;
  /** The move that the pointer or the arrow keys are on. */
  aimed: Move | undefined;
  isHinted: boolean;
  /** The length of the longest number: the sum of the piles. */
  digits: number;
  onAim(x: number): void;
  onTake(move: Move): void;
}

/** All the piles, in rows. It is one list box, so the focus stays put while piles are taken. */
export function Board(props: Props): JSX.Element {
  const { piles, game, aimed, isHinted, digits, onAim, onTake } = props;
  const { choices, m } = game;
  const [boxRef, room] = useSize();
  const takers = takersOf(game);
  const most = Math.max(...piles);
  const fit = fitPiles(piles.length, digits, room);
  const aimedId = aimed && `pile-${aimed.next.i - 1}`;

  useBoardScroll(boxRef, game, fit, aimed);

  return (
    <div
      class={classes("board", { sideways: fit.columns * fit.width > room.width })}
      ref={boxRef}
      translate={false}
      role="listbox"
      tabIndex={0}
      aria-label="Row of piles. Arrows choose the last pile to take, and Enter takes them."
      aria-activedescendant={aimedId}
      style={{
        gridTemplateColumns: `repeat(${fit.columns}, ${em(fit.width)})`,
        gridAutoRows: em(fit.height),
        "--_label": em(fit.fontSize),
        "--_number": `${fit.numberSize}em`,
      }}
    >
      {piles.map((stones, i) => {
        const taker = takers[i];
        const move = choices[i - takers.length];
        const owner = taker && `, taken by ${NAME[taker]}`;
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list box has the focus and the keys
          <div
            key={i}
            id={`pile-${i}`}
            class={classes("pile", taker ?? move?.player, {
              open: move,
              taken: taker,
              aimed: move && aimed && move.x <= aimed.x,
            })}
            role="option"
            aria-label={`${stones}${move ? `. Take ${preview(move, m, isHinted)}` : (owner ?? "")}`}
            aria-selected={Boolean(move) && move === aimed}
            aria-disabled={!move}
            data-single-tap={move && ""}
            onPointerMove={() => move && move !== aimed && onAim(move.x)}
            onClick={() => move && onTake(move)}
          >
            <Heap stones={stones} most={most} />
            <b>{stones}</b>
            {taker && <span>{`${MARK[taker]} ${NAME[taker]}`}</span>}
            {move && `+${move.stones}\nM=${move.next.m}`}
            {move && isHinted && <strong>{`${move.loss ? "→" : "★"}${move[move.player]}`}</strong>}
          </div>
        );
      })}
    </div>
  );
}
