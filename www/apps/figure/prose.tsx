// The parts that are only words.

import type { JSX } from "preact";
import { countersOf } from "../../view/panels/Counters.tsx";
import { isOutsideRoot, OUTSIDE_ROOT } from "../../view/panels/outside-root.ts";
import { runOf, type TextRun, wrap } from "./measure.ts";
import { MARGIN, type Part, type Still } from "./part.ts";

const LINE_HEIGHT = 1.4;
const PADDING = 7;
/** A rounded step is the same in every still of a range, so it is exact up to 15 digits. */
const LONGEST_EXACT = "999,999,999,999,999".length;

export function paragraph(runs: TextRun[], fontSize: number): Part {
  const pitch = Math.round(LINE_HEIGHT * fontSize);
  const lines = (width: number): TextRun[][] => wrap(runs, fontSize, width - 2 * MARGIN);
  return {
    leastWidth: 0,
    height: (width) => lines(width).length * pitch + 2 * PADDING,
    draw: ({ width }) => (
      <g font-size={fontSize}>
        {lines(width).map((line, row) => (
          <Line key={row} runs={line} x={MARGIN} y={PADDING + fontSize + row * pitch} />
        ))}
      </g>
    ),
    alt: runs.map(({ text }) => text).join(""),
  };
}

/** Without `xml:space`, Inkscape and librsvg drop a space at either end of a run. */
export function Line({ runs, x, y }: { runs: TextRun[]; x: number; y: number }): JSX.Element {
  return (
    <text x={x} y={y} {...{ "xml:space": "preserve" }}>
      {runs.map(({ text, style }) => (style ? <tspan class={style}>{text}</tspan> : text))}
    </text>
  );
}

export function narrationPart({ settings, run, step, status }: Still): Part {
  const warning = isOutsideRoot(settings, run, step)
    ? [{ text: OUTSIDE_ROOT, style: "muted" }]
    : [];
  return paragraph([...warning, runOf(status.lead), { text: ` ${status.body}` }], 15);
}

export function countersPart({ status, run }: Still): Part {
  const form = status.last.exact.length <= LONGEST_EXACT ? "exact" : "short";
  const counters = {
    step: { short: `${status.index[form]} of ${status.last[form]}` },
    ...countersOf(status, run),
  };
  const runs = Object.entries(counters).flatMap(([name, { short }], place) => [
    {
      text: `${place > 0 ? " · " : ""}${name.charAt(0).toUpperCase()}${name.slice(1)} `,
      style: "muted",
    },
    { text: short, style: "strong" },
  ]);
  return paragraph(runs, 13);
}

export function captionPart(caption: string): Part {
  return paragraph([{ text: caption, style: "caption" }], 14);
}
