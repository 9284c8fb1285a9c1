import { useEffect, useMemo } from "preact/hooks";
import { StoneGameError } from "../../core/errors.ts";
import type { Player } from "../../core/types.ts";
import { type Game, type Move, wasm } from "../../core/wasm.ts";
import type { Session } from "../../state/session.ts";

/** The game that the settings describe. Illegal moves among them are reported. */
export function useGame(session: Session): Game {
  const { piles, moves, side, opponent } = session.settings;
  const game = useMemo(
    () => wasm().play(piles, moves, side, opponent === "greedy"),
    [piles, moves, side, opponent],
  );
  useEffect(() => {
    if (!game.fault) return;
    const error = new StoneGameError("range", game.fault);
    session.report("moves", error);
    return () => {
      if (session.state.problems.get("moves") === error) session.report("moves", null);
    };
  }, [moves, game.fault]);
  return game;
}

/** Who took each pile, for those that are taken. */
export function takersOf({ turns }: Game): Player[] {
  return turns.flatMap(({ x, player }) => Array<Player>(x).fill(player));
}

export function pathOf(turns: Move[]): string {
  return turns.map(({ x }) => x).join(".");
}
