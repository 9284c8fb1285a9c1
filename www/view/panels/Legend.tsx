import type { JSX } from "preact";
import { type LegendEntry, type legend, wasm } from "../../core/wasm.ts";
import { isQuiz, type Settings } from "../../state/settings.ts";
import { hiddenIn, valuesFromOf } from "../tree/request.ts";

type Drawing = Parameters<typeof legend>[0];

/** `isCondensed` says that the graph or the table has given way to the map, or the tree to its dots. */
export function drawingOf(settings: Settings, isCondensed: boolean): Drawing {
  const { view, solution } = settings;
  if (solution === "table") return isCondensed ? "table-map" : "table";
  if (!isCondensed) return view;
  return view === "graph" ? "map" : "overview";
}

export function legendOf(settings: Settings, drawing: Drawing): LegendEntry[] {
  const valuesFrom = valuesFromOf(settings);
  return wasm().legend(
    drawing,
    settings.algorithm === "memo",
    settings.solution !== "minimax",
    valuesFrom !== null,
    valuesFrom === Infinity,
    hiddenIn(settings),
  );
}

export function Legend({
  settings,
  drawing,
}: {
  settings: Settings;
  drawing: Drawing;
}): JSX.Element {
  const hasCards = ["tree", "graph", "cards"].includes(drawing);
  return (
    <ul class="legend" aria-label="Legend">
      {legendOf(settings, drawing).map(({ symbol, words }) => (
        <li key={`${symbol} ${words}`}>
          {symbol && (
            <i class={symbol} aria-hidden="true">
              {(symbol === "hit" || symbol === "repeat") && "↺"}
            </i>
          )}
          {words}
        </li>
      ))}
      {hasCards && !isQuiz(settings) && <li class="screen-only">Select a card for its moves</li>}
    </ul>
  );
}
