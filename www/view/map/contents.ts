// A map's cells, and the values that it tells of them, on screen and in an export alike.

import type { GridCell, GridShape, MapMarks, Place } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import type { Plot } from "./plot.ts";

/** The cells of a rectangle of the grid. */
type CellsIn = (top: number, rows: number, left: number, columns: number) => GridCell[];

/** The cells that the map shows at a step. */
export function cellsAt(
  run: Run,
  index: bigint,
  valuesFrom: number | null,
  hidesFuture: boolean,
): CellsIn {
  return (...window) =>
    run.panels
      .gridCells(index, ...window, valuesFrom)
      .filter((cell) => !hidesFuture || cell.progress !== "future");
}

/** The step up to which the map is filled. A figure that shows results is solved at any step. */
export function filledAt(
  run: Run,
  index: bigint,
  valuesFrom: number | null,
  hidesFuture: boolean,
): bigint {
  return Number.isFinite(valuesFrom) && !hidesFuture ? run.resolve("end") : index;
}

/** Where the run is at `index`, and how much is solved at `filled`. */
export function marksAt({ panels }: Run, index: bigint, filled: bigint): MapMarks {
  const marks = panels.mapMarks(index);
  const { progress } = filled === index ? marks : panels.mapMarks(filled);
  return { ...marks, progress, summary: marks.summary.replace(marks.progress, progress) };
}

export function isAt({ row, column }: GridCell, place: Place | null | undefined): boolean {
  return row === place?.[0] && column === place[1];
}

const DIGIT = 7.2;
const LEAST_HEIGHT = 13;

/** The cells whose values are written on the map: none, unless there is room for all. */
export function writtenCells(
  { cell }: Plot,
  { rows, columns, digits }: GridShape,
  cellsIn: CellsIn,
): GridCell[] {
  const fits = cell.width >= DIGIT * digits + 3 && cell.height >= LEAST_HEIGHT;
  return fits ? cellsIn(0, rows.length, 0, columns).filter(({ text }) => text) : [];
}

/** What a still figure says in their place: the active call's value, if it shows one. */
export function ringedValue(
  { ring: [row, column] }: MapMarks,
  cellsIn: CellsIn,
): string | undefined {
  return cellsIn(row, 1, column, 1).find(({ text }) => text)?.description;
}
