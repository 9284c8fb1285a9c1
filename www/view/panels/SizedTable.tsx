import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { GridShape, Place } from "../../core/wasm.ts";
import { TableDrawing, type TableLayout, tableLayout } from "../table/TableDrawing.tsx";
import { useKeys } from "../ui/keyboard.ts";
import { useStateOf } from "../ui/use-session.ts";
import type { Size } from "../ui/use-size.ts";
import { Conversions } from "./Conversions.tsx";
import { StateMap } from "./StateMap.tsx";
import type { View } from "./view.ts";

interface Props {
  view: View;
  size: Size;
}

/** The bottom-up table with its values while they fit, and otherwise as the map. */
export function SizedTable({ view, size }: Props): JSX.Element {
  const { run, step, go } = view;
  const shape = useMemo(() => run.panels.gridShape(), [run]);
  const layout = tableLayout(shape, size);
  const [selected, select] = useStateOf<Place | null>(run, null);
  const box = useRef<HTMLDivElement>(null);

  const from = selected ?? [step.i, step.m - 1];
  const walk = (down: number, across: number) => (): void =>
    select(
      [from[0] + down, from[1] + across].map((each) =>
        Math.max(0, Math.min(each, shape.columns - 1)),
      ) as Place,
    );
  const close = (): void => {
    select(null);
    box.current?.querySelector<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
  };
  useKeys({
    "Shift+ArrowUp": walk(-1, 0),
    "Shift+ArrowDown": walk(1, 0),
    "Shift+ArrowLeft": walk(0, -1),
    "Shift+ArrowRight": walk(0, 1),
    Enter: walk(0, 0),
    Escape: selected ? close : undefined,
  });
  const name = selected && `dp[${selected[0]}][${selected[1] + 1}]`;
  return (
    <div class="table-view" ref={box}>
      {layout ? (
        <Values
          view={view}
          size={size}
          shape={shape}
          layout={layout}
          selected={selected}
          select={select}
        />
      ) : (
        <StateMap view={view} shape={shape} size={size} />
      )}
      <p class="unseen" aria-live="polite">
        {name}
      </p>
      {selected && (
        <section
          class={`overlay detail ${2 * selected[1] >= shape.columns ? "left" : "right"}`}
          aria-label="Selected cell"
        >
          <header>
            <b>{name}</b>
            <button type="button" aria-label="Close" onClick={close}>
              ×
            </button>
          </header>
          <div class="scroller">
            <Conversions conversions={run.panels.conversions(...selected)} />
          </div>
          <footer>
            <button type="button" onClick={() => go(run.panels.gridStep(...selected))}>
              Go to its step
            </button>
          </footer>
        </section>
      )}
    </div>
  );
}

interface ValuesProps extends Props {
  shape: GridShape;
  layout: TableLayout;
  selected: Place | null;
  select(place: Place | null): void;
}

function Values({
  view: { run, step },
  size,
  shape,
  layout,
  selected,
  select,
}: ValuesProps): JSX.Element {
  const cells = run.panels.gridCells(step.index, 0, shape.columns, 0, shape.columns);
  const marks = run.panels.mapMarks(step.index);
  const onClick = ({ target }: MouseEvent): void => {
    const place = (target as Element).closest<SVGElement>("[data-place]")?.dataset.place;
    select(place && place !== selected?.join(" ") ? (place.split(" ").map(Number) as Place) : null);
  };
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the element's keyboard has the keys */}
      <div
        class="viewport"
        tabIndex={0}
        role="listbox"
        aria-label={`${marks.summary} Arrows step; Shift and arrows choose a cell.`}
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
      <p class="caption">{marks.progress}</p>
    </>
  );
}
