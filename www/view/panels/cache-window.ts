// Which cells of the cache show their values, on the screen and in exported figures alike.

import type { Step } from "../../core/types.ts";
import type { GridCell, GridShape, Place } from "../../core/wasm.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
import { cellsAt, isAt } from "../map/contents.ts";
import { classes } from "../ui/classes.ts";
import type { Size } from "../ui/use-size.ts";

export const ROW = 26;
/** The room for the columns' titles, and for the rows'. */
export const HEAD = 18;
export const SIDE = 62;
/** In a lower room the map would be a line, so the values take all of it. */
const LEAST_WITH_MAP = 190;

export interface CacheRoom extends Size {
  /** The map stands in the tree's place already, so the values get all of this room. */
  isMapElsewhere: boolean;
}

export interface CacheWindow {
  top: number;
  rows: number;
  left: number;
  columns: number;
  cellWidth: number;
  height: number;
  /** Whether it is a strip around the active call, to go under the map. */
  hasMap: boolean;
}

/** The cells that matter at a step. */
export interface CacheFocus {
  /** The call's own cell, or the nearest if it has none. */
  own: Place;
  isLit: boolean;
  /** The cell whose value it weighs. */
  weighed: Place | null;
  /** A hit stays in its caller's strip if it can, so that most steps change only a cell. */
  anchor: Place;
}

/** A call that the user points at takes the place of the active one. */
export function cacheFocus(run: LoadedRun, step: Step, pointed?: string): CacheFocus {
  const { path, source, x } = step;
  const own = run.placeOf(pointed ?? path.join("."));
  const read = x === null || pointed !== undefined ? own : run.placeOf([...path, x].join("."));
  return {
    own,
    isLit: pointed !== undefined || source !== "base",
    // A base case has no cell, and is given its caller's.
    weighed: read[1] === own[1] ? null : read,
    anchor: source === "search" ? own : run.placeOf(path.slice(0, -1).join(".")),
  };
}

export function cellClasses(cell: GridCell, { isLit, own, weighed }: CacheFocus): string {
  return classes(cell.progress, { lit: isLit && isAt(cell, own), weighed: isAt(cell, weighed) });
}

export function cacheWindow(shape: GridShape, room: CacheRoom, focus: CacheFocus): CacheWindow {
  const shown = windowAt(shape, room, focus.anchor);
  const place = (shown.rows > 1 && focus.weighed) || focus.own;
  const [row, column] = [place[0] - shown.top, place[1] - shown.left];
  const hasPlace = row >= 0 && row < shown.rows && column >= 0 && column < shown.columns;
  return hasPlace ? shown : windowAt(shape, room, place);
}

/** The height of the whole table, if it has room in this width. */
export function wholeHeight(shape: GridShape, width: number): number {
  const fits = SIDE + shape.columns * cellWidthOf(shape) <= width;
  return fits ? HEAD + shape.rows.length * ROW : Infinity;
}

export function showsMap(shape: GridShape, { width, height, isMapElsewhere }: CacheRoom): boolean {
  return !isMapElsewhere && height >= LEAST_WITH_MAP && height < wholeHeight(shape, width);
}

function cellWidthOf({ digits }: GridShape): number {
  return Math.ceil(Math.max(28, 12 + 7.4 * digits));
}

function windowAt(shape: GridShape, room: CacheRoom, [row, i]: Place): CacheWindow {
  const cellWidth = cellWidthOf(shape);
  const columns = Math.max(1, Math.min(shape.columns, Math.floor((room.width - SIDE) / cellWidth)));
  const fitting = Math.floor((room.height - HEAD) / ROW);
  const hasMap = showsMap(shape, room);
  const rows = Math.min(hasMap ? 2 : Math.max(1, fitting), shape.rows.length);
  // A call reads the cells to its right.
  const page = Math.ceil(columns / 4);
  // Rows come in pairs, Alice's and Bob's, but a lone one must be the call's own.
  const rowPage = rows > 1 ? 2 * Math.max(1, Math.floor(rows / 4)) : 1;
  return {
    top: Math.min(row - (row % rowPage), shape.rows.length - rows),
    rows,
    left: Math.min(i - (i % page), shape.columns - columns),
    columns,
    cellWidth,
    height: HEAD + rows * ROW,
    hasMap,
  };
}

/** The window's cells that the cache holds, or will. */
export function cachedCells(
  run: LoadedRun,
  step: Step,
  { top, rows, left, columns }: CacheWindow,
  hidesFuture: boolean,
): GridCell[] {
  const cellsIn = cellsAt(run, step.index, null, hidesFuture);
  return cellsIn(top, rows, left, columns).filter(({ isBase }) => !isBase);
}
