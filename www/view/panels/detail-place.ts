// Where the detail of a selected call or cell lies, so that it covers neither that nor the active one.

import { useRef } from "preact/hooks";
import type { Rect } from "../../core/wasm.ts";
import type { ScaledSize } from "../ui/use-size.ts";

type Side = "left" | "right";
/** Where a card lies from left to right, in the view's units. */
export type Span = Pick<Rect, "x" | "width">;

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
export function roomAboveDetail({ width, height }: ScaledSize): number | null {
  const room = Math.min(MOST_ABOVE, height - LEAST_HEIGHT);
  return width < 700 && room >= LEAST_ABOVE ? room : null;
}

/** Whether a detail at this side is wide enough to cover the card. */
function reaches(size: ScaledSize, side: Side, { x, width }: Span): boolean {
  // The detail is not enlarged with the drawing.
  return (side === "left" ? x : size.width - x - width) * size.scale < DETAIL_WIDTH;
}

/** A table does not move, so its detail takes the greater room, above the cell or below it. */
export function placeBesideCell(
  size: ScaledSize,
  side: Side,
  cell: Rect,
): { isHigh: boolean; room: number } {
  const below = size.height - cell.y - cell.height;
  return {
    isHigh: cell.y > below,
    room: reaches(size, side, cell) ? Math.max(cell.y, below) : size.height,
  };
}

/** Across from `card`, unless only the side that it is nearer leaves `others` in sight too. */
function sideFor(size: ScaledSize, card: Span, others: Span[]): Side {
  const sides: [Side, Side] =
    card.x + card.width / 2 > size.width / 2 ? ["left", "right"] : ["right", "left"];
  return (
    sides.find((side) => ![card, ...others].some((each) => reaches(size, side, each))) ?? sides[0]
  );
}

/** Once open, it changes sides only to uncover `card`. */
export function useDetailPlace(
  size: ScaledSize,
  card: Span | null,
  others: Span[] = [],
): DetailPlace {
  const side = useRef<Side | null>(null);
  if (!card) side.current = null;
  else if (!side.current || reaches(size, side.current, card))
    side.current = sideFor(size, card, others);
  const above = roomAboveDetail(size);
  return {
    side: above ? "below" : (side.current ?? "right"),
    above: above ?? 0,
    isLow: size.height - (above ?? 0) < USUAL_HEIGHT,
  };
}
