import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GridShape, Place } from "../../core/wasm.ts";
import { classes } from "../ui/classes.ts";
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
            Brute force keeps nothing, so it solves a state again each time it meets it. Calls so
            far: <b>{status.calls.short}</b>. Different states: <b>{status.states.short}</b>.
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
  const place = [...run.panels.cachePlace(pointed?.path ?? step.path.join("."))] as Place;
  const shown = cacheWindow(shape, size, place);
  const height = size.height - shown.height;
  const lit = pointed || step.source !== "base" ? place : null;
  return (
    <>
      {!shown.isWhole && (
        <div style={{ height: em(height) }}>
          <StateMap view={view} shape={shape} size={{ width: size.width, height }} />
        </div>
      )}
      <Values view={view} shape={shape} shown={shown} lit={lit} />
    </>
  );
}

interface ValuesProps {
  view: View;
  shape: GridShape;
  shown: CacheWindow;
  lit: Place | null;
}

function Values({ view: { session, run, step, go }, shape, shown, lit }: ValuesProps): JSX.Element {
  const { top, rows, left, columns, cellWidth } = shown;
  const cells = run.panels
    .gridCells(step.index, top, rows, left, columns)
    .filter((cell) => !session.settings.quiz || cell.progress !== "future");
  // Each cell is placed by itself, so that a change in one lays out no other. −1 is the heading.
  const place = (row: number, column: number): Record<string, string> => ({
    top: em((row < 0 ? 0 : HEAD + row * ROW) / TEXT_SCALE),
    left: em((column < 0 ? 0 : SIDE + column * cellWidth) / TEXT_SCALE),
    width: em(((column < 0 ? SIDE : cellWidth) - 2) / TEXT_SCALE),
    height: em(((row < 0 ? HEAD : ROW) - 2) / TEXT_SCALE),
  });
  const headings = useMemo(
    () => (
      <>
        <span class="side" style={place(-1, -1)}>
          i
        </span>
        {Array.from({ length: columns }, (_, column) => (
          <span key={column} style={place(-1, column)}>
            {left + column}
          </span>
        ))}
        {shape.rows.slice(top, top + rows).map(({ player, title }, row) => (
          <span key={row} class={classes("side", player)} style={place(row, -1)}>
            {title}
          </span>
        ))}
      </>
    ),
    [shape, top, rows, left, columns],
  );
  return (
    <div class="grid" style={{ fontSize: `${TEXT_SCALE}em` }}>
      {headings}
      {cells.map(({ row, column: i, progress, text, description }) => (
        <button
          key={`${row - top} ${i - left}`}
          type="button"
          class={classes(progress, { lit: row === lit?.[0] && i === lit[1] })}
          style={place(row - top, i - left)}
          aria-label={description}
          onClick={() => go(run.panels.gridStep(row, i))}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
