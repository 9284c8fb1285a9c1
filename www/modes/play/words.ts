import type { Player } from "../../core/types.ts";
import type { Game, Move } from "../../core/wasm.ts";
import type { Settings } from "../../state/settings.ts";
import { counted } from "../../view/ui/counted.ts";
import { NAME } from "../../view/ui/players.ts";
import { worthAsSum } from "../../view/ui/worth.ts";

export type Reviewed = [played: Move, best: Move];

export function took({ player, x, stones }: Move): string {
  return `${NAME[player]} took ${counted(x, "pile")} (+${stones})`;
}

/** What a move would do while M is `m` and, as a hint, what it is worth. */
export function preview(move: Move, m: number, isHinted: boolean): string {
  const { player, x, stones, next, loss } = move;
  const effect = `${counted(x, "pile")}: +${stones}, and M ${next.m > m ? "grows to" : "stays"} ${next.m}.`;
  const verdict = loss ? `${loss} less than the best` : "the best there is";
  return isHinted
    ? `${effect} ${NAME[player]} can be sure of ${move[player]}, ${verdict}.`
    : effect;
}

/** The badge on a player's seat: whose turn it is and, at the end, who won. */
export function standing(game: Game, player: Player, side: Settings["side"]): string | false {
  const [move] = game.choices;
  if (move) return move.player === player && (side === player ? "Your turn" : "To move");
  if (game.alice === game.bob) return "Draw";
  return game[player] === Math.max(game.alice, game.bob) && "Winner";
}

/** How to read the review's tree of the move with this number. */
export function treeCaption([played, best]: Reviewed, number: number): string {
  const sum = (move: Move): string =>
    move.player === "alice" ? `${worthAsSum(move)} = ${move.worth}` : worthAsSum(move);
  const [whose, own] = played.player === "alice" ? ["her", "her"] : ["Bob's", "his"];
  return `From move ${number} on, Alice gets ${sum(played)} with ${whose} move (${counted(played.x, "pile")}), and ${sum(best)} with ${own} best (${counted(best.x, "pile")}).`;
}

export function result({ alice, bob }: Game): string {
  if (alice === bob) return `A draw, at ${alice} each.`;
  return alice > bob ? `Alice wins, ${alice} to ${bob}.` : `Bob wins, ${bob} to ${alice}.`;
}
