// The one renderer of the map of a whole search, for the screen and for exported figures alike.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GridCell, GridShape, MapFill, MapMarks, Place } from "../../core/wasm.ts";
import { WrongMark } from "../tree/WrongMark.tsx";
import { classes } from "../ui/classes.ts";
import { Axes, Regions } from "./Axes.tsx";
import type { Plot } from "./plot.ts";

interface Props {
  plot: Plot;
  shape: GridShape;
  fill: MapFill;
  marks: MapMarks;
  /** Amber is for the cache, so brute force shows what it has solved without it. */
  usesCache: boolean;
  /** The states to come would answer a quiz. */
  hidesFuture?: boolean;
  pointed?: Place | undefined;
  /** The states of `highlight`. */
  marked?: Place[] | undefined;
  /** What a still figure writes in its cells. As in the graph, it has no stack. */
  values?: GridCell[] | undefined;
}

/** Smaller cells run together, with no gap between them. */
const LEAST_PARTED = 5;

export function MapDrawing(props: Props): JSX.Element {
  const { plot, shape, fill, marks, usesCache, hidesFuture, pointed, marked, values } = props;
  const axes = useMemo(() => <Axes plot={plot} shape={shape} />, [plot, shape]);
  const regions = useMemo(() => <Regions plot={plot} shape={shape} />, [plot, shape]);
  const cells = useMemo(
    () => <Cells plot={plot} fill={fill} hidesFuture={hidesFuture} />,
    [plot, fill, hidesFuture],
  );
  const written = values?.filter(
    ({ text, progress }) => text && !(hidesFuture && progress === "future"),
  );
  return (
    <g class={classes("map", { caching: usesCache, written: written?.length })}>
      {axes}
      {cells}
      {regions}
      {written ? (
        <Values plot={plot} cells={written} active={marks.ring} />
      ) : (
        <Marks plot={plot} marks={marks} hidesFuture={hidesFuture} />
      )}
      {marked && <path class="cursor highlight" d={outlines(plot, marked, 3)} />}
      {pointed && <path class="cursor" d={outlines(plot, [pointed], 2)} />}
    </g>
  );
}

function Values({
  plot,
  cells,
  active,
}: {
  plot: Plot;
  cells: GridCell[];
  active: Place;
}): JSX.Element {
  const [cx, cy] = plot.centre(active);
  const [rx, ry] = [plot.cell.width, plot.cell.height].map((size) => Math.max(size / 2, 6));
  return (
    <>
      <ellipse class="ring" cx={cx} cy={cy} rx={rx} ry={ry} />
      {cells.map(({ row, column, text }) => {
        const [x, y] = plot.centre([row, column]);
        return (
          <text key={`${row} ${column}`} class="result" x={x} y={y + 4}>
            {text}
          </text>
        );
      })}
    </>
  );
}

/** Where the run is: the stack, the active call and what it asks for. */
function Marks({
  plot,
  marks,
  hidesFuture,
}: Pick<Props, "plot" | "marks" | "hidesFuture">): JSX.Element {
  const stack = marks.line.map(plot.centre);
  const [x, y] = plot.centre(marks.ring);
  // A table has no stack, and reads one cell at a time.
  const read = stack.length === 0 ? marks.asked[0] : undefined;
  const isTiny = Math.min(plot.cell.width, plot.cell.height) < LEAST_PARTED;
  const radius = Math.max(1.2, Math.min(4, plot.cell.width / 2.5));
  const asked = hidesFuture || read ? "" : (isTiny ? band : outlines)(plot, marks.asked);
  const line = stack.map((point, depth) => `${depth ? "L" : "M"}${point}`).join("");
  const reading = read ? `M${x} ${y}L${plot.centre(read)}${outlines(plot, [read], 2)}` : "";
  // Dots that overlap would all take the colour that is drawn last.
  const hasDots = plot.cell.width >= 2 * radius;
  // librsvg draws no square cap on a line of no length.
  const dots = (parity: number): string =>
    stack.flatMap(([x, y], depth) => (depth % 2 === parity ? `M${x} ${y}h.01` : [])).join("");
  return (
    <>
      <path class="ground wide" d={asked + line + reading} />
      {!hidesFuture && !read && <path class="asked" d={asked} />}
      <path class="call-stack" d={line} />
      {hasDots && (
        <>
          <path class="frames alice" d={dots(0)} stroke-width={2 * radius} />
          <path class="frames bob" d={dots(1)} stroke-width={2 * radius} stroke-linecap="square" />
        </>
      )}
      {read && <path class="reading" d={reading} />}
      {marks.wrong && (
        <g data-first-wrong="">
          <WrongMark centre={plot.centre(marks.wrong)} size={plot.cell} />
        </g>
      )}
      <circle class="ring" cx={x} cy={y} r={radius + 4} />
    </>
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

function outlines(plot: Plot, places: Place[], margin = 0): string {
  const [width, height] = [plot.cell.width, plot.cell.height].map(
    (size) => Math.max(size, 2.5) + 2 * margin,
  ) as Place;
  const outline = ([x, y]: Place): string =>
    `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`;
  return places.map(plot.centre).map(outline).join("");
}

/**
 * One outline around cells that run to the right and down. The outlines of tiny cells would merge
 * into a line, and read as more of the stack.
 */
function band(plot: Plot, places: Place[]): string {
  const [dx, dy] = [plot.cell.width, plot.cell.height].map((size) =>
    Math.max(size / 2, 3),
  ) as Place;
  const centres = places.map(plot.centre);
  const corners = (some: Place[], right: number, down: number): string[] =>
    some.map(([x, y]) => `${x + right * dx} ${y + down * dy}`);
  const around = [
    ...corners(centres.slice(0, 1), -1, -1),
    ...corners(centres, 1, -1),
    ...corners(centres.slice(-1), 1, 1),
    ...corners(centres, -1, 1).reverse(),
  ];
  return around.length > 0 ? `M${around.join("L")}z` : "";
}
