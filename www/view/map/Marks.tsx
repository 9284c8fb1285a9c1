// Where a run is on its map: the stack, the active call and what it asks for.

import type { JSX } from "preact";
import type { GridCell, MapMarks, Place } from "../../core/wasm.ts";
import { WrongMark } from "../tree/WrongMark.tsx";
import { classes } from "../ui/classes.ts";
import { polyline } from "../ui/polyline.ts";
import { isAt } from "./contents.ts";
import { LEAST_PARTED, type Plot } from "./plot.ts";

interface Props {
  plot: Plot;
  marks: MapMarks;
  hidesAsked: boolean;
  /** The cells have room for values. */
  isWritten: boolean;
  /** Those that show one, which the marks keep clear of. */
  known: GridCell[];
}

export function Marks({ plot, marks, hidesAsked, isWritten, known }: Props): JSX.Element {
  const stack = marks.line.map(plot.centre);
  const [x, y] = plot.centre(marks.ring);
  // A table has no stack, and reads one cell at a time.
  const read = stack.length === 0 ? marks.asked[0] : undefined;
  const isTiny = Math.min(plot.cell.width, plot.cell.height) < LEAST_PARTED;
  const radius = Math.max(1.2, Math.min(4, plot.cell.width / 2.5));
  const asked = hidesAsked || read ? "" : (isTiny ? band : outlines)(plot, marks.asked);
  const line = polyline(stack);
  const reading = read ? `M${x} ${y}L${plot.centre(read)}${outlines(plot, [read], 2)}` : "";
  // Dots that overlap would all take the colour that is drawn last.
  const hasDots = plot.cell.width >= 2 * radius;
  const [rx, ry] = [plot.cell.width, plot.cell.height].map((size) =>
    isWritten ? size / 2 : radius + 4,
  );
  const isBlank = (place: Place): boolean => !known.some((cell) => isAt(cell, place));
  // librsvg draws no square cap on a line of no length.
  const dots = (parity: number): string =>
    marks.line
      .filter((place, depth) => depth % 2 === parity && isBlank(place))
      .map((place) => `M${plot.centre(place).join(" ")}h.01`)
      .join("");
  return (
    <>
      <path class="ground wide" d={asked + line + reading} />
      {!hidesAsked && !read && <path class="asked" d={asked} />}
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
      <ellipse class={classes("ring", { inside: marks.isCaller })} cx={x} cy={y} rx={rx} ry={ry} />
    </>
  );
}

export function outlines(plot: Plot, places: Place[], margin = 0): string {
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
