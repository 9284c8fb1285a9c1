// The parts that stand beside the tree: the code and the call stack.

import { tokens } from "../../core/code/highlight.ts";
import { LANGUAGE_NAMES } from "../../core/code/listing.ts";
import { listingOf } from "../../view/panels/CodePanel.tsx";
import { classes } from "../../view/ui/classes.ts";
import { codeWidth, type TextRun } from "./measure.ts";
import { MARGIN, type Part, type Still } from "./part.ts";
import { Line } from "./prose.tsx";

const TITLE_HEIGHT = 32;
const CODE_SIZE = 12;
const CODE_PITCH = 18;
const MOST_FRAMES = 8;

interface CodeRow {
  runs: TextRun[];
  indent?: number;
  /** The style of the bar behind it. */
  bar?: string | undefined;
}

export function codePart({ settings, step }: Still): Part {
  const lines = listingOf(settings);
  const current = lines.find(({ tags }) => tags.includes(step.line));
  const rows = lines.map((line): CodeRow => {
    const code = tokens(line.text.trim(), settings.language);
    const runs = code.map(({ text, kind }) =>
      kind === "plain" ? { text } : { text, style: kind },
    );
    return {
      runs: line.changed ? [...runs, { text: " ← mistake", style: "strong bob" }] : runs,
      indent: Math.max(0, line.text.search(/\S/)),
      bar: line === current ? classes("bar", { hit: step.line === "hit" }) : undefined,
    };
  });
  const language = LANGUAGE_NAMES[settings.language];
  const alt = `The ${language} code is at the line "${current?.text.trim()}".`;
  return titled(language, { ...monospaced(rows), alt });
}

/** In a table, what stands in for the call stack or the cache. */
export function linesPart(title: string, lines: string[]): Part {
  return titled(title, monospaced(lines.map((text) => ({ runs: [{ text }] }))));
}

export function stackPart({ run, step }: Still): Part {
  if (run.isTable) return linesPart("Loop variables", [run.panels.variables(step.index)]);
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

export function titled(title: string, body: Part): Part {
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
