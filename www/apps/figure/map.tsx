import { MapDrawing } from "../../view/map/MapDrawing.tsx";
import { plotOf } from "../../view/map/plot.ts";
import type { Size } from "../../view/ui/use-size.ts";
import { MARGIN, type Part, type Still } from "./part.ts";

const CAPTION_HEIGHT = 24;

export function mapPart({ settings, run: { panels }, step }: Still, room: Size): Part {
  const [shape, marks] = [panels.gridShape(), panels.mapMarks(step.index)];
  return {
    leastWidth: room.width,
    height: () => room.height,
    draw({ width }) {
      const plot = plotOf(shape, { width, height: room.height - CAPTION_HEIGHT });
      const fill = panels.mapFill(step.index, ...plot.resolution);
      const usesCache = settings.algorithm === "memo" || settings.solution === "table";
      return (
        <>
          <text font-size={13} x={MARGIN} y={CAPTION_HEIGHT - 7}>
            {marks.progress}
          </text>
          <g class="drawing" transform={`translate(0 ${CAPTION_HEIGHT})`}>
            <MapDrawing
              plot={plot}
              shape={shape}
              fill={fill}
              marks={marks}
              usesCache={usesCache}
              hidesFuture={settings.hide.includes("future") && settings.solution !== "table"}
            />
          </g>
        </>
      );
    },
    alt: marks.summary,
  };
}
