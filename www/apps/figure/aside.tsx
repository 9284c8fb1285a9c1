// The parts that stand beside the tree: the code, the call stack and the cache.

import { tokens } from "../../core/code/highlight.ts";
import { LANGUAGE_NAMES } from "../../core/code/listing.ts";
import { listingOf } from "../../view/panels/CodePanel.tsx";
import { classes } from "../../view/ui/classes.ts";
import { codeWidth, type TextRun } from "./measure.ts";
import { MARGIN, type Part, type Still } from "./part.ts";
import { Line, paragraph } from "./prose.tsx";

const TITLE_HEIGHT = 32;
const CODE_SIZE = 12;
const CODE_PITCH = 18;
const MOST_FRAMES = 8;

const CELL_HEIGHT = 24;
const ROW_LABEL_WIDTH = 70;
const MOST_ROWS = 10;
const MOST_TABLE_WIDTH = 400;

interface CodeRow {
  runs: TextRun[];
  indent?: number;
  /** The style of the bar behind it. */
  bar?: string | undefined;
}

export function codePart({ settings, status }: Still): Part {
  const lines = listingOf(settings);
  const current = lines.find(({ tags }) => tags.includes(status.line));
  const rows = lines.map((line): CodeRow => {
    const code = tokens(line.text.trim(), settings.language);
    const runs = code.map(({ text, kind }) =>
      kind === "plain" ? { text } : { text, style: kind },
    );
    return {
      runs: line.changed ? [...runs, { text: " ← mistake", style: "strong bob" }] : runs,
      indent: Math.max(0, line.text.search(/\S/)),
      bar: line === current ? classes("bar", { hit: status.line === "hit" }) : undefined,
    };
  });
  const language = LANGUAGE_NAMES[settings.language];
  const alt = `The ${language} code is at the line "${current?.text.trim()}".`;
  return titled(language, { ...monospaced(rows), alt });
}

export function stackPart({ run, step }: Still): Part {
  const frames = run.calls.stack(step.index, MOST_FRAMES);
  const depth = step.path.length + 1;
  const rows: CodeRow[] = frames.map((frame) => ({
    runs: [{ text: frame.signature, style: frame.player }, { text: ` ${frame.locals}` }],
  }));
  if (depth > rows.length) {
    rows.push({ runs: [{ text: `and ${depth - rows.length} more`, style: "muted" }] });
  }
  return titled("Call stack", { ...monospaced(rows), alt: `The call stack is ${depth} deep.` });
}

/** The whole table if it is small, and otherwise the cells around the active call's. */
export function cachePart({ settings, run: { panels }, step, status }: Still): Part {
  if (settings.algorithm !== "memo") {
    return titled("Cache", paragraph([{ text: "Brute force keeps no cache." }], 13));
  }
  const shape = panels.cacheShape();
  const cellWidth = Math.ceil(Math.max(30, 12 + 7.2 * shape.digits));
  const [row = 0, i = 0] = panels.cachePlace(step.path.join("."));
  const [top, rows] = around(row, MOST_ROWS, shape.rows.length);
  const [left, columns] = around(i, Math.floor(MOST_TABLE_WIDTH / cellWidth), shape.columns);
  const cells = panels.cacheCells(step.index, top, rows, left, columns);
  const x = (i: number): number => MARGIN + ROW_LABEL_WIDTH + (i - left) * cellWidth;
  const y = (row: number): number => 18 + (row - top) * CELL_HEIGHT;
  const middle = (cellWidth - 3) / 2;
  const isWhole = rows === shape.rows.length && columns === shape.columns;
  return titled(isWhole ? "Cache" : "Cache, around the active call", {
    leastWidth: x(left + columns) + MARGIN,
    height: () => y(top + rows) + 6,
    draw: () => (
      <g font-size={11}>
        <Line runs={[{ text: "i", style: "muted" }]} x={x(left) - 14} y={11} />
        {shape.rows.slice(top, top + rows).map(({ player, title }, offset) => (
          <text key={offset} class={player} x={MARGIN} y={y(top + offset) + 15}>
            {title}
          </text>
        ))}
        <g text-anchor="middle">
          {Array.from({ length: columns }, (_, offset) => (
            <text key={offset} class="muted" x={x(left + offset) + middle} y={11}>
              {left + offset}
            </text>
          ))}
          {cells.map((cell) => (
            <g
              key={`${cell.row} ${cell.i}`}
              class={classes("cell", cell.progress, {
                lit: cell.row === row && cell.i === i && step.source !== "base",
              })}
              transform={`translate(${x(cell.i)} ${y(cell.row)})`}
            >
              <rect width={cellWidth - 3} height={CELL_HEIGHT - 3} rx={4} />
              <text x={middle} y={15}>
                {cell.value ?? (cell.progress === "open" ? "?" : "")}
              </text>
            </g>
          ))}
        </g>
      </g>
    ),
    alt: `Values in the cache: ${status.stored.exact}.`,
  });
}

/** The start and the length of a window that has `index` near its middle. */
function around(index: number, most: number, count: number): [number, number] {
  const length = Math.min(most, count);
  return [Math.max(0, Math.min(index - Math.floor(length / 2), count - length)), length];
}

function monospaced(rows: CodeRow[]): Part {
  const length = ({ runs, indent = 0 }: CodeRow): number =>
    runs.reduce((sum, { text }) => sum + text.length, indent);
  return {
    leastWidth: codeWidth(Math.max(...rows.map(length)), CODE_SIZE) + 2 * MARGIN,
    height: () => rows.length * CODE_PITCH + 4,
    draw: ({ width }) => (
      <g class="mono" font-size={CODE_SIZE}>
        {rows.map(({ runs, indent = 0, bar }, row) => (
          <g key={row} transform={`translate(0 ${row * CODE_PITCH})`}>
            {bar && <rect class={bar} x={6} width={width - 12} height={CODE_PITCH} rx={4} />}
            <Line runs={runs} x={Math.round(MARGIN + codeWidth(indent, CODE_SIZE))} y={13} />
          </g>
        ))}
      </g>
    ),
  };
}

function titled(title: string, body: Part): Part {
  return {
    ...body,
    height: (width) => TITLE_HEIGHT + body.height(width),
    draw: ({ width, height }) => (
      <>
        <text class="strong muted" font-size={13} x={MARGIN} y={23}>
          {title}
        </text>
        <g transform={`translate(0 ${TITLE_HEIGHT})`}>
          {body.draw({ width, height: height - TITLE_HEIGHT })}
        </g>
      </>
    ),
  };
}
