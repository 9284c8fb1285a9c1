// Which parts a figure has, and where.

import { StoneGameError } from "../../core/errors.ts";
import { isWrongCode, MISTAKES, UNUSED_KEY } from "../../state/mistakes.ts";
import { announcedMistake, type Panel, type Settings } from "../../state/settings.ts";
import { codePart, stackPart } from "./aside.tsx";
import { cachePart } from "./cache.tsx";
import { comparePart } from "./compare.tsx";
import { graphPart } from "./graph.tsx";
import type { Sheet } from "./layout.tsx";
import { legendPart } from "./legend.tsx";
import type { Part, Still } from "./part.ts";
import { pilesPart } from "./piles.tsx";
import { captionPart, countersPart, narrationPart } from "./prose.tsx";
import { tablePart } from "./table.tsx";
import { treePart } from "./tree.tsx";

type Makers = Partial<Record<Panel, (still: Still) => Part>>;

const STAGE: Makers = {
  piles: pilesPart,
  tree: searchPart,
  legend: legendPart,
  narration: narrationPart,
  counters: countersPart,
};
const ASIDE: Makers = { code: codePart, stack: stackPart, cache: cachePart };

/** The panels that make sense on paper. */
export const FIGURE_PANELS = Object.keys({ ...STAGE, ...ASIDE }) as Panel[];

export function figurePanels({ panels }: Settings): Panel[] {
  const chosen = panels ?? ["piles", "tree", "legend", "narration"];
  return FIGURE_PANELS.filter((panel) => chosen.includes(panel));
}

export function sheetOf(still: Still, caption: string): Sheet {
  const panels = figurePanels(still.settings);
  if (panels.length === 0) {
    const message = `A figure needs at least one of these panels: ${FIGURE_PANELS.join(", ")}.`;
    throw new StoneGameError("option", message);
  }
  const parts = (makers: Makers): Part[] => panels.flatMap((name) => makers[name]?.(still) ?? []);
  const [stage, aside] = [parts(STAGE), parts(ASIDE)];
  return {
    columns: panels.includes("tree") && aside.length > 0 ? [stage, aside] : [[...stage, ...aside]],
    footer: [warning(still), caption].flatMap((text) => (text ? captionPart(text) : [])),
  };
}

/** Whatever the panels, a picture of wrong code passes for the solution only if `hide` says so. */
function warning({ settings, otherRun }: Still): string | null {
  const mistake = announcedMistake(settings);
  const aside = otherRun || isWrongCode(settings) ? "" : ` ${UNUSED_KEY}`;
  return mistake && `The code has a mistake: ${MISTAKES[mistake]}.${aside}`;
}

function searchPart(still: Still): Part {
  if (still.run.isTable) return tablePart(still);
  if (still.otherRun) return comparePart(still, still.otherRun);
  return still.settings.view === "graph" ? graphPart(still) : treePart(still);
}
