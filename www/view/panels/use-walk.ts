// Choosing a call in the tree or the graph, by key and by pointer.

import type { RefObject } from "preact";
import type { Detail } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import { useKeys } from "../ui/keyboard.ts";
import { detailOf } from "./detail-of.ts";
import type { View } from "./view.ts";

interface Walking {
  /** Closes the selection. */
  close(): void;
  /** The keys, for the drawing's name. */
  keyHelp: string;
}

/** Binds the keys that walk from call to call. */
export function useWalk(
  { session, run, step, selected, point, select }: View<Run>,
  viewport: RefObject<HTMLElement | null>,
  walk: (path: string | undefined) => void,
): Walking {
  const byKey = (path: string | undefined): boolean => {
    // Of Compare's two trees, the one with the focus has the keys.
    if (viewport.current?.matches(".sides:focus-within .side:not(:focus-within) *")) return false;
    // A card under a resting mouse would keep the piles and the ring.
    point(null);
    walk(path);
    return true;
  };
  const walkTo =
    (neighbour: keyof Pick<Detail, "caller" | "previous" | "next" | "firstChild">) => (): boolean =>
      byKey((selected ?? detailOf(run, step.path.join("."), session.settings))?.[neighbour]);
  const close = (): void => {
    select(null);
    viewport.current?.focus({ preventScroll: true });
  };
  useKeys({
    "Shift+ArrowUp": walkTo("caller"),
    "Shift+ArrowLeft": walkTo("previous"),
    "Shift+ArrowRight": walkTo("next"),
    "Shift+ArrowDown": walkTo("firstChild"),
    Enter: () => byKey(step.path.join(".")),
    Escape: selected ? close : undefined,
  });
  const steps = session.state.first < session.state.last ? "Arrows step; " : "";
  return { close, keyHelp: `${steps}Shift and arrows walk the calls.` };
}

/** The data of the card or the chip under the pointer. */
export function datasetAt({ target }: Event): DOMStringMap {
  return (target as Element).closest<SVGElement>("[data-path], [data-opens]")?.dataset ?? {};
}
