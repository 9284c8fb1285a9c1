// What minimax weighs for a move: the value of its call, and what Alice takes if the move is hers.

import type { Move } from "../../core/wasm.ts";

export function worth({ player, stones, next }: Move): number {
  return next.alice + (player === "alice" ? stones : 0);
}

/** `2 + 8` for a move of Alice's, and `8` for one of Bob's. */
export function worthAsSum({ player, stones, next }: Move): string {
  return player === "alice" ? `${stones} + ${next.alice}` : `${next.alice}`;
}
