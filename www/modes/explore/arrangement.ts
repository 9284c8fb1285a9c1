// Which of Explore's panels show, and where.

import { PANELS, type Panel, type Settings } from "../../state/settings.ts";
import { tierWidths } from "../../view/panels/use-controls.tsx";
import { leastTableWidth } from "../../view/table/TableDrawing.tsx";
import { classes } from "../../view/ui/classes.ts";
import { isLong } from "../../view/ui/PileRow.tsx";
import { scoreDigits } from "../../view/ui/score-digits.ts";
import { panelsThatFit, SIDE_FROM } from "../fit.ts";
import { type ModeProps, ownPanels } from "../mode.ts";

/** What the panels beside the tree take. */
const SIDE_WIDTH = 395;
/** From this width on the code alone does, if it is asked for: a 700 px window, less its margins. */
const CODE_FROM = 660;
/** From this height on the cache fits under that code, as on an upright tablet. */
export const CACHE_FROM = 560;
/** From this width on the top row has a switch. */
const SWITCH_FROM = 620;
const STAGE_BORDERS = 2;

const STAGE_PANELS: Panel[] = ["input", "piles", "tree", "legend", "narration", "controls"];

export interface Arrangement {
  has(panel: Panel): boolean;
  stageWidth: number;
  /** Whether the code shares the tree's box, above the explanation and the controls. */
  isCodeInset: boolean;
  isCodeBelow: boolean;
  /**
   * The classes of the boxes around the panels; null for one that is left out. They say what each
   * holds, because a style sheet's `:has()` would be tested again at every step.
   */
  boxes: { explorer: string; stage: string | null; top: string | null; aside: string | null };
}

/** Whether a table has room for its values in this width, but not beside the code. */
function needsCodesRoom({ solution, piles }: Settings, width: number): boolean {
  if (solution !== "table") return false;
  const spare = width - STAGE_BORDERS - leastTableWidth(piles.length, scoreDigits(piles));
  return spare >= 0 && spare < SIDE_WIDTH;
}

export function arrange(
  settings: Settings,
  { session, width, height, isPage }: ModeProps,
): Arrangement {
  // The counters would stand between the tree and a stop's words.
  const usual = (isPage ? PANELS : panelsThatFit(width, height)).filter(
    (panel) => !(session.state.tour && panel === "counters" && width < SIDE_FROM),
  );
  const panels = ownPanels(session, settings.panels ?? usual);
  const has = (panel: Panel): boolean => panels.includes(panel);
  const isBeside = width >= SIDE_FROM && has("tree");
  const hasRoomForCode =
    width >= CODE_FROM && (settings.panels !== null || !needsCodesRoom(settings, width));
  const isCodeInset = !isBeside && hasRoomForCode && has("tree") && has("code");
  const isCodeBelow = has("code") && !isBeside && !isCodeInset;
  const hasAside = panels.some(
    (panel) => !STAGE_PANELS.includes(panel) && !(isCodeInset && panel === "code"),
  );
  // The counters alone are a line, which neither shrinks nor scrolls.
  const isStacked = !isBeside && (has("stack") || has("cache") || isCodeBelow);
  const stageWidth = isBeside && hasAside ? width - SIDE_WIDTH : width;
  // Where the piles had to go, the tree needs the row more than a lone switch does. With all the
  // controls at hand, the row has the menu too.
  const topFrom = settings.panels ? SWITCH_FROM : tierWidths(settings).all;
  // A table has no switches, and the code panel has the choice of solution.
  const hasOptions = has("input") && !(settings.solution === "table" && has("code"));
  const hasStage = STAGE_PANELS.some((panel) => (panel === "input" ? hasOptions : has(panel)));
  const hasTop = has("piles") || (has("input") && (!has("controls") || stageWidth >= topFrom));
  const top = has("piles") ? classes("top with-piles", { long: isLong(settings.piles) }) : "top";
  const hasCache = settings.algorithm === "memo" && settings.solution !== "table";
  const stage = classes("panel stage", {
    "on-page": isPage,
    "with-top": hasTop,
    "with-code": isCodeInset,
    "with-words": has("narration"),
    "legend-last": has("legend") && has("controls"),
  });
  const aside = classes("aside", {
    // A long row's cache is a large table or a map, which need more room.
    "with-map": isLong(settings.piles) && hasCache,
    paired: has("stack") && has("cache"),
  });
  return {
    has,
    stageWidth,
    isCodeInset,
    isCodeBelow,
    boxes: {
      explorer: classes("explorer", {
        beside: isBeside,
        stacked: isStacked,
        treeless: !has("tree"),
      }),
      stage: hasStage ? stage : null,
      top: hasTop ? top : null,
      aside: hasAside ? aside : null,
    },
  };
}
