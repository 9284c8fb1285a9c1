import type { JSX } from "preact";
import type { Band, Rect } from "../../core/wasm.ts";
import { Bands, gutterFor } from "../../view/tree/Bands.tsx";
import type { Part } from "./part.ts";

/** For the rings and arrows, which reach past the cards. */
const CLEARANCE = { x: 20, y: 6 };

/** All of a drawing, in front of its bands. `drawing` is told where the part's sides are. */
export function scenePart(
  bounds: Rect,
  bands: Band[],
  drawing: (extent: [left: number, right: number]) => JSX.Element,
): Part {
  const gutter = bands.length > 0 ? gutterFor(Infinity) : 0;
  return {
    leastWidth: gutter + bounds.width + 2 * CLEARANCE.x,
    height: () => bounds.height + 2 * CLEARANCE.y,
    draw({ width, height }) {
      const x = Math.round((gutter + width - bounds.width) / 2 - bounds.x);
      const y = Math.round(CLEARANCE.y - bounds.y);
      // Inkscape does not clip to an inner `svg`, so nothing may reach out of it.
      return (
        <svg class="drawing" width={width} height={height} role="none">
          <g transform={`translate(0 ${y})`}>
            <Bands bands={bands} width={width} gutter={gutter} extent={[-y, height - y]} />
            <g transform={`translate(${x} 0)`}>{drawing([-x, width - x])}</g>
          </g>
        </svg>
      );
    },
  };
}
