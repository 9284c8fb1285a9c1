// The parts of the map that no step changes.

import type { JSX } from "preact";
import type { Axis, GridShape } from "../../core/wasm.ts";
import { classes } from "../ui/classes.ts";
import type { Plot } from "./plot.ts";

interface Props {
  plot: Plot;
  shape: GridShape;
}

const ROUND_STEPS = [1, 2, 5, 10, 20, 50, 100, 200];
const WORDS = { width: 110, height: 17 };
/** Where each M has a row for each player, rows this high say which is whose. */
const LEAST_TITLED = 13;

/** What lies under the cells. */
export function Axes({ plot, shape }: Props): JSX.Element {
  const { left, top, cell } = plot;
  const { rows, columns, across } = shape;
  const takesAll = rows.map(({ takesAllFrom = columns }) => takesAllFrom);
  return (
    <g>
      <path
        class="takes-all"
        d={`${staircase(plot, takesAll)}H${left + columns * cell.width}V${top}z`}
      />
      {ticks(across, columns, cell.width, 36).map(([value, offset]) => (
        <text key={value} x={left + offset} y={top - 7}>
          {value === across.first ? `${across.name}=${value}` : value}
        </text>
      ))}
      {rowLabels(plot, shape).map(({ title, player, offset }) => (
        <text key={title} class={classes("side", player)} x={left - 8} y={top + offset + 4}>
          {title}
        </text>
      ))}
    </g>
  );
}

/** What lies over them: where the mover can take all and, in a table, where no game goes. */
export function Regions({ plot, shape: { rows, columns } }: Props): JSX.Element | null {
  if (rows[0]?.takesAllFrom === undefined) return null;
  const { left, top, cell } = plot;
  const [right, bottom] = [left + columns * cell.width, top + rows.length * cell.height];
  const takesAll = rows.map(({ takesAllFrom = columns }) => takesAllFrom);
  const line = staircase(plot, takesAll);
  const unreached = rows.flatMap(({ unreachedFrom }) => unreachedFrom ?? []);
  const isTable = unreached.length > 0;
  const wordRows = Math.min(rows.length, Math.max(3, Math.ceil(WORDS.height / cell.height)));
  const foot = rows.length > 6 ? bottom - 5 : bottom + 13;
  /** A region's name starts beside its edge, which passes `column` at that height. */
  const name = (words: string, kind: string, y: number, column = 0): JSX.Element => {
    const start = left + column * cell.width + 8;
    const side = start + WORDS.width > right;
    return (
      <text class={classes(kind, { side })} x={side ? right - 6 : start} y={y}>
        {words}
      </text>
    );
  };
  return (
    <g>
      {isTable && (
        <>
          <path class="unreached" d={`${staircase(plot, unreached)}H${right}V${top}z`} />
          {name("no game gets here", "region", foot, unreached.at(-1))}
        </>
      )}
      <path class="ground" d={line} />
      <path class="takes-all-line" d={line} />
      {name(
        "mover can take all",
        "region all",
        isTable ? top + 14 : foot,
        takesAll.at(isTable ? 0 : -wordRows),
      )}
    </g>
  );
}

interface RowLabel {
  title: string;
  player?: string | undefined;
  offset: number;
}

function rowLabels({ cell }: Plot, { rows, down }: GridShape): RowLabel[] {
  if (!down && !rows[0]?.player) return [];
  if (!down || (down.repeat === 2 && cell.height >= LEAST_TITLED)) {
    return rows.map(({ title, player }, row) => ({
      title,
      player,
      offset: (row + 0.5) * cell.height,
    }));
  }
  return ticks(down, rows.length, cell.height, 22).map(([value, offset]) => ({
    title: `${down.name}=${value}`,
    offset,
  }));
}

/** A line down the left side of each row's given column. */
function staircase({ left, top, cell }: Plot, columns: number[]): string {
  const x = (column = 0): string => (left + column * cell.width).toFixed(1);
  const steps = columns.map(
    (column, row) => `H${x(column)}V${(top + (row + 1) * cell.height).toFixed(1)}`,
  );
  return `M${x(columns[0])} ${top}${steps.join("")}`;
}

/** The first value and round ones, at least `gap` apart, each with its offset along the axis. */
function ticks(
  { first, repeat }: Axis,
  count: number,
  unit: number,
  gap: number,
): [number, number][] {
  const step = ROUND_STEPS.find((step) => Math.max(1, step - first) * repeat * unit >= gap) ?? 500;
  const values = new Set([first]);
  for (let value = step; (value - first) * repeat < count; value += step) values.add(value);
  return [...values].map((value) => [value, (value - first + 0.5) * repeat * unit]);
}
