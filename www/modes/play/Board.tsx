import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game, Move } from "../../core/wasm.ts";
import type { Settings } from "../../state/settings.ts";
import { classes } from "../../view/ui/classes.ts";
import { MARK, NAME } from "../../view/ui/players.ts";
import { preview } from "./words.ts";

interface Props {
  piles: readonly number[];
  game: Game;
  /** The move that the pointer or the arrow keys are on. */
  aimed: Move | undefined;
  isHinted: boolean;
  /** The user's side. The other one's piles turn a moment later, so that the eye can follow. */
  side: Settings["side"];
  onAim(x: number): void;
  onTake(move: Move): void;
}

/** All the piles, in rows. It is one list box, so the focus stays put while piles are taken. */
export function Board(props: Props): JSX.Element {
  const { piles, game, aimed, isHinted, side, onAim, onTake } = props;
  const { turns, choices, m } = game;
  const boxRef = useRef<HTMLDivElement>(null);
  const shownGame = useRef<Game>(null);
  const takers = turns.flatMap((turn) => Array<Move>(turn.x).fill(turn));
  const most = Math.max(...piles);
  const digits = String(piles.reduce((sum, stones) => sum + stones)).length;
  const aimedId = aimed && `pile-${aimed.next.i - 1}`;

  // Only the board scrolls: `scrollIntoView` would move the host's page too.
  useLayoutEffect(() => {
    const box = boxRef.current;
    const pile = box?.querySelector<HTMLElement>(aimedId ? `#${aimedId}` : ".pile:last-child");
    if (!box || !pile) return;
    const slack = box.clientHeight - pile.offsetHeight;
    const above = pile.offsetTop - box.scrollTop;
    const isShown = (above >= 0 && above <= slack) || pile.matches(":hover");
    if (!isShown || shownGame.current !== game) box.scrollTop = pile.offsetTop - slack / 4;
    shownGame.current = game;
  }, [game, aimedId]);

  return (
    <div
      class={classes("board", { few: piles.length <= 12 })}
      ref={boxRef}
      role="listbox"
      tabIndex={0}
      aria-label="Row of piles. Arrows choose the last pile to take, and Enter takes them."
      aria-activedescendant={aimedId}
      style={{ "--digits": digits }}
    >
      {piles.map((stones, i) => {
        const taker = takers[i];
        const move = choices[i - takers.length];
        const owner = taker && `, taken by ${NAME[taker.player]}`;
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list box has the focus and the keys
          <div
            key={i}
            id={`pile-${i}`}
            class={classes("pile", (taker ?? move)?.player, {
              taken: taker,
              late: taker && side !== "both" && side !== taker.player,
              aimed: move && aimed && move.x <= aimed.x,
            })}
            role="option"
            aria-label={`${stones}${move ? `. Take ${preview(move, m, isHinted)}` : (owner ?? "")}`}
            aria-selected={Boolean(move) && move === aimed}
            aria-disabled={!move}
            onPointerMove={() => move && move !== aimed && onAim(move.x)}
            onClick={() => move && onTake(move)}
          >
            <b style={{ "--fill": `${(100 * stones) / most}%` }}>{stones}</b>
            {taker && MARK[taker.player]}
            {move && `+${move.stones}\nM=${move.next.m}`}
            {move && isHinted && <strong>{`${move.loss ? "→" : "★"}${move[move.player]}`}</strong>}
          </div>
        );
      })}
    </div>
  );
}
