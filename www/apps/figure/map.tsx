import type { Place } from "../../core/wasm.ts";
import { hidesFuture } from "../../state/settings.ts";
import { cellsAt, filledAt, marksAt, ringedValue, writtenCells } from "../../view/map/contents.ts";
import { MapDrawing } from "../../view/map/MapDrawing.tsx";
import { plotOf } from "../../view/map/plot.ts";
import { shapeOf } from "../../view/panels/shape-of.ts";
import type { Size } from "../../view/ui/use-size.ts";
import { MARGIN, type Part, type Still } from "./part.ts";

const CAPTION_HEIGHT = 24;
/** Keeps the axes' labels off the picture's border. */
const INSET = 8;

interface Extras {
  /** The caption explains the marks, as no legend does. */
  hasKey?: boolean;
  marked?: Place[];
  /** For a still figure, the first level that shows its results. */
  valuesFrom?: number | null;
}

export function mapPart(
  { settings, run, step }: Still,
  room: Size,
  { hasKey, marked, valuesFrom = null }: Extras = {},
): Part {
  const { panels } = run;
  const isPastOnly = hidesFuture(settings) && !run.isTable;
  const filled = filledAt(run, step.index, valuesFrom, isPastOnly);
  const [shape, marks] = [shapeOf(run), marksAt(run, step.index, filled)];
  const cellsIn = cellsAt(run, step.index, valuesFrom, isPastOnly);
  return {
    leastWidth: room.width,
    height: () => room.height,
    draw({ width }) {
      const plot = plotOf(shape, {
        width: width - 2 * INSET,
        height: room.height - CAPTION_HEIGHT,
      });
      const fill = panels.mapFill(filled, ...plot.resolution);
      const isStill = valuesFrom !== null;
      const values = !isStill && (hasKey || run.isTable) ? [] : writtenCells(plot, shape, cellsIn);
      const told = isStill && values.length === 0 && ringedValue(marks, cellsIn);
      const usesCache = settings.algorithm === "memo" || settings.solution === "table";
      return (
        <>
          <text font-size={13} x={MARGIN} y={CAPTION_HEIGHT - 7}>
            {told || marks.progress}
          </text>
          {hasKey && (
            <text
              class="muted"
              font-size={11}
              text-anchor="end"
              x={width - MARGIN}
              y={CAPTION_HEIGHT - 7}
            >
              {isPastOnly ? "Line: the stack" : "Grey: to come. Line: the stack"}
            </text>
          )}
          <g class="drawing" transform={`translate(${INSET} ${CAPTION_HEIGHT})`}>
            <MapDrawing
              plot={plot}
              shape={shape}
              fill={fill}
              marks={marks}
              usesCache={usesCache}
              hidesFuture={isPastOnly}
              marked={marked}
              values={values}
              isStill={isStill}
            />
          </g>
        </>
      );
    },
    alt: marks.summary,
  };
}
