// Steps of a session as standalone SVG. It needs no DOM, so the page and the command line share it.

import { StoneGameError } from "../../core/errors.ts";
import { twinOf } from "../../modes/compare/sides.ts";
import type { Session } from "../../state/session.ts";
import type { Theme } from "../../state/settings.ts";
import { pilesInBrief } from "./brief.ts";
import { layOut, type Sheet } from "./layout.tsx";
import type { Moment } from "./part.ts";
import { sheetOf } from "./sheet.ts";
import { styleOf } from "./style.ts";
import { toXml, xmlSafe } from "./xml.ts";

export interface Figure {
  step: bigint;
  svg: string;
  alt: string;
  width: number;
  height: number;
}

export interface FigureOptions {
  caption?: string | undefined;
  /** In place of the session's. */
  theme?: Theme | undefined;
}

/** The session's current step. */
export function drawFigure(session: Session, options: FigureOptions = {}): Figure {
  const { index } = session.settle();
  const [figure] = drawFigures(session, index, index, options);
  return figure as Figure;
}

/** The steps from `first` to `last`, all of one size. Later changes to the session are ignored. */
export function* drawFigures(
  session: Session,
  first: bigint,
  last: bigint,
  options: FigureOptions = {},
): Generator<Figure> {
  const caption = xmlSafe(options.caption ?? "").trim();
  const stills = stillsOf(session.settle(), first, last, caption);
  const { width, height, draw } = layOut(stills.map(({ sheet }) => sheet));
  const theme = options.theme ?? session.settings.theme;
  const scope = `stone-game-${theme}`;
  const style = styleOf(theme, scope);
  for (const { moment, sheet } of stills) {
    const alt = altText(moment, sheet);
    const root = (
      <svg
        xmlns="http://www.w3.org/2000/svg"
        class={scope}
        width={width}
        height={height}
        viewBox={`0 0 ${width} ${height}`}
        role="img"
      >
        <title>{alt}</title>
        <style>{style}</style>
        {draw(sheet)}
      </svg>
    );
    yield { step: moment.step.index, svg: toXml(root), alt, width, height };
  }
}

function stillsOf(
  { settings, run }: Session,
  first: bigint,
  last: bigint,
  caption: string,
): { moment: Moment; sheet: Sheet }[] {
  if (!run) throw new StoneGameError("empty", "There are no piles to draw.");
  const twin = settings.mode === "compare" ? twinOf(run) : null;
  try {
    return Array.from({ length: Number(last - first) + 1 }, (_, offset) => {
      const step = run.engine.step(first + BigInt(offset));
      const moment = { settings, run, twin, step, status: run.engine.status(step.index) };
      return { moment, sheet: sheetOf(moment, caption) };
    });
  } finally {
    twin?.release();
  }
}

function altText({ settings, status }: Moment, { columns, footer }: Sheet): string {
  const { piles, algorithm } = settings;
  const search = algorithm === "memo" ? "minimax with a cache" : "brute-force minimax";
  const sentences = [
    `Stone Game II on ${pilesInBrief(piles)}:`,
    `${search}, at step ${status.index.short} of ${status.last.short}.`,
    ...[...columns.flat(), ...footer].map(({ alt }) => alt),
  ];
  return sentences.filter(Boolean).join(" ").replace(/\s+/g, " ");
}
