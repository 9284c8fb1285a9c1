// Where the cells of a map lie in the room that it has.

import type { GridShape, Place } from "../../core/wasm.ts";
import type { Size } from "../ui/use-size.ts";

export interface Plot {
  left: number;
  top: number;
  cell: Size;
  /** The most rows and columns that can be told apart. */
  resolution: Place;
  centre(place: Place): [x: number, y: number];
  /** The row and the column at a point, with their fractions. */
  placeAt(x: number, y: number): Place;
}

const MARGIN = { left: 54, right: 14, top: 20, bottom: 6 };
const LARGEST_CELL = { width: 56, height: 34 };
const SMALLEST_CELL = 1.5;
/** Smaller cells run together, with no gap between them. */
export const LEAST_PARTED = 5;

export function plotOf({ rows, columns }: GridShape, room: Size): Plot {
  const width = Math.max(1, room.width - MARGIN.left - MARGIN.right);
  const height = Math.max(1, room.height - MARGIN.top - MARGIN.bottom - (rows.length > 6 ? 0 : 12));
  const cell = {
    width: Math.min(width / columns, LARGEST_CELL.width),
    height: Math.min(height / rows.length, LARGEST_CELL.height),
  };
  const left = MARGIN.left + (width - columns * cell.width) / 2;
  const top = MARGIN.top + (height - rows.length * cell.height) / 2;
  const tenths = (length: number): number => Math.round(10 * length) / 10;
  return {
    left,
    top,
    cell,
    resolution: [height / SMALLEST_CELL, width / SMALLEST_CELL],
    centre: ([row, i]) => [
      tenths(left + (i + 0.5) * cell.width),
      tenths(top + (row + 0.5) * cell.height),
    ],
    placeAt: (x, y) => [(y - top) / cell.height - 0.5, (x - left) / cell.width - 0.5],
  };
}
