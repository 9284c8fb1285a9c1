import { useMemo } from "preact/hooks";
import type { Player } from "../../core/types.ts";
import { type Game, type Move, wasm } from "../../core/wasm.ts";
import type { Session } from "../../state/session.ts";

/** The game that the settings describe, as far as its moves are legal. */
export function useGame(session: Session): Game {
  const { piles, moves, side, opponent } = session.settings;
  return useMemo(
    () => wasm().play(piles, moves, side, opponent === "greedy"),
    [piles, moves, side, opponent],
  );
}

/** Who took each pile, for those that are taken. */
export function takersOf({ turns }: Game): Player[] {
  return turns.flatMap(({ x, player }) => Array<Player>(x).fill(player));
}

export function pathOf(turns: Move[]): string {
  return turns.map(({ x }) => x).join(".");
}
