import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game, Move } from "../../core/wasm.ts";
import type { Fit } from "./fit-piles.ts";

const DOWN = ["offsetTop", "offsetHeight", "scrollTop", "clientHeight"] as const;
const SIDEWAYS = ["offsetLeft", "offsetWidth", "scrollLeft", "clientWidth"] as const;

/** Keeps the piles in reach in view. `scrollIntoView` would move the host's page too. */
export function useBoardScroll(
  boardRef: RefObject<HTMLElement | null>,
  game: Game,
  fit: Fit,
  aimed: Move | undefined,
): void {
  // Piles that are set out anew have all moved, just as if the turn were new.
  const turn = useMemo(() => ({}), [game, fit.columns, fit.height]);
  const shownTurn = useRef<object>(null);
  useLayoutEffect(() => {
    const board = boardRef.current;
    // The last pile of a move or, once the game is over, of all.
    const pileOf = (move: Move | undefined): HTMLElement | undefined =>
      board?.children[(move?.next.i ?? board.children.length) - 1] as HTMLElement | undefined;
    const [pile, farthest] = [pileOf(aimed), pileOf(game.choices.at(-1))];
    if (!board || !pile || !farthest) return;
    const isOneRow = fit.columns === board.children.length;
    const [start, size, scroll, room] = isOneRow ? SIDEWAYS : DOWN;
    const isShown = (each: HTMLElement): boolean =>
      each[start] >= board[scroll] - 1 && each[start] + each[size] <= board[scroll] + board[room];
    // A new turn should show its whole reach. Within a turn, nothing moves under the pointer.
    const isNewTurn = shownTurn.current !== turn;
    const staysPut = isNewTurn
      ? isShown(pile) && isShown(farthest)
      : isShown(pile) || pile.matches(":hover");
    // What lies before the pile holds the last move, or the rest of the move that is aimed at.
    const before = (): number => {
      const isAhead = !isNewTurn && pile[start] > board[scroll];
      if (isAhead) return board[room] - (isOneRow ? 1.5 : 1) * pile[size];
      if (!isOneRow) return board[room] >= 3 * pile[size] ? pile[size] : 0;
      const spare = board[room] - game.choices.length * pile[size];
      return spare < 0 ? pile[size] : Math.min(spare, pile[size]);
    };
    if (!staysPut) board[scroll] = pile[start] - before();
    shownTurn.current = turn;
  }, [turn, aimed?.next.i]);
}
