import { hidesFuture } from "../../state/settings.ts";
import {
  cachedCells,
  cacheFocus,
  cacheWindow,
  cellClasses,
  HEAD,
  ROW,
  SIDE,
} from "../../view/panels/cache-window.ts";
import { shapeOf } from "../../view/panels/shape-of.ts";
import { linesPart, titled } from "./aside.tsx";
import { isGraphMap } from "./graph.tsx";
import { mapPart } from "./map.tsx";
import { MARGIN, type Part, type Still } from "./part.ts";
import { paragraph } from "./prose.tsx";

const ROOM = { width: 460, height: 280 };

/** The whole table if it is small, and otherwise the map, over the values near the active call. */
export function cachePart(still: Still): Part {
  const { settings, run, step, status } = still;
  if (run.isTable) return linesPart("This cell's moves", run.panels.sums(step.index));
  if (settings.algorithm !== "memo") {
    return titled("Cache", paragraph([{ text: "Brute force keeps no cache." }], 13));
  }
  const shape = shapeOf(run);
  const focus = cacheFocus(run, step);
  const isMapElsewhere = Boolean(settings.panels?.includes("tree")) && isGraphMap(still);
  const shown = cacheWindow(shape, { ...ROOM, isMapElsewhere }, focus);
  const { top, rows, left, columns, cellWidth, height, hasMap } = shown;
  const isPastOnly = hidesFuture(settings);
  const cells = cachedCells(run, step, shown, isPastOnly);
  const map = hasMap ? mapPart(still, ROOM, { hasKey: true }) : null;
  const above = map ? ROOM.height + 6 : 0;
  const x = (i: number): number => MARGIN + SIDE + (i - left) * cellWidth;
  const y = (row: number): number => HEAD + (row - top) * ROW;
  const middle = (cellWidth - 3) / 2;
  return titled("Cache", {
    leastWidth: Math.max(x(left + columns) + MARGIN, map?.leastWidth ?? 0),
    height: () => above + height + 6,
    draw: (room) => (
      <>
        <text class="muted" font-size={11} text-anchor="end" x={room.width - MARGIN} y={-9}>
          {`${map && !isPastOnly ? "Outline: asked for. " : ""}Purple dashes: just returned`}
        </text>
        {map?.draw(room)}
        {map && <path class="rule" d={`M0 ${ROOM.height}H${room.width}`} />}
        <g font-size={11} transform={`translate(0 ${above})`}>
          <text class="muted" x={x(left) - 14} y={11}>
            i
          </text>
          {shape.rows.slice(top, top + rows).map(({ player, title }, offset) => (
            <text key={offset} class={player} x={MARGIN} y={y(top + offset) + 16}>
              {title}
            </text>
          ))}
          <g text-anchor="middle">
            {Array.from({ length: columns }, (_, offset) => (
              <text key={offset} class="muted" x={x(left + offset) + middle} y={11}>
                {left + offset}
              </text>
            ))}
            {cells.map((cell) => (
              <g
                key={`${cell.row} ${cell.column}`}
                class={`cell ${cellClasses(cell, focus)}`}
                transform={`translate(${x(cell.column)} ${y(cell.row)})`}
              >
                <rect width={cellWidth - 3} height={ROW - 3} rx={4} />
                <text x={middle} y={16}>
                  {cell.text}
                </text>
              </g>
            ))}
          </g>
        </g>
      </>
    ),
    alt: map?.alt ?? `Values in the cache: ${status.stored.exact}.`,
  });
}
