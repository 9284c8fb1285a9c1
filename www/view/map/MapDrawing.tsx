// The one renderer of the map of a whole search, for the screen and for exported figures alike.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GridCell, GridShape, MapFill, MapMarks, Place } from "../../core/wasm.ts";
import { classes } from "../ui/classes.ts";
import { Axes, Regions } from "./Axes.tsx";
import { isAt } from "./contents.ts";
import { Marks, outlines } from "./Marks.tsx";
import { LEAST_PARTED, type Plot } from "./plot.ts";
import { Values } from "./Values.tsx";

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
  /** The cells whose values are written. */
  values: GridCell[];
  /** A still figure does not outline what a call asks for. */
  isStill: boolean;
}

export function MapDrawing(props: Props): JSX.Element {
  const { plot, shape, fill, marks, usesCache, hidesFuture, pointed, marked, values } = props;
  const isWritten = values.length > 0;
  // A call that is still open is a dot on the stack, even if brute force has solved its state before.
  const open = props.isStill ? [] : marks.line.slice(0, -1);
  const isOpen = (cell: GridCell): boolean =>
    cell.text === "?" || open.some((place) => isAt(cell, place));
  const known = values.filter((cell) => !isOpen(cell));
  const axes = useMemo(() => <Axes plot={plot} shape={shape} />, [plot, shape]);
  const regions = useMemo(() => <Regions plot={plot} shape={shape} />, [plot, shape]);
  const cells = useMemo(
    () => <Cells plot={plot} fill={fill} hidesFuture={hidesFuture} />,
    [plot, fill, hidesFuture],
  );
  return (
    <g class={classes("map", { caching: usesCache, written: isWritten })}>
      {axes}
      {cells}
      {regions}
      <Marks
        plot={plot}
        marks={marks}
        hidesAsked={hidesFuture || props.isStill}
        isWritten={isWritten}
        known={known}
      />
      <Values plot={plot} cells={known} />
      {marked && <path class="cursor highlight" d={outlines(plot, marked, 3)} />}
      {pointed &&
        ["ground wide", "cursor"].map((name) => (
          <path key={name} class={name} d={outlines(plot, [pointed], 2)} />
        ))}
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
    <g
      class={Math.max(width, height) < LEAST_PARTED ? "merged" : undefined}
      transform={`translate(${plot.left} ${plot.top + height / 2}) scale(${width} ${height})`}
    >
      {!hidesFuture && runs("future", fill.future, () => 0.55)}
      {runs("solved", fill.solved, (size) => 1 - 1.2 / size)}
    </g>
  );
}
