import type { Game, Move } from "../../core/wasm.ts";
import { counted } from "../../view/ui/counted.ts";
import { NAME } from "../../view/ui/players.ts";

export function took({ player, x, stones }: Move): string {
  return `${NAME[player]} took ${counted(x, "pile")} (+${stones})`;
}

/** What a move would do while M is `m` and, as a hint, what it is worth. */
export function preview(move: Move, m: number, isHinted: boolean): string {
  const { player, x, stones, next, loss } = move;
  const effect = `${counted(x, "pile")}: +${stones}, and M ${next.m > m ? "grows to" : "stays"} ${next.m}.`;
  const worth = loss ? `${loss} less than the best` : "the best there is";
  return isHinted ? `${effect} ${NAME[player]} can end with ${move[player]}, ${worth}.` : effect;
}

export function result({ alice, bob }: Game): string {
  if (alice === bob) return `A draw, at ${alice} each.`;
  return alice > bob ? `Alice wins, ${alice} to ${bob}.` : `Bob wins, ${bob} to ${alice}.`;
}
