import type { JSX } from "preact";
import { type Strip, wasm } from "../../core/wasm.ts";
import { Live } from "../../view/ui/Live.tsx";
import { PileRow } from "../../view/ui/PileRow.tsx";
import { MARK, NAME } from "../../view/ui/players.ts";
import { Table } from "./Table.tsx";

interface Props {
  title: string;
  piles: readonly number[];
  path: string;
  /** A long game shows all its turns from the opening, or only the latest. */
  shows: "opening" | "latest";
}

const MOST_TURNS = 5;

/** A game so far: who took which piles, and what each turn did to M. */
export function Turns({ title, piles, path, shows }: Props): JSX.Element {
  const moves = path ? path.split(".") : [];
  const after = (count: number): Strip => wasm().strip(piles, moves.slice(0, count).join("."), 1);
  const skipped = shows === "opening" ? 0 : Math.max(0, moves.length - MOST_TURNS);
  let reached = after(skipped);
  const rows = moves.slice(skipped).map((x, offset) => {
    const turn = skipped + offset;
    const { mover = "alice", m, ...from } = reached;
    reached = after(turn + 1);
    return [
      <span class={mover}>
        {turn + 1} {MARK[mover]} {NAME[mover]}
      </span>,
      x,
      reached[mover] - from[mover],
      `max(${m}, ${x}) = ${reached.m}`,
    ];
  });
  const strip = (room: number): Strip => {
    if (shows === "latest") return wasm().strip(piles, path, room);
    const whole = wasm().strip(piles, path, piles.length);
    return { ...whole, piles: whole.piles.slice(0, room), after: piles.length - room };
  };
  const turn = moves.length > MOST_TURNS ? `Turn, of ${moves.length}` : "Turn";
  const { alice, bob } = reached;
  return (
    <div class="panel game">
      <header>
        <h3>
          <Live>{title}</Live>
        </h3>
        <b class="alice">
          <Live>Alice {alice}</Live>
        </b>
        <b class="bob">
          <Live>Bob {bob}</Live>
        </b>
      </header>
      <PileRow piles={piles} strip={strip} />
      <Table label={`${title}: turns`} head={[turn, "X", "Stones", "Next M"]} rows={rows} />
    </div>
  );
}
