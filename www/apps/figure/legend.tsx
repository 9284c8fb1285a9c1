import type { JSX } from "preact";
import type { Settings } from "../../state/settings.ts";
import { legendEntries } from "../../view/panels/Legend.tsx";
import { classes } from "../../view/ui/classes.ts";
import { textWidth } from "./measure.ts";
import { MARGIN, type Moment, type Part } from "./part.ts";

const FONT_SIZE = 12;
const PITCH = 22;
const SYMBOL_ROOM = 26;
const GAP = 12;

type Entry = [symbol: JSX.Element | null, words: string];

const DOT_ENTRIES: Entry[] = [
  [<circle class="dots repeat" cx={15} cy={8} r={4} />, "solved again"],
  [<path class="dots hit" d="M9 8l6 -6l6 6l-6 6z" />, "cache hit"],
  [<path class="skipped" d="M8 8h9" stroke-width={8} />, "calls saved"],
  [<circle class="dots future" cx={15} cy={8} r={3} />, "to come"],
];

export function legendPart({ settings, twin }: Moment): Part {
  const entries = twin ? DOT_ENTRIES : cardEntries(settings);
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

function cardEntries({ algorithm, view }: Settings): Entry[] {
  return [
    [null, "Every value is Alice's stones from there on"],
    ...legendEntries(algorithm).map(([symbol, words]): Entry => [swatch(symbol), words]),
    view === "graph"
      ? [dashedMove(algorithm === "memo"), "to a solved state"]
      : [null, "M↑ M grows"],
  ];
}

/** A small card, in the styles of the tree itself. */
function swatch(symbol: string): JSX.Element {
  if (symbol === "stored") return <circle class="stored" cx={15} cy={8} r={5} />;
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

function dashedMove(caching: boolean): JSX.Element {
  return (
    <g class={classes("graph", { caching })}>
      <path class="edge plain again" d="M0 8H21" />
    </g>
  );
}
