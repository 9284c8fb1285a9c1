import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { GridCell, GridShape, Place } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import { hidesFuture } from "../../state/settings.ts";
import { cellsAt, filledAt, marksAt, ringedValue, writtenCells } from "../map/contents.ts";
import { MapDrawing } from "../map/MapDrawing.tsx";
import { plotOf } from "../map/plot.ts";
import { classes } from "../ui/classes.ts";
import { keyName, useKeys } from "../ui/keyboard.ts";
import { Live } from "../ui/Live.tsx";
import { useStateOf } from "../ui/use-session.ts";
import type { Size } from "../ui/use-size.ts";
import { cellKeys } from "./cell-keys.ts";
import type { View } from "./view.ts";

interface Props {
  view: View<Run>;
  shape: GridShape;
  size: Size;
  /** For a map that has no legend of its own. */
  hasKey?: boolean;
  marked?: Place[];
  /** For a still figure, the first level that shows its results. */
  valuesFrom?: number | null;
}

const CAPTION_HEIGHT = 22;
/** The pointer is on a state that is this near, or nearer. */
const REACH = 6;

/** The map of the search. Pointing names a state, and a click or Enter goes to its step. */
export function StateMap({
  view,
  shape,
  size,
  hasKey,
  marked,
  valuesFrom = null,
}: Props): JSX.Element {
  const { session, run, step, status, reachable, go } = view;
  const isPastOnly = hidesFuture(session.settings) && !run.isTable;
  const usesCache = session.settings.algorithm === "memo" || run.isTable;
  const { width, height } = size;
  const plot = useMemo(
    () => plotOf(shape, { width, height: height - CAPTION_HEIGHT }),
    [shape, width, height],
  );
  const filled = filledAt(run, step.index, valuesFrom, isPastOnly);
  const fill = useMemo(
    () => run.panels.mapFill(filled, ...plot.resolution),
    [plot, status.solved, valuesFrom, isPastOnly],
  );
  const marks = useMemo(() => marksAt(run, step.index, filled), [run, step, filled]);
  const [pointed, setPointed] = useStateOf<GridCell | undefined>(step, undefined);
  // The keys have come to it since the last step. After one, the count matters more than their hint.
  const [isChoosing, setChoosing] = useStateOf(step, false);
  const box = useRef<HTMLDivElement>(null);

  const cellsIn = cellsAt(run, step.index, valuesFrom, isPastOnly);
  const isStill = valuesFrom !== null;
  // The cache panel has its values under the map, and a table is a map only for lack of room.
  const values = !isStill && (hasKey || run.isTable) ? [] : writtenCells(plot, shape, cellsIn);
  const told = isStill && values.length === 0 && ringedValue(marks, cellsIn);
  /** The state nearest to `centre`, among the rows and columns from `first` to `last`. */
  const nearest = (centre: Place, first: Place, last: Place): GridCell | undefined => {
    const [top, left] = first.map((each) => Math.max(0, Math.round(each))) as Place;
    const [rows, columns] = [Math.round(last[0]) - top + 1, Math.round(last[1]) - left + 1];
    const distance = ({ row, column }: GridCell): number =>
      Math.hypot((row - centre[0]) * plot.cell.height, (column - centre[1]) * plot.cell.width);
    const cells = cellsIn(top, Math.max(0, rows), left, Math.max(0, columns));
    return cells.sort((a, b) => distance(a) - distance(b))[0];
  };
  const under = (event: MouseEvent): GridCell | undefined => {
    const bounds = (event.currentTarget as Element).getBoundingClientRect();
    const scale = width / bounds.width;
    // A move has fractions of a pixel and a click has none, but both must find the same state.
    const [x, y] = [
      (Math.floor(event.clientX) - bounds.left) * scale,
      (Math.floor(event.clientY) - bounds.top) * scale - CAPTION_HEIGHT,
    ];
    const reach = Math.min(REACH, 4 * plot.cell.width);
    return nearest(
      plot.placeAt(x, y),
      plot.placeAt(x - reach, y - reach),
      plot.placeAt(x + reach, y + reach),
    );
  };
  const stepOf = ({ row, column }: GridCell): bigint | undefined =>
    run.panels.gridStep(row, column);
  const goTo = (cell: GridCell | undefined): void => cell && go(reachable(stepOf(cell)));
  const pointedStep = pointed && stepOf(pointed);
  const isLeftOut = pointedStep !== undefined && !session.reaches(pointedStep);

  const choose = (direction: Place): void => {
    box.current?.focus({ preventScroll: true });
    setChoosing(true);
    const from = (pointed ? [pointed.row, pointed.column] : marks.ring) as Place;
    // Near the start, a player has only every other column, and each M starts further right.
    const corner = (side: number): Place =>
      direction.map(
        (way, axis) => (from[axis] ?? 0) + (way === side ? 8 * way : way || 12 * side * axis),
      ) as Place;
    setPointed(nearest(from, corner(-1), corner(1)) ?? pointed);
  };
  const keys = cellKeys(choose);
  if (pointed) keys.Enter = () => goTo(pointed);
  // The cache panel's map leaves these keys to the tree, until it has the focus.
  useKeys(hasKey ? {} : keys);
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = keys[keyName(event)];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: this is no form
    <div
      class="state-map"
      ref={box}
      role="group"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: its keys choose a state
      tabIndex={0}
      aria-label={`${isPastOnly ? "Map of the search." : marks.summary} Shift and arrows choose a state, and Enter goes to its step.`}
      onPointerMove={(event) => setPointed(under(event))}
      onPointerLeave={() => setPointed(undefined)}
      onClick={(event) => goTo(under(event))}
      onKeyDown={onKeyDown}
      onFocus={(event) => setChoosing(event.currentTarget.matches(":focus-visible"))}
      onBlur={() => {
        setChoosing(false);
        setPointed(undefined);
      }}
    >
      <div class="heading">
        <p
          class={classes({ stored: usesCache && !pointed && !isChoosing && !told })}
          aria-live={isChoosing ? "polite" : "off"}
        >
          <Live>
            {pointed
              ? `${pointed.description}${isLeftOut ? "; its step is left out" : ""}`
              : isChoosing
                ? "Shift and arrows choose a state; Enter goes there"
                : told || marks.progress}
          </Live>
        </p>
        {hasKey && !pointed && !isChoosing && (
          <>
            <small class="stack-line">stack</small>
            {!isPastOnly && <small class="to-come">to come</small>}
          </>
        )}
      </div>
      <svg
        class="drawing"
        viewBox={`0 ${-CAPTION_HEIGHT} ${width} ${height}`}
        preserveAspectRatio="xMinYMin slice"
        aria-hidden="true"
      >
        <MapDrawing
          plot={plot}
          shape={shape}
          fill={fill}
          marks={marks}
          marked={marked}
          values={values}
          isStill={isStill}
          usesCache={usesCache}
          hidesFuture={isPastOnly}
          pointed={pointed && [pointed.row, pointed.column]}
        />
      </svg>
    </div>
  );
}
