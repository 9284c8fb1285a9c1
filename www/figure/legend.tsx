import type { JSX } from "preact";
import { legendEntries } from "../explore/Legend.tsx";
import { textWidth } from "./measure.ts";
import { MARGIN, type Moment, type Part } from "./part.ts";

const FONT_SIZE = 12;
const PITCH = 22;
const SYMBOL_ROOM = 26;
const GAP = 12;

type Entry = [symbol: string | null, words: string];

export function legendPart({ settings }: Moment): Part {
  const entries: Entry[] = [
    [null, "Every value is Alice's stones from there on"],
    ...legendEntries(settings.algorithm),
    [null, "M↑ M grows"],
  ];
  return {
    leastWidth: 0,
    height: (width) => (flow(entries, width).at(-1)?.y ?? 0) + PITCH + 10,
    draw: ({ width }) => (
      <g font-size={FONT_SIZE}>
        {flow(entries, width).map(({ entry: [symbol, words], x, y }) => (
          <g key={words} transform={`translate(${x} ${y + 10})`}>
            {symbol && <Swatch symbol={symbol} />}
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

/** A small card, in the styles of the tree itself. */
function Swatch({ symbol }: { symbol: string }): JSX.Element {
  return (
    <g class="drawing">
      {symbol === "stored" ? (
        <circle class="stored" cx={15} cy={8} r={5} />
      ) : (
        <g class={`card alice ${symbol}`}>
          <rect class="face" width={20} height={16} rx={4} />
          {symbol !== "ghost" && (
            <text class="state" x={10} y={12}>
              ↺
            </text>
          )}
        </g>
      )}
    </g>
  );
}
