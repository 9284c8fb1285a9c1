import type { JSX } from "preact";
import { type LegendEntry, wasm } from "../../core/wasm.ts";
import type { Settings } from "../../state/settings.ts";

export function legendOf({ mode, view, algorithm }: Settings): LegendEntry[] {
  return wasm().legend(mode === "compare" ? "dots" : view, algorithm === "memo");
}

export function Legend({ settings }: { settings: Settings }): JSX.Element {
  return (
    <ul class="legend" aria-label="Legend">
      {legendOf(settings).map(({ symbol, words }) => (
        <li key={words}>
          {symbol && (
            <i class={symbol} aria-hidden="true">
              {(symbol === "hit" || symbol === "repeat") && "↺"}
            </i>
          )}
          {words}
        </li>
      ))}
    </ul>
  );
}
