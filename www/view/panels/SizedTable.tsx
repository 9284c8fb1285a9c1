import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Place } from "../../core/wasm.ts";
import { cellRect, tableLayout } from "../table/TableDrawing.tsx";
import { classes } from "../ui/classes.ts";
import { useKeys } from "../ui/keyboard.ts";
import { Scroller } from "../ui/Scroller.tsx";
import { useStateOf } from "../ui/use-session.ts";
import { em, type ScaledSize } from "../ui/use-size.ts";
import { Conversions } from "./Conversions.tsx";
import { cellKeys } from "./cell-keys.ts";
import { placeBesideCell } from "./detail-place.ts";
import { GoButton } from "./GoButton.tsx";
import { shapeOf } from "./shape-of.ts";
import { TableGrid } from "./TableGrid.tsx";
import type { View } from "./view.ts";

interface Props {
  view: View;
  size: ScaledSize;
  onCondense?: ((isCondensed: boolean) => void) | undefined;
}

/** The bottom-up table, whose cells can be selected. */
export function SizedTable({ view, size, onCondense }: Props): JSX.Element {
  const { run, step } = view;
  const columns = run.settings.piles.length;
  const layout = tableLayout(shapeOf(run), size);
  const [selected, setSelected] = useStateOf<Place | null>(run, null);
  const [isJustSelected, setJustSelected] = useStateOf(step, false);
  const select = (place: Place | null): void => {
    setSelected(place);
    setJustSelected(true);
  };
  const box = useRef<HTMLDivElement>(null);

  const active: Place = [step.i, step.m - 1];
  const from = selected ?? active;
  const walk = ([down, across]: Place): void =>
    select(
      [from[0] + down, from[1] + across].map((each) =>
        Math.max(0, Math.min(each, columns - 1)),
      ) as Place,
    );
  const close = (): void => {
    select(null);
    box.current?.querySelector<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
  };
  // Without a layout the map is drawn, which has its own keys.
  useKeys(layout ? { ...cellKeys(walk), Escape: selected ? close : undefined } : {});
  // The detail keeps clear of the selected cell and, after a step, of the active one.
  const side = 2 * from[1] >= columns ? "left" : "right";
  const place =
    selected &&
    layout &&
    placeBesideCell(size, side, cellRect(layout, isJustSelected ? from : active));
  const name = selected && `dp[${selected[0]}][${selected[1] + 1}]`;
  return (
    <div class="table-view" ref={box}>
      <TableGrid
        view={view}
        size={size}
        selected={selected}
        onPick={(place) => select(place?.join() === selected?.join() ? null : place)}
        onCondense={onCondense}
        help="Arrows step; Shift and arrows choose a cell."
      />
      <p class="unseen" aria-live="polite" translate={false}>
        {name}
      </p>
      {place && (
        <section
          class={classes("overlay detail", side, { high: place.isHigh })}
          style={{ "--room": em(place.room) }}
          aria-label="Selected cell"
        >
          <header>
            <b translate={false}>{name}</b>
            <GoButton view={view} to={run.panels.gridStep(...selected)}>
              Go to its step
            </GoButton>
            <button type="button" aria-label="Close" onClick={close}>
              ×
            </button>
          </header>
          <Scroller label="Its value">
            <Conversions conversions={run.panels.conversions(...selected)} />
          </Scroller>
        </section>
      )}
    </div>
  );
}
