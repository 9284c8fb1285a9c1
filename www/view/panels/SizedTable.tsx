import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Place } from "../../core/wasm.ts";
import { classes } from "../ui/classes.ts";
import { useKeys } from "../ui/keyboard.ts";
import { useStateOf } from "../ui/use-session.ts";
import type { Size } from "../ui/use-size.ts";
import { Conversions } from "./Conversions.tsx";
import { TableGrid } from "./TableGrid.tsx";
import type { View } from "./view.ts";

interface Props {
  view: View;
  size: Size;
  onCondense?: ((isCondensed: boolean) => void) | undefined;
}

/** The bottom-up table, whose cells can be selected. */
export function SizedTable({ view, size, onCondense }: Props): JSX.Element {
  const { run, step, go } = view;
  const columns = run.settings.piles.length;
  const [selected, setSelected] = useStateOf<Place | null>(run, null);
  const [isJustSelected, setJustSelected] = useStateOf(step, false);
  const select = (place: Place | null): void => {
    setSelected(place);
    setJustSelected(true);
  };
  const box = useRef<HTMLDivElement>(null);

  const from = selected ?? [step.i, step.m - 1];
  const walk = (down: number, across: number) => (): void =>
    select(
      [from[0] + down, from[1] + across].map((each) =>
        Math.max(0, Math.min(each, columns - 1)),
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
  // The detail keeps clear of the selected cell and, after a step, of the active one.
  const watchedRow = isJustSelected ? from[0] : step.i;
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
      {selected && (
        <section
          class={classes("overlay detail", 2 * selected[1] >= columns ? "left" : "right", {
            high: 2 * watchedRow >= columns,
          })}
          aria-label="Selected cell"
        >
          <header>
            <b translate={false}>{name}</b>
            <button type="button" onClick={() => go(run.panels.gridStep(...selected))}>
              Go to its step
            </button>
            <button type="button" aria-label="Close" onClick={close}>
              ×
            </button>
          </header>
          <div class="scroller">
            <Conversions conversions={run.panels.conversions(...selected)} />
          </div>
        </section>
      )}
    </div>
  );
}
