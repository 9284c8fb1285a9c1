import type { Move } from "../../core/wasm.ts";

/** `2 + 8` for a move of Alice's, and `8` for one of Bob's. */
export function worthAsSum({ player, stones, next }: Move): string {
  return player === "alice" ? `${stones} + ${next.alice}` : `${next.alice}`;
}
