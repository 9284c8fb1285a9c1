import { shapeOf } from "../../view/panels/shape-of.ts";
import { TableDrawing, tableLayout } from "../../view/table/TableDrawing.tsx";
import type { Size } from "../../view/ui/use-size.ts";
import { mapPart } from "./map.tsx";
import type { Part, Still } from "./part.ts";

const ROOM = { width: 820, height: 470 };

function roomFor({ run }: Still): Size {
  return { ...ROOM, height: Math.min(ROOM.height, 60 + 56 * run.settings.piles.length) };
}

export function isTableMap(still: Still): boolean {
  return !tableLayout(shapeOf(still.run), roomFor(still));
}

/** The bottom-up table with its values while they fit, and otherwise as the map. */
export function tablePart(still: Still): Part {
  const { run, step } = still;
  const [shape, room] = [shapeOf(run), roomFor(still)];
  const layout = tableLayout(shape, room);
  if (!layout) return mapPart(still, ROOM);
  const cells = run.panels.gridCells(step.index, 0, shape.columns, 0, shape.columns);
  const marks = run.panels.mapMarks(step.index);
  return {
    leastWidth: room.width,
    height: () => room.height,
    draw: () => (
      <g class="drawing">
        <TableDrawing layout={layout} shape={shape} cells={cells} marks={marks} />
      </g>
    ),
    alt: marks.summary,
  };
}
