import type { JSX } from "preact";
import { type LegendEntry, wasm } from "../../core/wasm.ts";
import type { Settings } from "../../state/settings.ts";

type Drawing = "table" | "table-map" | "dots" | "overview" | "map" | Settings["view"];

/** `isMap` says that the graph or the table has given way to the map, or the tree to its dots. */
export function drawingOf({ view, solution }: Settings, isMap: boolean): Drawing {
  if (solution === "table") return isMap ? "table-map" : "table";
  if (!isMap) return view;
  return view === "graph" ? "map" : "overview";
}

export function legendOf(settings: Settings, drawing: Drawing): LegendEntry[] {
  const { algorithm, solution, values, quiz, hide } = settings;
  const isBare = values === "none" && !quiz;
  return wasm().legend(drawing, algorithm === "memo", solution !== "minimax", isBare, hide.join());
}

export function Legend({
  settings,
  drawing,
}: {
  settings: Settings;
  drawing: Drawing;
}): JSX.Element {
  const hasCards = drawing === "tree" || drawing === "graph";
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
      {hasCards && !settings.quiz && <li class="screen-only">Select a card to see its moves</li>}
    </ul>
  );
}
