import type { JSX } from "preact";
import type { Engine, Strip } from "../core/wasm.ts";
import { PileRow } from "../ui/PileRow.tsx";
import { MARK, NAME } from "../ui/players.ts";
import { Table } from "./Table.tsx";

interface Props {
  title: string;
  piles: readonly number[];
  engine: Engine;
  path: string;
  /** How many turns to list: the latest. */
  turns: number;
}

/** A game so far: who took which piles, and what each turn did to M. */
export function Game({ title, piles, engine, path, turns }: Props): JSX.Element {
  const moves = path ? path.split(".") : [];
  const after = (count: number): Strip => engine.strip(moves.slice(0, count).join("."), 1);
  const skipped = Math.max(0, moves.length - turns);
  const rows = moves.slice(skipped).map((x, offset) => {
    const turn = skipped + offset;
    const [{ mover = "alice", m, ...from }, to] = [after(turn), after(turn + 1)];
    return [
      <span class={mover}>
        {turn + 1} {MARK[mover]} {NAME[mover]}
      </span>,
      x,
      to[mover] - from[mover],
      `max(${m}, ${x}) = ${to.m}`,
    ];
  });
  const { alice, bob } = after(moves.length);
  return (
    <div class="panel game">
      <header>
        <h3>{title}</h3>
        <b class="alice">Alice {alice}</b>
        <b class="bob">Bob {bob}</b>
      </header>
      <PileRow piles={piles} strip={(room) => engine.strip(path, room)} />
      <Table label={`${title}: turns`} head={["Turn", "X", "Stones", "Next M"]} rows={rows} />
    </div>
  );
}
