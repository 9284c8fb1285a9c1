import type { JSX } from "preact";
import type { Player } from "../../core/types.ts";
import type { Game } from "../../core/wasm.ts";
import type { Settings } from "../../state/settings.ts";
import { classes } from "../../view/ui/classes.ts";
import { counted } from "../../view/ui/counted.ts";
import { Live } from "../../view/ui/Live.tsx";
import { MARK, NAME } from "../../view/ui/players.ts";
import { Heap } from "./Heap.tsx";
import { takersOf } from "./use-game.ts";
import { standing } from "./words.ts";

interface Props {
  piles: readonly number[];
  game: Game;
  side: Settings["side"];
}

/** Each player's seat, with the score and a tray of the piles taken, and M between them. */
export function Scores({ piles, game, side }: Props): JSX.Element {
  const takers = takersOf(game);
  const most = Math.max(...piles);
  const seat = (player: Player): JSX.Element => {
    const badge = standing(game, player, side);
    return (
      <div class={classes("seat", player, { badged: badge })}>
        <p>
          <Live>
            {MARK[player]} {NAME[player]}
            {side === player && " (you)"}
          </Live>{" "}
          <b translate={false}>{game[player]}</b>
        </p>
        {badge && <strong key={badge}>{badge}</strong>}
        <div class="tray">
          {piles.map(
            (stones, i) =>
              takers[i] === player && (
                <span key={i} data-pile={i}>
                  <Heap stones={stones} most={most} />
                </span>
              ),
          )}
        </div>
      </div>
    );
  };
  return (
    <div class="scores">
      {seat("alice")}
      <p>
        M <b translate={false}>{game.m}</b>{" "}
        <small>
          <Live>{counted(piles.length - takers.length, "pile")} left</Live>
        </small>
      </p>
      {seat("bob")}
    </div>
  );
}
