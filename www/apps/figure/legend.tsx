import type { JSX } from "preact";
import type { LegendEntry, LegendSymbol } from "../../core/wasm.ts";
import { drawingOf, legendOf } from "../../view/panels/Legend.tsx";
import { classes } from "../../view/ui/classes.ts";
import { isGraphMap } from "./graph.tsx";
import { textWidth } from "./measure.ts";
import { MARGIN, type Part, type Still } from "./part.ts";
import { isTableMap } from "./table.tsx";

const FONT_SIZE = 12;
const PITCH = 22;
const SYMBOL_ROOM = 26;
const GAP = 12;

type Entry = [symbol: JSX.Element | null, words: string];

export function legendPart(still: Still): Part {
  const usesCache = still.settings.algorithm === "memo";
  const entries = entriesOf(still).map(
    ({ symbol, words }): Entry => [symbol ? swatch(symbol, usesCache) : null, words],
  );
  return {
    leastWidth: 0,
    height: (width) => (flow(entries, width).at(-1)?.y ?? 0) + PITCH + 10,
    draw: ({ width }) => (
      <g font-size={FONT_SIZE}>
        {flow(entries, width).map(({ entry: [symbol, words], x, y }) => (
          <g key={words} transform={`translate(${x} ${y + 10})`}>
            <g class="drawing">{symbol}</g>
            <text class="muted" x={symbol ? SYMBOL_ROOM : 0} y={12}>
              {words}
            </text>
          </g>
        ))}
      </g>
    ),
  };
}

function entriesOf(still: Still): LegendEntry[] {
  const { settings, run, otherRun } = still;
  // The cache has its own key, and lacks only the first entry, which says what a value means.
  if (settings.panels?.includes("cache") && !settings.panels.includes("tree")) {
    return legendOf(settings, "graph").slice(0, 1);
  }
  if (otherRun) return legendOf(settings, "dots");
  const isMap = run.isTable ? isTableMap(still) : isGraphMap(still);
  return legendOf(settings, drawingOf(settings, isMap));
}

/** Places the entries in rows, as words in a paragraph. */
function flow(entries: Entry[], width: number): { entry: Entry; x: number; y: number }[] {
  let [right, y] = [MARGIN, 0];
  return entries.map((entry) => {
    const [symbol, text] = entry;
    const room = Math.ceil(textWidth({ text }, FONT_SIZE)) + (symbol ? SYMBOL_ROOM : 0);
    if (right + room > width - MARGIN) [right, y] = [MARGIN, y + PITCH];
    const x = right;
    right += room + GAP;
    return { entry, x, y };
  });
}

/** A symbol in the styles of the drawing itself. */
function swatch(symbol: LegendSymbol, caching: boolean): JSX.Element {
  switch (symbol) {
    case "stored":
      return <circle class="stored" cx={15} cy={8} r={5} />;
    case "base-dot":
      return <path class="dots base" d="M10 6h10v4h-10z" />;
    case "repeat-dot":
      return <circle class="dots repeat" cx={15} cy={8} r={4} />;
    case "hit-dot":
      return <path class="dots hit" d="M9 8l6 -6l6 6l-6 6z" />;
    case "saved":
      return <path class="skipped" d="M8 8h9" stroke-width={8} />;
    case "future-dot":
      return <circle class="dots future" cx={15} cy={8} r={3} />;
    case "stored-cell":
    case "solved-cell":
    case "future-cell":
      return (
        <g class={classes("map", { caching: symbol === "stored-cell" })}>
          <path
            class={symbol === "future-cell" ? "future" : "solved"}
            d="M11 8h9"
            stroke-width={9}
          />
        </g>
      );
    case "unreached-cell":
      return (
        <g class="map caching">
          <path class="solved" d="M11 8h9" stroke-width={9} />
          <path class="unreached" d="M11 3.5h9v9h-9z" />
        </g>
      );
    case "filled-cell":
      return (
        <g class="entry done">
          <rect class="face" x={1} y={1} width={19} height={14} rx={3} />
        </g>
      );
    case "best-move":
      return (
        <>
          <path class="edge best alice" d="M1 8h10" />
          <path class="edge best bob" d="M11 8h10" />
        </>
      );
    case "best-line":
      return <path class="trace" d="M5 8H17" />;
    case "read-cell":
      return <rect class="read" x={1} y={1} width={19} height={14} rx={3} />;
    case "takes-all":
      return <path class="takes-all-edge" d="M16 0V16" />;
    case "stack-line":
      return <path class="edge stack" d="M2 8H21" />;
    case "asked-cell":
      return (
        <g class="map">
          <path class="asked" d="M9 3h11v10h-11z" />
        </g>
      );
    case "dashed-move":
      return (
        <g class={classes("graph", { caching })}>
          <path class="edge plain again" d="M0 8H21" />
        </g>
      );
    default:
      return (
        <g class={`card alice ${symbol}`}>
          <rect class="face" width={20} height={16} rx={4} />
          {symbol !== "ghost" && (
            <text class="state" x={10} y={12}>
              ↺
            </text>
          )}
        </g>
      );
  }
}
