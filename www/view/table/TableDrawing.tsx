// The one renderer of the bottom-up table, for the screen and for exported figures alike.

import type { JSX } from "preact";
import type { GridCell, GridShape, MapMarks, Place, Rect } from "../../core/wasm.ts";
import { isAt } from "../map/contents.ts";
import { Scenery } from "../tree/Scenery.tsx";
import { WrongMark } from "../tree/WrongMark.tsx";
import { classes } from "../ui/classes.ts";
import { polyline } from "../ui/polyline.ts";
import type { Size } from "../ui/use-size.ts";

export interface TableLayout {
  left: number;
  top: number;
  cell: Size;
  /** The widths of the rows' titles, and of the column of suffix sums. */
  side: number;
  suffix: number;
}

/** The room for the rows' titles, for the caption and the columns' titles, and around it all. */
const [LEAST_SIDE, HEAD, MARGIN] = [34, 40, 8];
const [LEAST_ROW, MOST_ROW, MOST_COLUMN] = [17, 56, 96];
/** Of the titles' small text. */
const LETTER = 6.8;
/** Of a value. */
const DIGIT = 7.7;

/** The narrowest column that holds values of so many digits, in whole pixels as all columns are. */
function leastColumn(digits: number): number {
  return Math.ceil(Math.max(24, DIGIT * digits + 7));
}

/** For a table with short row titles, and without its suffix sums. */
export function leastTableWidth(columns: number, digits: number): number {
  return LEAST_SIDE + 2 * MARGIN + columns * leastColumn(digits);
}

/** Null if the values have no room. */
export function tableLayout({ columns, rows, digits }: GridShape, room: Size): TableLayout | null {
  const least = leastColumn(digits);
  const side = Math.max(LEAST_SIDE, LETTER * (rows.at(-1)?.title.length ?? 0) + 4);
  const inner = room.width - side - 2 * MARGIN;
  const sums = Math.max(40, least);
  // The suffix sums give way before the values do.
  const suffix = rows[0]?.suffix !== undefined && inner - sums >= columns * least ? sums : 0;
  const width = Math.floor(Math.min((inner - suffix) / columns, Math.max(least, MOST_COLUMN)));
  const height = Math.floor(Math.min((room.height - HEAD - MARGIN) / rows.length, MOST_ROW));
  if (width < least || height < LEAST_ROW) return null;
  return {
    left: Math.round((room.width + side + suffix - columns * width) / 2),
    top: Math.round((room.height + HEAD - MARGIN - rows.length * height) / 2),
    cell: { width, height },
    side,
    suffix,
  };
}

export function cellRect({ left, top, cell }: TableLayout, [row, column]: Place): Rect {
  return { x: left + column * cell.width, y: top + row * cell.height, ...cell };
}

interface Props {
  layout: TableLayout;
  shape: GridShape;
  cells: GridCell[];
  marks: MapMarks;
  selected?: Place | null;
}

export function TableDrawing({ layout, shape, cells, marks, selected }: Props): JSX.Element {
  const { left, top, cell, side, suffix } = layout;
  const centre = (place: Place): Place => {
    const { x, y } = cellRect(layout, place);
    return [x + cell.width / 2, y + cell.height / 2];
  };
  const box = (name: string, place: Place, inset: number, radius = 4): JSX.Element => {
    const [x, y] = centre(place);
    const [width, height] = [cell.width - 2 * inset, cell.height - 2 * inset];
    return (
      <rect
        key={`${name} ${place}`}
        class={name}
        x={x - width / 2}
        y={y - height / 2}
        width={width}
        height={height}
        rx={radius}
      />
    );
  };
  const takesAllFrom = shape.rows[0]?.takesAllFrom;
  const steps = shape.rows.map(
    ({ takesAllFrom = 0 }, row) =>
      `H${left + takesAllFrom * cell.width}V${top + (row + 1) * cell.height}`,
  );
  const columnTitle = (column: number): string => {
    const { name, first } = shape.across;
    const hasName = column === 0 || cell.width >= LETTER * (name.length + 4.8);
    return `${hasName ? `${name}=` : ""}${first + column}`;
  };
  const textRoom = cell.width - 6;
  return (
    <g
      class={classes("bottom-up", {
        roomy: cell.height >= 30 && cell.width >= 10.5 * (shape.digits + 2),
      })}
    >
      <Scenery>
        {Array.from({ length: shape.columns }, (_, column) => (
          <text key={column} x={centre([0, column])[0]} y={top - 6}>
            {columnTitle(column)}
          </text>
        ))}
        {suffix > 0 && (
          <text x={left - suffix / 2} y={top - 6}>
            suffix
          </text>
        )}
        {shape.rows.map(({ title, suffix: sum }, row) => (
          <g key={title}>
            <text x={left - suffix - side / 2} y={centre([row, 0])[1] + 4}>
              {title}
            </text>
            {suffix > 0 && (
              <text
                class={row === marks.ring[0] ? "sum used" : "sum"}
                x={left - suffix / 2}
                y={centre([row, 0])[1] + 4}
              >
                {sum}
              </text>
            )}
          </g>
        ))}
      </Scenery>
      {cells.map((entry) => {
        const { row, column, progress, text, description } = entry;
        const [x, y] = centre([row, column]);
        const isUnreached = column >= (shape.rows[row]?.unreachedFrom ?? Infinity);
        // A bound closes up and shrinks to fit: without its sign, it would pass for the value.
        const isTight = DIGIT * text.length > textRoom;
        const scale = Math.min(1, textRoom / (DIGIT * (text.length - 0.5)));
        return (
          <g
            key={`${row} ${column}`}
            class={classes("entry", progress, { unreached: isUnreached })}
            role="option"
            aria-label={description}
            aria-selected={isAt(entry, selected)}
            aria-current={isAt(entry, marks.ring) ? "step" : undefined}
            data-place={`${row} ${column}`}
            data-first-wrong={isAt(entry, marks.wrong) ? "" : undefined}
          >
            {box("face", [row, column], 1.5)}
            {text && (
              <text x={x} y={y + 4.5} style={isTight ? { fontSize: `${12 * scale}px` } : undefined}>
                {isTight ? text.replace("≥ ", "≥") : text}
              </text>
            )}
          </g>
        );
      })}
      <Scenery>
        {takesAllFrom !== undefined && (
          <path
            class="takes-all-edge"
            d={`M${left + takesAllFrom * cell.width} ${top}${steps.join("")}`}
          />
        )}
        <path class="trace" d={polyline(marks.line.map(centre))} />
        {/* Bob's corners are square, as on his cards. */}
        {marks.line.map((place, turn) =>
          turn % 2 ? box("turn bob", place, 1.5, 0) : box("turn alice", place, 1.5, 9),
        )}
        {marks.asked.map((place) => box("read", place, 1))}
        {marks.wrong && <WrongMark centre={centre(marks.wrong)} size={cell} />}
        {selected && box("halo", selected, 0)}
        {box("ring", marks.ring, marks.line.length > 0 ? -1.5 : 0.5)}
      </Scenery>
    </g>
  );
}
