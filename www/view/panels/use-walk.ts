// Choosing a call in the tree or the graph, by key and by pointer.

import type { RefObject } from "preact";
import type { Detail } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import { useKeys } from "../ui/keyboard.ts";
import type { View } from "./view.ts";

/** Binds the keys that walk from call to call. Returns what closes the selection. */
export function useWalk(
  { run, step, selected, select }: View<Run>,
  viewport: RefObject<HTMLElement | null>,
  walk: (path: string | undefined) => void,
): () => void {
  const walkTo =
    (neighbour: keyof Pick<Detail, "caller" | "previous" | "next" | "firstChild">) => (): void =>
      walk((selected ?? run.panels.detail(step.path.join(".")))?.[neighbour]);
  const close = (): void => {
    select(null);
    viewport.current?.focus({ preventScroll: true });
  };
  useKeys({
    "Shift+ArrowUp": walkTo("caller"),
    "Shift+ArrowLeft": walkTo("previous"),
    "Shift+ArrowRight": walkTo("next"),
    "Shift+ArrowDown": walkTo("firstChild"),
    Enter: () => walk(step.path.join(".")),
    Escape: selected ? close : undefined,
  });
  return close;
}

/** The data of the card or the chip under the pointer. */
export function datasetAt({ target }: Event): DOMStringMap {
  return (target as Element).closest<SVGElement>("[data-path], [data-opens]")?.dataset ?? {};
}
