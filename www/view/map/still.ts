// A map's cells, and the values that a still figure tells of them, on screen and in an export alike.

import type { GridCell, GridShape, MapMarks } from "../../core/wasm.ts";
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

export interface StillContents {
  /** The cells whose values are written on the map. */
  values: GridCell[];
  /** Where they have no room, the active call's value, if it shows one. */
  caption: string | undefined;
}

const DIGIT = 7.2;
const LEAST_HEIGHT = 13;

export function stillContents(
  { cell }: Plot,
  { rows, columns, digits }: GridShape,
  { ring: [row, column] }: MapMarks,
  cellsIn: CellsIn,
): StillContents {
  const valued: CellsIn = (...window) => cellsIn(...window).filter(({ text }) => text);
  const fits = cell.width >= DIGIT * digits + 3 && cell.height >= LEAST_HEIGHT;
  return fits
    ? { values: valued(0, rows.length, 0, columns), caption: undefined }
    : { values: [], caption: valued(row, 1, column, 1)[0]?.description };
}
