import type { Place } from "../../core/wasm.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";

/** Where the calls at these paths are on the map. A base case has no place there. */
export function placesOf(run: LoadedRun, paths: readonly string[]): Place[] {
  const hasPlace = (path: string): boolean => {
    const detail = run.panels.detail(path);
    return detail?.path === path && detail.key !== undefined;
  };
  return paths.filter(hasPlace).map((path) => run.placeOf(path));
}
