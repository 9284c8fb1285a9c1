import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../../core/wasm.ts";
import { prefersStill } from "../../state/motion.ts";
import { HEAP_SHAPE } from "./Heap.tsx";

const FLIGHT_MS = 480;
/** From a move to its answer. */
const ANSWER_MS = 650;
/** From the first pile of a move to its last. */
const SPREAD_MS = 140;
const APPEAR_MS = 300;
/** A move can take hundreds of piles, and the eye cannot follow more than a few. */
const MOST_FLYING = 32;

/**
 * Flies newly taken piles from the board to their tray. They are already drawn in the tray, so a
 * flight that is cut short leaves nothing to tidy up.
 */
export function useFlight(
  rootRef: RefObject<HTMLElement | null>,
  piles: readonly number[],
  turns: Move[],
): void {
  const shown = useRef({ piles, turns });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { piles, turns };
    const root = rootRef.current;
    const added = turns.slice(before.turns.length);
    const isContinued =
      before.piles === piles &&
      added.length <= 2 &&
      before.turns.every(({ x }, k) => x === turns[k]?.x);
    if (!root || !isContinued || prefersStill()) return;

    // All are measured before any starts, so that the page is laid out only once.
    const flights = added.flatMap(({ x, next }, order) => {
      const count = Math.min(x, MOST_FLYING);
      return Array.from({ length: count }, (_, k) =>
        planFlight(root, next.i - count + k, order * ANSWER_MS + (k * SPREAD_MS) / count),
      );
    });
    for (const start of flights) start?.();

    const [, answer] = added;
    const labels = [...root.querySelectorAll(".pile.taken span")];
    for (const label of answer ? labels.slice(-answer.x) : []) appear(label, ANSWER_MS);
    const review = added.length > 0 && reviewOverBoard(root);
    if (review) appear(review, (added.length - 1) * ANSWER_MS + FLIGHT_MS);
  }, [piles, turns]);
}

/** On a phone the review takes the board's place, and so waits for the last stones to leave. */
function reviewOverBoard(root: HTMLElement): HTMLElement | null {
  const review = root.querySelector<HTMLElement>(".over > .moves");
  return review && getComputedStyle(review).gridRowStart === "board" ? review : null;
}

function appear(part: Element, delay: number): void {
  part.animate([{ offset: 0, opacity: 0 }], { duration: APPEAR_MS, delay, fill: "backwards" });
}

/** A heap keeps its shape, so it may fill only a part of its box. */
function drawnWidth({ width, height }: DOMRect): number {
  return Math.min(width, height / HEAP_SHAPE);
}

/** Measures one pile's flight, and returns what starts it. */
function planFlight(root: HTMLElement, pile: number, delay: number): (() => void) | undefined {
  const heap = root.querySelector(`[data-pile="${pile}"] .heap`);
  const from = root.querySelector(`#pile-${pile} .heap`)?.getBoundingClientRect();
  const board = root.querySelector(".board")?.getBoundingClientRect();
  const to = heap?.getBoundingClientRect();
  if (!heap || !from || !board || !to?.height) return;
  // A slide may be scaled as a whole.
  const zoom = root.getBoundingClientRect().width / root.offsetWidth;
  // A pile that is scrolled out of view starts just outside the board, not on another pile.
  const top = Math.max(board.top - from.height, Math.min(from.top, board.bottom));
  const left = Math.max(board.left - from.width, Math.min(from.left, board.right));
  const isInView =
    board.top <= top &&
    top + from.height <= board.bottom &&
    board.left <= left &&
    left + from.width <= board.right;
  const dx = (left + from.width / 2 - to.left - to.width / 2) / zoom;
  const dy = (top + from.height / 2 - to.top - to.height / 2) / zoom;
  const start = {
    offset: 0,
    transform: `translate(${dx}px, ${dy}px) scale(${drawnWidth(from) / drawnWidth(to)})`,
    color: "var(--_stone)",
    opacity: isInView ? 1 : 0,
  };
  return () =>
    heap.animate([start], { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "backwards" });
}
