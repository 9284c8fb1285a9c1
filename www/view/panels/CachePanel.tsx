import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GridShape, Place } from "../../core/wasm.ts";
import { hidesFuture } from "../../state/settings.ts";
import { classes } from "../ui/classes.ts";
import { Live } from "../ui/Live.tsx";
import { memo } from "../ui/memo.ts";
import { em, type Size, useSize } from "../ui/use-size.ts";
import { type CacheWindow, cacheWindow, HEAD, ROW, SIDE } from "./cache-window.ts";
import { StateMap } from "./StateMap.tsx";
import type { View } from "./view.ts";

const TEXT_SCALE = 0.82;

export function CachePanel({ view }: { view: View }): JSX.Element {
  const { session, status } = view;
  const [box, size] = useSize();
  const usesCache = session.settings.algorithm === "memo";
  return (
    <section class="panel cache" aria-label="Cache">
      <header>
        <b>Cache</b>
        {usesCache && <span>A cell goes to the step that stores it</span>}
      </header>
      <div class="contents" ref={box}>
        {usesCache ? (
          size.width > 0 && <Contents view={view} size={size} />
        ) : (
          <p>
            {view.session.settings.hide.includes("repeats") ? (
              "Brute force keeps nothing."
            ) : (
              <Live>
                Brute force keeps nothing, so it solves a state again each time it meets it. Calls
                so far: <b>{status.calls.short}</b>. Different states: <b>{status.states.short}</b>.
              </Live>
            )}
          </p>
        )}
      </div>
    </section>
  );
}

/** The whole table if it fits, and otherwise the map, over the values near the active call. */
function Contents({ view, size }: { view: View; size: Size }): JSX.Element {
  const { run, step, pointed } = view;
  const shape = useMemo(() => run.panels.gridShape(), [run]);
  const placeOf = (path: string): Place => [...run.panels.cachePlace(path)] as Place;
  const place = placeOf(pointed?.path ?? step.path.join("."));
  // A hit stays in its caller's strip if it can, and an update in the strip of the value that it
  // weighs, so that most steps change only a cell.
  const anchor = step.source === "search" ? place : placeOf(step.path.slice(0, -1).join("."));
  const read = step.x === null || pointed ? null : placeOf([...step.path, step.x].join("."));
  const shown = cacheWindow(shape, size, read ?? place, anchor);
  const height = size.height - shown.height;
  const lit = pointed || step.source !== "base" ? place : null;
  return (
    <>
      {!shown.isWhole && (
        <div style={{ height: em(height) }}>
          <StateMap view={view} shape={shape} size={{ width: size.width, height }} hasKey />
        </div>
      )}
      <Values view={view} shape={shape} shown={shown} lit={lit} read={read} />
    </>
  );
}

interface ValuesProps {
  view: View;
  shape: GridShape;
  shown: CacheWindow;
  /** The call's own cell, and the one whose value it weighs. */
  lit: Place | null;
  read: Place | null;
}

function Values({ view, shape, shown, lit, read }: ValuesProps): JSX.Element {
  const { session, run, step, go } = view;
  const { top, rows, left, columns, cellWidth } = shown;
  const cells = run.panels
    .gridCells(step.index, top, rows, left, columns)
    .filter((cell) => !hidesFuture(session.settings) || cell.progress !== "future");
  const onClick = ({ target }: MouseEvent): void => {
    const { row, column } = (target as HTMLElement).dataset;
    if (row) go(run.panels.gridStep(top + Number(row), left + Number(column)));
  };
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
    <div class="grid" translate={false} style={{ fontSize: `${TEXT_SCALE}em` }} onClick={onClick}>
      {headings}
      {cells.map(({ row, column, progress, text, description }) => (
        <Cell
          key={`${row - top} ${column - left}`}
          place={[row - top, column - left]}
          width={cellWidth}
          name={classes(progress, {
            lit: row === lit?.[0] && column === lit[1],
            weighed: row === read?.[0] && column === read[1],
          })}
          text={text}
          description={description}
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
