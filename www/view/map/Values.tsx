// The values that a still figure writes on its map.

import type { JSX } from "preact";
import type { GridCell, GridShape, Place } from "../../core/wasm.ts";
import type { Plot } from "./plot.ts";

const DIGIT = 7.2;
const LEAST_HEIGHT = 13;

/** The cells that have a value, if the values have room. Otherwise only pointing tells them. */
export function valuesThatFit(
  { cell }: Plot,
  { rows, columns, digits }: GridShape,
  cellsIn: (top: number, rows: number, left: number, columns: number) => GridCell[],
): GridCell[] {
  const fits = cell.width >= DIGIT * digits + 3 && cell.height >= LEAST_HEIGHT;
  return fits ? cellsIn(0, rows.length, 0, columns).filter(({ text }) => text) : [];
}

interface Props {
  plot: Plot;
  cells: GridCell[];
  active: Place;
}

export function Values({ plot, cells, active }: Props): JSX.Element {
  const [cx, cy] = plot.centre(active);
  const [rx, ry] = [plot.cell.width, plot.cell.height].map((size) => Math.max(size / 2, 6));
  return (
    <>
      <ellipse class="ring" cx={cx} cy={cy} rx={rx} ry={ry} />
      {cells.map(({ row, column, text }) => {
        const [x, y] = plot.centre([row, column]);
        return (
          <text key={`${row} ${column}`} class="result" x={x} y={y + 4}>
            {text}
          </text>
        );
      })}
    </>
  );
}
