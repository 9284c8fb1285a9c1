// Which parts a figure has, and where.

import { StoneGameError } from "../../core/errors.ts";
import { MISTAKES } from "../../state/mistakes.ts";
import type { Panel, Settings } from "../../state/settings.ts";
import { cachePart, codePart, stackPart } from "./aside.tsx";
import { comparePart } from "./compare.tsx";
import { graphPart } from "./graph.tsx";
import type { Sheet } from "./layout.tsx";
import { legendPart } from "./legend.tsx";
import type { Moment, Part } from "./part.ts";
import { pilesPart } from "./piles.tsx";
import { captionPart, countersPart, narrationPart } from "./prose.tsx";
import { treePart } from "./tree.tsx";

type Makers = Partial<Record<Panel, (moment: Moment) => Part>>;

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

export function sheetOf(moment: Moment, caption: string): Sheet {
  const panels = figurePanels(moment.settings);
  if (panels.length === 0) {
    const message = `A figure needs at least one of these panels: ${FIGURE_PANELS.join(", ")}.`;
    throw new StoneGameError("option", message);
  }
  const parts = (makers: Makers): Part[] => panels.flatMap((name) => makers[name]?.(moment) ?? []);
  const [stage, aside] = [parts(STAGE), parts(ASIDE)];
  // Whatever the panels, a picture of wrong code must not pass for the solution.
  const { mistake } = moment.settings;
  const warning = mistake && `The code has a mistake: ${MISTAKES[mistake]}.`;
  return {
    columns: panels.includes("tree") && aside.length > 0 ? [stage, aside] : [[...stage, ...aside]],
    footer: [warning, caption].flatMap((text) => (text ? captionPart(text) : [])),
  };
}

function searchPart(moment: Moment): Part {
  if (moment.twin) return comparePart(moment, moment.twin);
  return moment.settings.view === "graph" ? graphPart(moment) : treePart(moment);
}
