import type { Player } from "../../core/types.ts";

export const NAME: Record<Player, string> = { alice: "Alice", bob: "Bob" };

/** Tells the players apart where colour cannot: up for max, down for min. */
export const MARK: Record<Player, string> = { alice: "▲", bob: "▼" };

export interface GameState {
  player: Player;
  i: number;
  m: number;
}
