import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Costs } from "../../core/wasm.ts";
import type { Session } from "../../state/session.ts";
import { Live } from "../../view/ui/Live.tsx";
import { Scroller } from "../../view/ui/Scroller.tsx";
import { keptState } from "../../view/ui/use-session.ts";
import { type Size, useSize } from "../../view/ui/use-size.ts";
import { powerOfTen } from "./numbers.ts";

interface Props {
  costs: Costs[];
  /** How many piles the user has. */
  piles: number;
}

const SERIES = [
  ["bruteForce", "Brute-force calls"],
  ["memo", "Cached calls"],
  ["bound", "2n², most states"],
  ["states", "States"],
] as const;

/** Brute force leaves the chart here. Following it would press the other curves flat. */
const MOST_DECADES = 10;
const [LEFT, TOP] = [38, 14];
/** From the end of the curves to their labels. */
const LEADER = 15;

const useIsTable = keptState(false);

/** Calls and states against the number of piles, as a chart or as a table. */
export function Growth({ session, costs, piles }: Props & { session: Session }): JSX.Element {
  const [box, size] = useSize();
  const [isTable, setTable] = useIsTable(session);
  const own = costs.find((row) => row.piles === piles) ?? (costs.at(-1) as Costs);
  const figure = useMemo(
    () =>
      isTable ? (
        <Table costs={costs} />
      ) : (
        <Chart costs={costs} piles={piles} own={own} size={size} />
      ),
    [costs, piles, size, isTable],
  );
  return (
    <div class="panel growth">
      <header>
        <p>
          <b>How the work grows</b>
          <small>
            <Live>
              {session.settings.solution === "minimax" ? "Exact counts" : "With suffix sums"}
              {!isTable && ", on a log scale"}
            </Live>
          </small>
        </p>
        <button type="button" aria-pressed={isTable} onClick={() => setTable(!isTable)}>
          Table
        </button>
      </header>
      {/* At the curves' ends, the counts for fewer piles would read as those of the ends. */}
      {own !== costs.at(-1) && (
        <p class="own-counts">
          <Live>
            At your n = {piles}, brute-force calls: <b>{own.bruteForce.count.short}</b>; cached:{" "}
            <b>{own.memo.count.short}</b>; states:&nbsp;<b>{own.states.count.short}</b>
          </Live>
        </p>
      )}
      <div ref={box}>{size.width > 0 && figure}</div>
    </div>
  );
}

function Chart({
  costs,
  piles,
  own,
  size: { width, height },
}: Props & { own: Costs; size: Size }): JSX.Element {
  const last = costs.at(-1) as Costs;
  const decades = Math.min(Math.ceil(Math.log10(last.bruteForce.size)), MOST_DECADES);
  const [chart, { width: labelWidth, height: line }] = useLabelSize([own, width]);
  const [right, bottom] = [width - LEADER - labelWidth, height - 2 * line - 4];
  const x = (n: number): number => LEFT + (n / last.piles) * (right - LEFT);
  const y = (count: number): number =>
    bottom - (Math.log10(Math.max(count, 1)) / decades) * (bottom - TOP);
  const tick = [5, 10, 25, 50, 100].find((tick) => last.piles <= 4 * tick) ?? 250;

  // From the lowest curve up, each label stands at its curve's end or clear of the one below.
  const labelHeight = (own === last ? 2 : 1) * line + 2;
  let below = bottom + line / 2;
  const curves = [...SERIES]
    .sort(([a], [b]) => last[a].size - last[b].size)
    .map(([key, name], index) => {
      const end = y(last[key].size);
      const highest = TOP - 4 + (SERIES.length - 1 - index) * labelHeight;
      below = Math.min(Math.max(end, highest), below - labelHeight);
      const points = costs.map((row) => `${x(row.piles)},${y(row[key].size)}`).join(" ");
      return { key, name, end, points, label: below };
    });
  const counts = SERIES.map(([key, name]) => `${name}: ${own[key].count.short}.`).join(" ");

  return (
    <svg
      ref={chart}
      class="chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`Brute force grows exponentially, and the cached search does not. For n = ${piles}: ${counts}`}
    >
      {upTo(decades, decades > 6 ? 2 : 1).map((power) => (
        <g key={power} transform={`translate(0 ${y(10 ** power)})`}>
          <path class="grid" d={`M${LEFT} 0H${right}`} />
          <text x={LEFT - 5} text-anchor="end">
            {power < 3 ? 10 ** power : powerOfTen(power)}
          </text>
        </g>
      ))}
      <g text-anchor="middle">
        {upTo(last.piles, tick).map((n) => (
          <text key={n} x={x(n)} y={bottom + 3 + line / 2}>
            {n.toLocaleString("en")}
          </text>
        ))}
        <text x={(LEFT + right) / 2} y={bottom + 3 + 1.5 * line}>
          Piles, n (dotted: your {piles.toLocaleString("en")})
        </text>
      </g>
      <path class="own" d={`M${x(piles)} ${TOP}V${bottom}`} />
      {curves.map(({ key, name, end, points, label }) => (
        <g key={key} class={`curve ${key}`}>
          <svg y={TOP} height={height} viewBox={`0 ${TOP} ${width} ${height}`} role="none">
            <polyline points={points} />
          </svg>
          {y(own[key].size) >= TOP && <circle cx={x(piles)} cy={y(own[key].size)} r={3} />}
          <path
            class="leader"
            d={
              end < TOP
                ? `M${x(exitOf(costs, 10 ** decades))} ${TOP - 4}H${right + 12}`
                : `M${right + 3} ${end}L${right + 12} ${label}`
            }
          />
          <text class="name" x={right + LEADER} y={label}>
            {name}
          </text>
          {own === last && (
            <text class="count" x={right + LEADER} y={label + line}>
              {own[key].count.short}
              {end < TOP && " ↑"}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

/** The widest and tallest of the curves' labels, measured because the font is the reader's. */
function useLabelSize(inputs: unknown[]): [RefObject<SVGSVGElement | null>, Size] {
  const chart = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const labels = chart.current?.querySelectorAll<SVGTextElement>(".curve text") ?? [];
    const boxes = Array.from(labels, (label) => label.getBBox());
    const most = (side: keyof Size): number =>
      Math.ceil(Math.max(...boxes.map((box) => box[side])));
    setSize({ width: most("width") + 2, height: most("height") });
  }, inputs);
  return [chart, size];
}

/** The number of piles at which the line of brute force reaches `ceiling`. */
function exitOf(costs: Costs[], ceiling: number): number {
  const index = costs.findIndex((row) => row.bruteForce.size > ceiling);
  const [from, to] = costs.slice(index - 1) as [Costs, Costs];
  const rise = (size: number): number => Math.log(size / from.bruteForce.size);
  return from.piles + ((to.piles - from.piles) * rise(ceiling)) / rise(to.bruteForce.size);
}

function upTo(last: number, step: number): number[] {
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
}

function Table({ costs }: { costs: Costs[] }): JSX.Element {
  return (
    <Scroller label="Counts by the number of piles">
      <table>
        <thead>
          <tr>
            <th>Piles</th>
            {SERIES.map(([key, name]) => (
              <th key={key}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {costs.map((row) => (
            <tr key={row.piles}>
              <th scope="row">{row.piles}</th>
              {SERIES.map(([key]) => (
                <td key={key} title={row[key].count.exact}>
                  {row[key].count.short}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
