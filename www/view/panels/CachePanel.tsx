import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { CacheCell, CacheRow } from "../../core/wasm.ts";
import { classes } from "../ui/classes.ts";
import { NAME } from "../ui/players.ts";
import { Scroller } from "../ui/Scroller.tsx";
import { useStateOf } from "../ui/use-session.ts";
import { em, useSize } from "../ui/use-size.ts";
import type { View } from "./view.ts";

const ROW = 26;
const HEAD = 18;
const SIDE = 68;
const TEXT_SCALE = 0.82;

const cellEm = (units: number): string => em(units / TEXT_SCALE);

export function CachePanel({ view }: { view: View }): JSX.Element {
  const { session, status } = view;
  const usesCache = session.settings.algorithm === "memo";
  return (
    <section class="panel cache" aria-label="Cache">
      <header>
        <b>Cache</b>
        {usesCache && <span>A cell goes to the step that stores it</span>}
      </header>
      {usesCache ? (
        <CacheTable view={view} />
      ) : (
        <p>
          Brute force keeps nothing, so it solves a state again each time it meets it. Calls so far:{" "}
          <b>{status.calls.short}</b>. Different states: <b>{status.states.short}</b>.
        </p>
      )}
    </section>
  );
}

/** The table may have half a million cells. Only those in view are drawn. */
function CacheTable({ view: { session, run, step, pointed, go } }: { view: View }): JSX.Element {
  const [box, size] = useSize();
  const shape = useMemo(() => run.panels.cacheShape(), [run]);
  const column = Math.max(30, 12 + 7.4 * shape.digits);
  const [rowsInView, columnsInView] = [(size.height - HEAD) / ROW, (size.width - SIDE) / column];
  const [row = 0, i = 0] = run.panels.cachePlace(pointed?.path ?? step.path.join("."));

  // The window follows the active cell a page at a time, until the user scrolls it.
  const home = {
    top: pageStart(row, rowsInView, shape.rows.length),
    left: pageStart(i, columnsInView, shape.columns),
  };
  const subject = useMemo(() => ({}), [step, pointed, size]);
  const [scrolled, setScrolled] = useStateOf<typeof home | null>(subject, null);
  const { top, left } = scrolled ?? home;
  const pixelsPerUnit = (): number => (box.current?.clientWidth ?? 0) / size.width || 1;
  useLayoutEffect(() => {
    if (!scrolled)
      box.current?.scrollTo(left * column * pixelsPerUnit(), top * ROW * pixelsPerUnit());
  }, [top, left, scrolled]);
  const onScroll = (): void => {
    if (!box.current) return;
    const corner = {
      top: Math.round(box.current.scrollTop / pixelsPerUnit() / ROW),
      left: Math.round(box.current.scrollLeft / pixelsPerUnit() / column),
    };
    if (corner.top !== top || corner.left !== left) setScrolled(corner);
  };

  const rows = shape.rows.slice(top, top + Math.max(0, Math.floor(rowsInView)));
  const columns = Math.max(0, Math.min(Math.floor(columnsInView), shape.columns - left));
  const cells = run.panels
    .cacheCells(step.index, top, rows.length, left, columns)
    .filter((cell) => !session.settings.quiz || cell.progress !== "future");
  const isLit = (cell: CacheCell): boolean =>
    cell.row === row && cell.i === i && (pointed !== null || step.source !== "base");
  // Each cell is placed by itself, so that a change in one lays out no other. −1 is the heading.
  const place = (row: number, offset: number): Record<string, string> => ({
    top: cellEm(row < 0 ? 0 : HEAD + row * ROW),
    left: cellEm(offset < 0 ? 0 : SIDE + offset * column),
    width: cellEm((offset < 0 ? SIDE : column) - 2),
    height: cellEm((row < 0 ? HEAD : ROW) - 2),
  });
  const spare = (count: number, inView: number, unit: number): string =>
    `calc(100% + ${em(Math.max(0, count - Math.floor(inView)) * unit)})`;

  return (
    <Scroller label="Cache table" boxRef={box} onScroll={onScroll}>
      <div
        style={{
          width: spare(shape.columns, columnsInView, column),
          height: spare(shape.rows.length, rowsInView, ROW),
        }}
      >
        <div class="grid" style={{ fontSize: `${TEXT_SCALE}em` }}>
          <span class="side" style={place(-1, -1)}>
            i
          </span>
          {Array.from({ length: columns }, (_, offset) => (
            <span key={offset} style={place(-1, offset)}>
              {left + offset}
            </span>
          ))}
          {rows.map((each, offset) => (
            <span
              key={`row ${offset}`}
              class={classes("side", each.player)}
              style={place(offset, -1)}
            >
              {each.title}
            </span>
          ))}
          {cells.map((cell) => (
            <button
              key={`${cell.row - top} ${cell.i - left}`}
              type="button"
              class={classes(cell.progress, { lit: isLit(cell) })}
              style={place(cell.row - top, cell.i - left)}
              aria-label={describe(shape.rows[cell.row], cell)}
              onClick={() => go(BigInt(cell.step))}
            >
              {cell.value ?? (cell.progress === "open" ? "?" : "")}
            </button>
          ))}
        </div>
      </div>
    </Scroller>
  );
}

/** Where a window of `inView` cells starts, so that it has `index` and moves only by halves. */
function pageStart(index: number, inView: number, count: number): number {
  const whole = Math.max(1, Math.floor(inView));
  const half = Math.ceil(whole / 2);
  const start = Math.floor(index / half) * half - Math.floor((whole - half) / 2);
  return Math.max(0, Math.min(start, count - whole));
}

function describe(row: CacheRow | undefined, { i, value }: CacheCell): string {
  const key = [row?.player && NAME[row.player], `i = ${i}`, row?.m && `M = ${row.m}`];
  return `${key.filter(Boolean).join(", ")}: ${value ?? "not stored yet"}`;
}
