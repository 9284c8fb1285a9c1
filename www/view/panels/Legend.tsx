import type { JSX } from "preact";
import { type LegendEntry, wasm } from "../../core/wasm.ts";
import type { Settings } from "../../state/settings.ts";

/** `isMap` says that the graph has given way to the map. */
export function legendOf(settings: Settings, isMap = false): LegendEntry[] {
  const { algorithm, solution } = settings;
  return wasm().legend(drawingOf(settings, isMap), algorithm === "memo", solution !== "minimax");
}

function drawingOf(
  { mode, view, solution }: Settings,
  isMap: boolean,
): "table" | "dots" | "map" | Settings["view"] {
  if (solution === "table") return "table";
  return mode === "compare" ? "dots" : view === "graph" && isMap ? "map" : view;
}

export function Legend({
  settings,
  isMap = false,
}: {
  settings: Settings;
  isMap?: boolean;
}): JSX.Element {
  const hasCards = ["tree", "graph"].includes(drawingOf(settings, isMap));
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
