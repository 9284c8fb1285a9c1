// Steps of a session as standalone SVG. It needs no DOM, so the page and the command line share it.

import { StoneGameError } from "../../core/errors.ts";
import { otherRunOf } from "../../modes/compare/sides.ts";
import type { Session } from "../../state/session.ts";
import type { Panel, Theme } from "../../state/settings.ts";
import type { State } from "../../state/state.ts";
import { pilesInBrief } from "../../view/ui/brief.ts";
import { layOut, type Sheet } from "./layout.tsx";
import type { Still } from "./part.ts";
import { sheetOf } from "./sheet.ts";
import { styleOf, withPrefixes } from "./style.ts";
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
  /** These two are in place of the session's. */
  theme?: Theme | undefined;
  panels?: readonly Panel[];
}

/** The session's current step. */
export function drawFigure(session: Session, options: FigureOptions = {}): Figure {
  const { index } = session;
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
  const settings = { ...session.settings, panels: options.panels ?? session.settings.panels };
  const stills = stillsOf({ ...session.state, settings }, first, last, caption);
  const { width, height, draw } = layOut(stills.map(({ sheet }) => sheet));
  const theme = options.theme ?? session.settings.theme;
  const scope = `stone-game-${theme}`;
  const style = styleOf(theme, scope);
  for (const { still, sheet } of stills) {
    const alt = altText(still, sheet);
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
    yield { step: still.step.index, svg: withPrefixes(toXml(root), scope), alt, width, height };
  }
}

function stillsOf(
  { settings, run }: State,
  first: bigint,
  last: bigint,
  caption: string,
): { still: Still; sheet: Sheet }[] {
  if (!run) throw new StoneGameError("empty", "There are no piles to draw.");
  const otherRun = settings.mode === "compare" && !run.isTable ? otherRunOf(run) : null;
  try {
    return Array.from({ length: Number(last - first) + 1 }, (_, offset) => {
      const step = run.step(first + BigInt(offset));
      const still = {
        settings,
        run,
        otherRun,
        step,
        status: run.panels.status(step.index, settings.hide.join()),
      };
      return { still, sheet: sheetOf(still, caption) };
    });
  } finally {
    otherRun?.release();
  }
}

function altText({ settings, status }: Still, { columns, footer }: Sheet): string {
  const { piles, solution, algorithm } = settings;
  const form = solution === "suffix" ? "recursion on suffix sums" : "minimax";
  const search = algorithm === "memo" ? `${form} with a cache` : `brute-force ${form}`;
  const sentences = [
    `Stone Game II on ${pilesInBrief(piles)}:`,
    `${solution === "table" ? "the bottom-up table" : search}, at step ${status.index.short} of ${status.last.short}.`,
    ...[...columns.flat(), ...footer].map(({ alt }) => alt),
  ];
  return sentences.filter(Boolean).join(" ").replace(/\s+/g, " ");
}
