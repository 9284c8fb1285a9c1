import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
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
  const shownGame = useRef<Game>(null);
  useLayoutEffect(() => {
    const board = boardRef.current;
    const pileOf = (move: Move | undefined): HTMLElement | undefined =>
      [...(board?.children ?? [])].at((move?.next.i ?? 0) - 1) as HTMLElement | undefined;
    const [pile, farthest] = [pileOf(aimed), pileOf(game.choices.at(-1))];
    if (!board || !pile || !farthest) return;
    const isOneRow = fit.columns === board.children.length;
    const [start, size, scroll, room] = isOneRow ? SIDEWAYS : DOWN;
    const isShown = (each: HTMLElement): boolean =>
      each[start] >= board[scroll] - 1 && each[start] + each[size] <= board[scroll] + board[room];
    // A new turn should show its whole reach. Within a turn, nothing moves under the pointer.
    const staysPut =
      shownGame.current === game
        ? isShown(pile) || pile.matches(":hover")
        : isShown(pile) && isShown(farthest);
    // With room to spare, the row or the pile before stays in view: it holds the last move.
    const needed = isOneRow ? game.choices.length : 2;
    const before = board[room] >= (needed + 1) * pile[size] ? pile[size] : 0;
    if (!staysPut) board[scroll] = pile[start] - before;
    shownGame.current = game;
  }, [game, aimed?.next.i, fit.columns, fit.height]);
}
