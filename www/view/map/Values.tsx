// The values that a still figure writes on its map.

import type { JSX } from "preact";
import type { GridCell, GridShape, MapMarks } from "../../core/wasm.ts";
import type { Plot } from "./plot.ts";

export type CellsIn = (top: number, rows: number, left: number, columns: number) => GridCell[];

const DIGIT = 7.2;
const LEAST_HEIGHT = 13;

/** The cells that have a value, if the values have room. Otherwise only pointing tells them. */
export function valuesThatFit(
  { cell }: Plot,
  { rows, columns, digits }: GridShape,
  cellsIn: CellsIn,
): GridCell[] {
  const fits = cell.width >= DIGIT * digits + 3 && cell.height >= LEAST_HEIGHT;
  return fits ? cellsIn(0, rows.length, 0, columns).filter(({ text }) => text) : [];
}

/** For the caption of a still map that has no room for values: the active call's, if it shows one. */
export function activeValue(
  { ring: [row, column] }: MapMarks,
  cellsIn: CellsIn,
): string | undefined {
  return cellsIn(row, 1, column, 1).find(({ text }) => text)?.description;
}

interface Props {
  plot: Plot;
  cells: GridCell[];
  marks: MapMarks;
}

export function Values({ plot, cells, marks }: Props): JSX.Element {
  const [cx, cy] = plot.centre(marks.ring);
  const [rx, ry] = [plot.cell.width, plot.cell.height].map((size) => Math.max(size / 2, 6));
  return (
    <>
      <polyline class="trace" points={marks.line.map(plot.centre).join(" ")} />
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
