import type { GridCell, GridShape } from "../../core/wasm.ts";
import type { Plot } from "./plot.ts";

const DIGIT = 7.2;
const LEAST_HEIGHT = 13;

/** The cells of a still map, if their values have room. Otherwise only pointing tells them. */
export function valuesThatFit(
  { cell }: Plot,
  { rows, columns, digits }: GridShape,
  cellsIn: (top: number, rows: number, left: number, columns: number) => GridCell[],
): GridCell[] {
  const fits = cell.width >= DIGIT * digits + 3 && cell.height >= LEAST_HEIGHT;
  return fits ? cellsIn(0, rows.length, 0, columns) : [];
}
