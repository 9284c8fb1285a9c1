import type { Place } from "../../core/wasm.ts";
import type { Keys } from "../ui/keyboard.ts";

/** The keys that choose a cell of a table or a map, by its distance from the last one. */
export function cellKeys(choose: (direction: Place) => void): Keys {
  return {
    "Shift+ArrowUp": () => choose([-1, 0]),
    "Shift+ArrowDown": () => choose([1, 0]),
    "Shift+ArrowLeft": () => choose([0, -1]),
    "Shift+ArrowRight": () => choose([0, 1]),
    Enter: () => choose([0, 0]),
  };
}
