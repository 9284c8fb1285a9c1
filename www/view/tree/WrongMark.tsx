import type { JSX } from "preact";
import type { Point } from "../../core/wasm.ts";
import type { Size } from "../ui/use-size.ts";

/** A frame and a cross, on the cell where a learner's table first goes wrong. */
export function WrongMark({ centre, size }: { centre: Point; size: Size }): JSX.Element {
  const [width, height] = [size.width + 4, size.height + 4];
  const [x, y] = [centre[0] - width / 2, centre[1] - height / 2];
  return (
    <g>
      <rect class="marked" x={x} y={y} width={width} height={height} rx={5} />
      <Cross x={x} y={y} />
    </g>
  );
}

export function Cross({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <g class="wrong">
      <circle cx={x} cy={y} r={6.5} />
      <path d={`M${x - 2.5} ${y - 2.5}l5 5m0 -5l-5 5`} />
    </g>
  );
}
