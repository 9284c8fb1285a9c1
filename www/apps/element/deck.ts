// What a figure knows of reveal.js, whose fragments may be its stops.

import type { Tour } from "../../state/state.ts";

/** The keys with which a deck goes through its fragments and slides. */
const DECK_KEYS = ["ArrowLeft", "ArrowRight", " ", "Home", "End"];

/** A deck must stay in charge of stops that are its fragments, or the two would drift apart. */
export function isForDeck({ key, shiftKey }: KeyboardEvent, tour: Tour | null): boolean {
  const steps = tour?.stops.map((stop) => stop.key as Element) ?? [];
  return !shiftKey && DECK_KEYS.includes(key) && shownFragment(steps) !== undefined;
}

/** Where stops are the fragments of a slide, the last that the clicker has reached. */
export function shownFragment(steps: Element[]): number | undefined {
  if (!steps.some((step) => step.matches(".fragment"))) return undefined;
  return Math.max(
    0,
    steps.findLastIndex((step) => step.matches(".fragment.visible")),
  );
}

/** The deck reads its place from these classes, so its next key goes on from `stop`. */
export function showFragments(steps: Element[], stop: number): void {
  for (const [place, step] of steps.entries())
    if (step.matches(".fragment")) step.classList.toggle("visible", place <= stop);
}

/** The deck's PDF has a page for each fragment, so there a figure prints as it is on screen. */
export function isOnPdfPage(element: Element): boolean {
  return element.closest(".reveal .pdf-page") !== null;
}
