// The Explore mode: the panels that the settings ask for, arranged for the element's own width.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { PANELS, type Panel } from "../../state/settings.ts";
import { CachePanel } from "../../view/panels/CachePanel.tsx";
import { CodePanel } from "../../view/panels/CodePanel.tsx";
import { Counters } from "../../view/panels/Counters.tsx";
import { Legend } from "../../view/panels/Legend.tsx";
import { Narration } from "../../view/panels/Narration.tsx";
import { PilesPanel } from "../../view/panels/PilesPanel.tsx";
import { StackPanel } from "../../view/panels/StackPanel.tsx";
import { TreePanel } from "../../view/panels/TreePanel.tsx";
import { tierFor, useControls } from "../../view/panels/use-controls.tsx";
import { useView } from "../../view/panels/use-view.ts";
import { classes } from "../../view/ui/classes.ts";
import { isLong } from "../../view/ui/PileRow.tsx";
import type { ModeProps } from "../mode.ts";
import { MistakeSign } from "./MistakeSign.tsx";
import { Extras, Options } from "./Options.tsx";
import { QuizQuestion, QuizScore } from "./Quiz.tsx";
import { useQuiz } from "./use-quiz.ts";

/** From this width on the code, the stack and the cache stand beside the tree. */
const SIDE_FROM = 1020;
/** What they take of it. */
const SIDE_WIDTH = 395;
/** Under these heights, which only a host's own `height` can bring, the tree needs their room. */
const LEAST_HEIGHTS: Partial<Record<Panel, number>> = { counters: 660, legend: 600, piles: 560 };
/** Any less is no figure's height: nothing is drawn yet. */
const UNMEASURED = 120;

const SIDE_PANELS: Panel[] = ["code", "stack", "cache"];
const STAGE_PANELS: Panel[] = ["input", "piles", "tree", "legend", "narration", "controls"];

export function panelsThatFit(width: number, height = 0): Panel[] {
  const isTallEnough = (panel: Panel): boolean =>
    height < UNMEASURED || height >= (LEAST_HEIGHTS[panel] ?? 0);
  return PANELS.filter(
    (panel) => isTallEnough(panel) && (width >= SIDE_FROM || !SIDE_PANELS.includes(panel)),
  );
}

export function Explorer({ session, run, step, width, height, isPage }: ModeProps): JSX.Element {
  const view = useView(session, run, step);
  const { settings } = session;
  const panels = settings.panels ?? (isPage ? PANELS : panelsThatFit(width, height));
  const has = (panel: Panel): boolean => panels.includes(panel);
  const quiz = useQuiz(view, settings.quiz && STAGE_PANELS.some(has));

  const isBeside = width >= SIDE_FROM && has("tree");
  const hasAside = PANELS.some((panel) => has(panel) && !STAGE_PANELS.includes(panel));
  const tier = tierFor(view, isBeside && hasAside ? width - SIDE_WIDTH : width, isPage);
  const isCompact = tier === "compact";
  const [isMap, setMap] = useState(false);
  // Where readers may change the piles, they may change the search too.
  const hasMenu = has("controls") && tier !== "all";
  const options = useMemo(
    () => <Options session={session} hasOwnMenu={!hasMenu} />,
    [settings, hasMenu],
  );
  const legend = useMemo(() => <Legend settings={settings} isMap={isMap} />, [settings, isMap]);
  const controls = useControls(view, {
    hasButtons: has("controls"),
    tier,
    options: has("input") && <Extras session={session} />,
    next: quiz.next,
  });
  const hasTop = has("piles") || (has("input") && !hasMenu);

  return (
    <div
      class={classes("explorer", {
        beside: isBeside,
        treeless: !has("tree"),
      })}
    >
      {STAGE_PANELS.some(has) && (
        <div
          class={classes("panel stage", {
            "with-top": hasTop,
            "legend-last": has("legend") && has("controls"),
            asking: quiz.asked,
          })}
        >
          {hasTop && (
            <div
              class={classes(
                "top",
                has("piles") ? { "with-piles": true, long: isLong(settings.piles) } : null,
              )}
            >
              {has("piles") && <PilesPanel view={view} offersAnswer={has("controls")} />}
              {has("input") && options}
            </div>
          )}
          {has("tree") && (
            <TreePanel view={view} showsGraph={settings.view === "graph"} onMap={setMap}>
              {settings.mistake && (
                <MistakeSign view={view} mistake={settings.mistake} mayChange={has("input")} />
              )}
              {settings.quiz && <QuizScore quiz={quiz} />}
            </TreePanel>
          )}
          {has("legend") && legend}
          {has("narration") && (
            <Narration
              view={view}
              showsHint={has("controls") && !isCompact}
              showsLine={isCompact && !settings.panels}
            />
          )}
          {quiz.asked && <QuizQuestion key={step.index} quiz={quiz} asked={quiz.asked} />}
          {controls}
        </div>
      )}
      {hasAside && (
        <div class="aside">
          {has("code") && <CodePanel view={view} />}
          {has("stack") && <StackPanel view={view} />}
          {has("cache") && <CachePanel view={view} />}
          {has("counters") && <Counters view={view} />}
        </div>
      )}
    </div>
  );
}
