import type { Size } from "../../view/ui/use-size.ts";

/** How the piles are set out, in layout units. */
export interface Fit {
  columns: number;
  /** One pile's width and height, with its labels. */
  width: number;
  height: number;
  fontSize: number;
  /** The size of a pile's own number, in ems. */
  numberSize: number;
}

const WIDEST = 210;
const SMALLEST_FONT = 11.5;
/** In ems: a bold digit of DejaVu Sans, the widest usual font, and a pile's padding and border. */
const [DIGIT, MARGINS] = [0.7, 0.9];

/**
 * Large piles in few rows, all in view if they can be. Otherwise the smallest legible ones, which
 * scroll: sideways, if the room is one row high. `digits` is the length of the longest number
 * under a pile.
 */
export function fitPiles(count: number, digits: number, room: Size): Fit {
  // A pile's own number has at most 10 digits. A hint's sum has a sign before it.
  const numberSize = digits > 7 ? 1.1 : 1.35;
  const ems =
    MARGINS + Math.max(3.5, numberSize * DIGIT * Math.min(digits, 10), DIGIT * digits + 0.9);
  const sized = (width: number, columns: number): Fit => {
    const fontSize = Math.max(SMALLEST_FONT, Math.min(width / 8, width / ems, 16));
    // Long numbers widen a pile, but should not make its heap taller.
    const heap = 0.7 * Math.min(width, 1.6 * (width - SMALLEST_FONT * ems) + 44);
    return { columns, width, fontSize, numberSize, height: heap + 6.4 * fontSize };
  };
  const narrowest = SMALLEST_FONT * ems;
  const columnsOf = (width: number): number => Math.max(1, Math.floor(room.width / width));

  let best = sized(narrowest, Math.min(count, columnsOf(narrowest)));
  // With only one row in view, a break in it would hide piles that are in reach.
  if (room.height < 2 * best.height)
    best = { ...best, columns: count, height: Math.min(best.height, room.height) };
  let bestMerit = 0;
  for (let width = narrowest; width <= Math.min(WIDEST, room.width); width++) {
    const rows = Math.ceil(count / columnsOf(width));
    const fit = sized(width, Math.ceil(count / rows));
    // The game is one row, so a further row must buy much larger piles.
    const merit = width / rows ** 0.7;
    if (rows * fit.height <= room.height && merit > bestMerit) [best, bestMerit] = [fit, merit];
  }
  return best;
}
