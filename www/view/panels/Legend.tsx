import type { JSX } from "preact";
import { type LegendEntry, wasm } from "../../core/wasm.ts";
import type { Settings } from "../../state/settings.ts";

/** `isMap` says that the graph has given way to the map. */
export function legendOf({ mode, view, algorithm }: Settings, isMap = false): LegendEntry[] {
  const drawing = mode === "compare" ? "dots" : view === "graph" && isMap ? "map" : view;
  return wasm().legend(drawing, algorithm === "memo");
}

export function Legend({ settings, isMap }: { settings: Settings; isMap?: boolean }): JSX.Element {
  const hasCards = settings.mode !== "compare" && !(settings.view === "graph" && isMap);
  return (
    <ul class="legend" aria-label="Legend">
      {legendOf(settings, isMap).map(({ symbol, words }) => (
        <li key={words}>
          {symbol && (
            <i class={symbol} aria-hidden="true">
              {(symbol === "hit" || symbol === "repeat") && "↺"}
            </i>
          )}
          {words}
        </li>
      ))}
      {hasCards && !settings.quiz && <li>Select a card to see its moves</li>}
    </ul>
  );
}
