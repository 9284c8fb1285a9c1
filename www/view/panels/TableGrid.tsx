import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Place } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import { TableDrawing, tableLayout } from "../table/TableDrawing.tsx";
import { Live } from "../ui/Live.tsx";
import type { Size } from "../ui/use-size.ts";
import { StateMap } from "./StateMap.tsx";
import { shapeOf } from "./shape-of.ts";
import type { View } from "./view.ts";

interface Props {
  view: View<Run>;
  size: Size;
  selected?: Place | null;
  /** A click on a value, or with null beside them. */
  onPick(place: Place | null): void;
  /** Says which of the two is drawn. */
  onCondense?: ((isCondensed: boolean) => void) | undefined;
  /** The keys, for a screen reader. */
  help: string;
}

/** A table with its values while they fit, and otherwise as the map. */
export function TableGrid({
  view,
  size,
  selected = null,
  onPick,
  onCondense,
  help,
}: Props): JSX.Element {
  const { run, step } = view;
  const shape = shapeOf(run);
  const layout = tableLayout(shape, size);
  useLayoutEffect(() => onCondense?.(!layout), [!layout]);
  if (!layout) return <StateMap view={view} shape={shape} size={size} />;

  const cells = run.panels.gridCells(step.index, 0, shape.rows.length, 0, shape.columns);
  const marks = run.panels.mapMarks(step.index);
  const onClick = ({ target }: MouseEvent): void => {
    const place = (target as Element).closest<SVGElement>("[data-place]")?.dataset.place;
    onPick(place ? (place.split(" ").map(Number) as Place) : null);
  };
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the element's keyboard has the keys */}
      <div
        class="viewport"
        tabIndex={0}
        role="listbox"
        aria-label={`${marks.summary} ${help}`}
        onClick={onClick}
      >
        <svg
          class="drawing"
          viewBox={`0 0 ${size.width} ${size.height}`}
          preserveAspectRatio="xMinYMin slice"
          role="none"
        >
          <TableDrawing
            layout={layout}
            shape={shape}
            cells={cells}
            marks={marks}
            selected={selected}
          />
        </svg>
      </div>
      <p class="caption">
        <Live>{marks.progress}</Live>
      </p>
    </>
  );
}
