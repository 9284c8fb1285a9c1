import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GridShape, Place } from "../../core/wasm.ts";
import { hidesFuture } from "../../state/settings.ts";
import { classes } from "../ui/classes.ts";
import { Live } from "../ui/Live.tsx";
import { memo } from "../ui/memo.ts";
import { em, useSize } from "../ui/use-size.ts";
import {
  type CacheFocus,
  type CacheRoom,
  type CacheWindow,
  cachedCells,
  cacheFocus,
  cacheWindow,
  cellClasses,
  HEAD,
  ROW,
  SIDE,
  showsMap,
  wholeHeight,
} from "./cache-window.ts";
import { StateMap } from "./StateMap.tsx";
import { shapeOf } from "./shape-of.ts";
import type { View } from "./view.ts";

const TEXT_SCALE = 0.82;
/** Under the line that keeps the values' headings from reading as the map's axis. */
const PARTING = 3;
/** A taller table shows whole only where the panel has room to spare. */
const MOST_ASKED = 226;

interface Props {
  view: View;
  isMapElsewhere: boolean;
}

export function CachePanel({ view, isMapElsewhere }: Props): JSX.Element {
  const { session, run, status } = view;
  const [box, size] = useSize();
  const room = { ...size, isMapElsewhere };
  const usesCache = session.settings.algorithm === "memo";
  const shape = usesCache && shapeOf(run);
  const table = shape ? wholeHeight(shape, size.width) : Infinity;
  const isSmall = table <= MOST_ASKED;
  const hasEveryStep = session.reaches(0n) && session.reaches(run.totals.steps - 1n);
  const hasOutlines = shape && showsMap(shape, room) && !hidesFuture(session.settings);
  return (
    <section
      class={classes("panel cache", { small: isSmall, unused: !usesCache })}
      aria-label="Cache"
      style={isSmall ? { "--table": em(table) } : undefined}
    >
      <header>
        <b>Cache</b>
        {hasOutlines && <span class="key asked">asked for</span>}
        {usesCache && <span class="key">just returned</span>}
        {usesCache && hasEveryStep && <span class="screen-only">Select a cell to jump</span>}
      </header>
      <div class="contents" ref={box}>
        {shape ? (
          size.width > 0 && <Contents view={view} shape={shape} room={room} />
        ) : (
          <p>
            {view.session.settings.hide.includes("repeats") ? (
              "Brute force keeps nothing."
            ) : (
              <Live>
                Brute force keeps nothing, so it solves a state again each time it meets it. Calls
                so far: <b>{status.calls.short}</b>. Different states met:{" "}
                <b>{status.states.short}</b>.
              </Live>
            )}
          </p>
        )}
      </div>
    </section>
  );
}

/** The whole table if it fits, and otherwise the values near the active call, under any map. */
function Contents({
  view,
  shape,
  room,
}: {
  view: View;
  shape: GridShape;
  room: CacheRoom;
}): JSX.Element {
  const { run, step, inspected } = view;
  const focus = cacheFocus(run, step, inspected?.path);
  const shown = cacheWindow(shape, room, focus);
  const height = room.height - shown.height - PARTING;
  return (
    <>
      {shown.hasMap && (
        <div class="above-values" style={{ height: em(height), marginBottom: em(PARTING) }}>
          <StateMap view={view} shape={shape} size={{ width: room.width, height }} hasKey />
        </div>
      )}
      <Values view={view} shape={shape} shown={shown} focus={focus} />
    </>
  );
}

interface ValuesProps {
  view: View;
  shape: GridShape;
  shown: CacheWindow;
  focus: CacheFocus;
}

function Values({ view, shape, shown, focus }: ValuesProps): JSX.Element {
  const { session, run, step, reachable, go } = view;
  const { top, rows, left, columns, cellWidth } = shown;
  const cells = cachedCells(run, step, shown, hidesFuture(session.settings));
  /** The grid, from a jump until it is drawn. */
  const jumped = useRef<Element | null>(null);
  const onClick = ({ target, currentTarget }: MouseEvent): void => {
    const { row, column } = (target as HTMLElement).dataset;
    if (!row) return;
    const index = reachable(run.panels.gridStep(top + Number(row), left + Number(column)));
    if (index !== undefined && index !== step.index) jumped.current = currentTarget as Element;
    go(index);
  };
  // A jump shifts the states along the buttons, and the focus goes with the one that was chosen.
  useLayoutEffect(() => {
    jumped.current?.querySelector<HTMLElement>(".lit")?.focus({ preventScroll: true });
    jumped.current = null;
  }, [step]);
  const headings = useMemo(
    () => (
      <>
        <span class="side" style={boxAt(-1, -1, cellWidth)}>
          i
        </span>
        {Array.from({ length: columns }, (_, column) => (
          <span key={column} style={boxAt(-1, column, cellWidth)}>
            {left + column}
          </span>
        ))}
        {shape.rows.slice(top, top + rows).map(({ player, title }, row) => (
          <span key={row} class={classes("side", player)} style={boxAt(row, -1, cellWidth)}>
            {title}
          </span>
        ))}
      </>
    ),
    [shape, top, rows, left, columns],
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: it hears its buttons' clicks
    <div
      class="grid"
      data-single-tap
      translate={false}
      style={{ fontSize: `${TEXT_SCALE}em` }}
      onClick={onClick}
    >
      {headings}
      {cells.map((cell) => (
        <Cell
          key={`${cell.row - top} ${cell.column - left}`}
          place={[cell.row - top, cell.column - left]}
          width={cellWidth}
          name={cellClasses(cell, focus)}
          text={cell.text}
          description={cell.description}
        />
      ))}
    </div>
  );
}

interface CellProps {
  place: Place;
  width: number;
  name: string;
  text: string;
  description: string;
}

const Cell = memo(
  ({ place: [row, column], width, name, text, description }: CellProps): JSX.Element => (
    <button
      type="button"
      class={name}
      style={boxAt(row, column, width)}
      aria-label={description}
      data-row={row}
      data-column={column}
    >
      {text}
    </button>
  ),
);

/** Each cell is placed by itself, so that a change in one lays out no other. −1 is the heading. */
function boxAt(row: number, column: number, width: number): Record<string, string> {
  return {
    top: em((row < 0 ? 0 : HEAD + row * ROW) / TEXT_SCALE),
    left: em((column < 0 ? 0 : SIDE + column * width) / TEXT_SCALE),
    width: em(((column < 0 ? SIDE : width) - 2) / TEXT_SCALE),
    height: em(((row < 0 ? HEAD : ROW) - 2) / TEXT_SCALE),
  };
}
