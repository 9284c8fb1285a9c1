// The values of a still map, over its stack.

import type { JSX } from "preact";
import type { GridCell, MapMarks } from "../../core/wasm.ts";
import { classes } from "../ui/classes.ts";
import { polyline } from "../ui/polyline.ts";
import type { Plot } from "./plot.ts";

interface Props {
  plot: Plot;
  cells: GridCell[];
  marks: MapMarks;
}

export function Values({ plot, cells, marks }: Props): JSX.Element {
  const [cx, cy] = plot.centre(marks.ring);
  const [rx, ry] = [plot.cell.width, plot.cell.height].map((size) => Math.max(size / 2, 6));
  return (
    <>
      <path class="call-stack" d={polyline(marks.line.map(plot.centre))} />
      <ellipse
        class={classes("ring", { inside: marks.isCaller })}
        cx={cx}
        cy={cy}
        rx={rx}
        ry={ry}
      />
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
