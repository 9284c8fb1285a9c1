// Which cells of the cache show their values, on the screen and in exported figures alike.

import type { GridShape, Place } from "../../core/wasm.ts";
import type { Size } from "../ui/use-size.ts";

export const ROW = 26;
/** The room for the columns' titles, and for the rows'. */
export const HEAD = 18;
export const SIDE = 62;

export interface CacheWindow {
  top: number;
  rows: number;
  left: number;
  columns: number;
  cellWidth: number;
  height: number;
  /** Otherwise it is a strip around the active call, to go under the map. */
  isWhole: boolean;
}

/** The cells around `anchor` or, if `place` is not among those, around `place`. */
export function cacheWindow(
  shape: GridShape,
  room: Size,
  place: Place,
  anchor = place,
): CacheWindow {
  const shown = windowAt(shape, room, anchor);
  const [row, column] = [place[0] - shown.top, place[1] - shown.left];
  const hasPlace = row >= 0 && row < shown.rows && column >= 0 && column < shown.columns;
  return hasPlace ? shown : windowAt(shape, room, place);
}

function windowAt(shape: GridShape, room: Size, [row, i]: Place): CacheWindow {
  const cellWidth = Math.ceil(Math.max(28, 12 + 7.4 * shape.digits));
  const columns = Math.max(1, Math.min(shape.columns, Math.floor((room.width - SIDE) / cellWidth)));
  const isWhole = columns === shape.columns && HEAD + shape.rows.length * ROW <= room.height;
  const rows = isWhole ? shape.rows.length : Math.min(2, shape.rows.length);
  // A call reads the cells to its right.
  const page = Math.ceil(columns / 4);
  return {
    top: isWhole ? 0 : Math.min(row - (row % 2), shape.rows.length - rows),
    rows,
    left: Math.min(i - (i % page), shape.columns - columns),
    columns,
    cellWidth,
    height: HEAD + rows * ROW,
    isWhole,
  };
}
