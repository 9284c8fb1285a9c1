// The one renderer of the map of a whole search, for the screen and for exported figures alike.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { CacheShape, MapFill, MapMarks, Place } from "../../core/wasm.ts";
import { classes } from "../ui/classes.ts";
import type { Plot } from "./plot.ts";

interface Props {
  plot: Plot;
  shape: CacheShape;
  fill: MapFill;
  marks: MapMarks;
  /** Amber is for the cache, so brute force shows what it has solved without it. */
  usesCache: boolean;
  /** The states to come would answer a quiz. */
  hidesFuture?: boolean;
  pointed?: Place | undefined;
}

/** Smaller cells run together, with no gap between them. */
const LEAST_PARTED = 5;

export function MapDrawing(props: Props): JSX.Element {
  const { plot, shape, fill, marks, usesCache, hidesFuture, pointed } = props;
  const backdrop = useMemo(() => <Backdrop plot={plot} shape={shape} />, [plot, shape]);
  const cells = useMemo(
    () => <Cells plot={plot} fill={fill} hidesFuture={hidesFuture} />,
    [plot, fill, hidesFuture],
  );
  const stack = pairs(marks.stack).map(plot.centre);
  const [x = 0, y = 0] = stack.at(-1) ?? [];
  const radius = Math.max(1.2, Math.min(4, plot.cell.width / 2.5));
  const dots = (parity: number): string =>
    stack.flatMap(([x, y], depth) => (depth % 2 === parity ? `M${x} ${y}h0` : [])).join("");
  return (
    <g class={classes("map", { caching: usesCache })}>
      {backdrop}
      {cells}
      {!hidesFuture && <path class="asked" d={outlines(plot, pairs(marks.asked))} />}
      <path class="call-stack" d={`M${stack.join("L")}`} />
      <path class="frames alice" d={dots(0)} stroke-width={2 * radius} />
      <path class="frames bob" d={dots(1)} stroke-width={2 * radius} stroke-linecap="square" />
      <circle class={`ring ${marks.mover}`} cx={x} cy={y} r={radius + 4} />
      {pointed && <path class="cursor" d={outlines(plot, [pointed], 2)} />}
    </g>
  );
}

/** Each run of cells is one dashed line. A state to come is a dot, so size tells them apart too. */
function Cells({
  plot,
  fill,
  hidesFuture,
}: Pick<Props, "plot" | "fill" | "hidesFuture">): JSX.Element {
  const [width, height] = [plot.cell.width * fill.stride[1], plot.cell.height * fill.stride[0]];
  const runs = (name: string, path: string, share: (size: number) => number): JSX.Element => (
    <path
      class={name}
      d={path}
      stroke-width={height < LEAST_PARTED ? 1.04 : share(height)}
      stroke-dasharray={width < LEAST_PARTED ? undefined : `${share(width)} ${1 - share(width)}`}
      stroke-dashoffset={(share(width) - 1) / 2}
    />
  );
  return (
    <g transform={`translate(${plot.left} ${plot.top + height / 2}) scale(${width} ${height})`}>
      {!hidesFuture && runs("future", fill.future, () => 0.55)}
      {runs("solved", fill.solved, (size) => 1 - 1.2 / size)}
    </g>
  );
}

/** The axes, and the region in which the mover can take all that is left. */
function Backdrop({ plot, shape: { rows, columns } }: Pick<Props, "plot" | "shape">): JSX.Element {
  const { left, top, cell } = plot;
  const [right, bottom] = [left + columns * cell.width, top + rows.length * cell.height];
  const starts = rows.map(({ takesAllFrom = columns }) => left + takesAllFrom * cell.width);
  const edge = starts.map((x, row) => `H${x}V${top + (row + 1) * cell.height}`).join("");
  const hasRegion = rows[0]?.takesAllFrom !== undefined;
  const perM = rows[1]?.m === 1 ? 2 : 1;
  return (
    <g>
      {hasRegion && <path class="takes-all" d={`M${right} ${top}${edge}H${right}z`} />}
      {ticks(columns, cell.width, 34).map((i) => (
        <text key={i} x={left + (i + 0.5) * cell.width} y={top - 5}>
          {i === 0 ? "i=0" : i}
        </text>
      ))}
      {ticks(Math.ceil(rows.length / perM) + 1, perM * cell.height, 22).map((tick, place, all) => {
        // M counts from 1.
        const m = Math.max(tick, 1);
        if (place > 0 && m === Math.max(all[place - 1] ?? 0, 1)) return null;
        const y = top + (m - 0.5) * perM * cell.height + 4;
        return (
          <text key={tick} class="side" x={left - 5} y={y}>
            {rows[0]?.m ? `M=${m}` : "any M"}
          </text>
        );
      })}
      {hasRegion && (
        <text
          class="region"
          x={(starts.at(-3) ?? left) + 14}
          y={rows.length > 6 ? bottom - 4 : bottom + 13}
        >
          mover can take all
        </text>
      )}
    </g>
  );
}

/** Round numbers below `count`, at least `gap` apart when each one takes `unit`. */
function ticks(count: number, unit: number, gap: number): number[] {
  const step =
    [1, 2, 5, 10, 20, 50, 100, 200].find((step) => (step - (step > 2 ? 1 : 0)) * unit >= gap) ??
    500;
  return Array.from({ length: Math.ceil(count / step) }, (_, place) => place * step);
}

function outlines(plot: Plot, places: Place[], margin = 0): string {
  const [width, height] = [plot.cell.width, plot.cell.height].map(
    (size) => Math.max(size, 2.5) + 2 * margin,
  ) as Place;
  const outline = ([x, y]: Place): string =>
    `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`;
  return places.map(plot.centre).map(outline).join("");
}

function pairs(numbers: number[]): Place[] {
  return numbers.flatMap((row, at): Place[] => (at % 2 ? [] : [[row, numbers[at + 1] ?? 0]]));
}
