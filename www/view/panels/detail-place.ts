// Where the detail of a selected call or cell lies, so that it covers neither that nor the active one.

import { useRef } from "preact/hooks";
import type { Rect } from "../../core/wasm.ts";
import type { Size } from "../ui/use-size.ts";

type Side = "left" | "right";

export interface DetailPlace {
  side: Side | "below";
  /** The least that a detail that lies below leaves of the drawing. */
  above: number;
  /** Whether it has so little height that its buttons must scroll with the moves. */
  isLow: boolean;
}

/** How far a detail at one side reaches into the drawing, as overlay.css has it. */
const DETAIL_WIDTH = 335;
/** A card alone, and one with its label and its note. */
const [LEAST_ABOVE, MOST_ABOVE] = [48, 96];
const [LEAST_HEIGHT, USUAL_HEIGHT] = [100, 184];

/** In a drawing so narrow that a detail at one side could cover its card, it lies below this. */
export function roomAboveDetail({ width, height }: Size): number | null {
  const room = Math.min(MOST_ABOVE, height - LEAST_HEIGHT);
  return width < 700 && room >= LEAST_ABOVE ? room : null;
}

/** Whether a detail at this side is wide enough to cover the card. */
function reaches(size: Size, side: Side, { x, width }: Pick<Rect, "x" | "width">): boolean {
  return side === "left" ? x < DETAIL_WIDTH : x + width > size.width - DETAIL_WIDTH;
}

/** A table does not move, so its detail takes the greater room, above the cell or below it. */
export function placeBesideCell(
  size: Size,
  side: Side,
  cell: Rect,
): { isHigh: boolean; room: number } {
  const below = size.height - cell.y - cell.height;
  return {
    isHigh: cell.y > below,
    room: reaches(size, side, cell) ? Math.max(cell.y, below) : size.height,
  };
}

/** It opens across from `card`, which is in the view's units, and moves only to uncover it. */
export function useDetailPlace(size: Size, card: Pick<Rect, "x" | "width"> | null): DetailPlace {
  const side = useRef<Side | null>(null);
  if (card) {
    const across = card.x + card.width / 2 > size.width / 2 ? "left" : "right";
    if (side.current === null || reaches(size, side.current, card)) side.current = across;
  } else side.current = null;
  const above = roomAboveDetail(size);
  return {
    side: above ? "below" : (side.current ?? "right"),
    above: above ?? 0,
    isLow: size.height - (above ?? 0) < USUAL_HEIGHT,
  };
}
