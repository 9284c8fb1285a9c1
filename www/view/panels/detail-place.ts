// Where a selected call's detail lies, so that it covers neither that call nor the active one.

import { useRef } from "preact/hooks";
import type { Rect } from "../../core/wasm.ts";
import type { Size } from "../ui/use-size.ts";

/** `low` is below too, in a drawing with little height. */
export type Side = "left" | "right" | "below" | "low";

/** What a detail that lies below leaves of the tree: a card, with its label and its note. */
export const ABOVE_DETAIL = 96;
/** How far a detail at one side reaches into the drawing, as overlay.css has it. */
const DETAIL_WIDTH = 335;
const [LEAST_LOW, LEAST_BELOW] = [190, 280];

/** Whether a detail at one side of the drawing could cover its card, and has room below it. */
export function hasDetailBelow({ width, height }: Size): boolean {
  return width < 700 && height >= LEAST_LOW;
}

/** It opens across from `card`, which is in the view's units, and moves only to uncover it. */
export function useDetailSide(size: Size, card: Pick<Rect, "x" | "width"> | null): Side {
  const side = useRef<Side | null>(null);
  if (card) {
    const isCovered =
      side.current === "left"
        ? card.x < DETAIL_WIDTH
        : card.x + card.width > size.width - DETAIL_WIDTH;
    const across = card.x + card.width / 2 > size.width / 2 ? "left" : "right";
    if (side.current === null || isCovered) side.current = across;
  } else side.current = null;
  if (hasDetailBelow(size)) return size.height < LEAST_BELOW ? "low" : "below";
  return side.current ?? "right";
}
