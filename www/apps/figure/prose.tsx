// The parts that are only words.

import type { JSX } from "preact";
import { type Span, wrap } from "./measure.ts";
import { MARGIN, type Moment, type Part } from "./part.ts";

const LINE_HEIGHT = 1.4;
const PADDING = 7;

export function paragraph(spans: Span[], fontSize: number): Part {
  const pitch = Math.round(LINE_HEIGHT * fontSize);
  const lines = (width: number): Span[][] => wrap(spans, fontSize, width - 2 * MARGIN);
  return {
    leastWidth: 0,
    height: (width) => lines(width).length * pitch + 2 * PADDING,
    draw: ({ width }) => (
      <g font-size={fontSize}>
        {lines(width).map((line, row) => (
          <Line key={row} spans={line} x={MARGIN} y={PADDING + fontSize + row * pitch} />
        ))}
      </g>
    ),
    alt: spans.map(({ text }) => text).join(""),
  };
}

export function Line({ spans, x, y }: { spans: Span[]; x: number; y: number }): JSX.Element {
  return (
    <text x={x} y={y}>
      {spans.map(({ text, style }) => (style ? <tspan class={style}>{text}</tspan> : text))}
    </text>
  );
}

export function narrationPart({ step, status }: Moment): Part {
  const tone = step.source === "cache" && step.kind === "return" ? "cached" : step.player;
  const style = step.index === 0n ? "strong" : `strong ${tone}`;
  return paragraph([{ text: status.lead, style }, { text: ` ${status.body}` }], 15);
}

export function countersPart({ status }: Moment): Part {
  const counters = {
    Step: { short: `${status.index.short} of ${status.last.short}` },
    Calls: status.calls,
    Stored: status.stored,
    Hits: status.hits,
    "Calls skipped": status.skipped,
  };
  const spans = Object.entries(counters).flatMap(([name, { short }], place) => [
    { text: `${place > 0 ? " · " : ""}${name} `, style: "muted" },
    { text: short, style: "strong" },
  ]);
  return paragraph(spans, 13);
}

export function captionPart(caption: string): Part {
  return paragraph([{ text: caption, style: "caption" }], 14);
}
