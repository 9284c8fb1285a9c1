// The values that a map has room to write, over its stack.

import type { JSX } from "preact";
import type { GridCell } from "../../core/wasm.ts";
import type { Plot } from "./plot.ts";

export function Values({ plot, cells }: { plot: Plot; cells: GridCell[] }): JSX.Element {
  return (
    <>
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
