// The Explore mode: the panels that the settings ask for, arranged for the element's own width.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PANELS, type Panel } from "../../state/settings.ts";
import { CachePanel } from "../../view/panels/CachePanel.tsx";
import { CodePanel } from "../../view/panels/CodePanel.tsx";
import { Counters } from "../../view/panels/Counters.tsx";
import { Legend } from "../../view/panels/Legend.tsx";
import { Narration } from "../../view/panels/Narration.tsx";
import { PilesPanel } from "../../view/panels/PilesPanel.tsx";
import { StackPanel } from "../../view/panels/StackPanel.tsx";
import { TreePanel } from "../../view/panels/TreePanel.tsx";
import { COMPACT_BELOW, useControls } from "../../view/panels/use-controls.tsx";
import { useView } from "../../view/panels/use-view.ts";
import { classes } from "../../view/ui/classes.ts";
import { isLong } from "../../view/ui/PileRow.tsx";
import type { ModeProps } from "../mode.ts";
import { MistakeSign } from "./MistakeSign.tsx";
import { Options } from "./Options.tsx";
import { QuizQuestion, QuizScore } from "./Quiz.tsx";
import { useQuiz } from "./use-quiz.ts";

/** From this width on the code, the stack and the cache stand beside the tree. */
const SIDE_FROM = 1020;

const SIDE_PANELS: Panel[] = ["code", "stack", "cache"];
const STAGE_PANELS: Panel[] = ["input", "piles", "tree", "legend", "narration", "controls"];

export function panelsThatFit(width: number): Panel[] {
  return PANELS.filter((panel) => width >= SIDE_FROM || !SIDE_PANELS.includes(panel));
}

export function Explorer({ session, run, step, width, isPage }: ModeProps): JSX.Element {
  const view = useView(session, run, step);
  const { settings } = session;
  const panels = settings.panels ?? (isPage ? PANELS : panelsThatFit(width));
  const has = (panel: Panel): boolean => panels.includes(panel);
  const quiz = useQuiz(view, settings.quiz && STAGE_PANELS.some(has));

  const isCompact = width < COMPACT_BELOW;
  // Where readers may change the piles, they may change the search too.
  const optionsInMenu = isCompact && has("controls");
  const options = useMemo(
    () => has("input") && <Options session={session} isInMenu={optionsInMenu} />,
    [settings, optionsInMenu],
  );
  const controls = useControls(view, {
    hasButtons: has("controls"),
    isCompact,
    options,
    next: quiz.next,
  });
  const hasTop = has("piles") || (options && !optionsInMenu);

  return (
    <div
      class={classes("explorer", {
        beside: width >= SIDE_FROM && has("tree"),
        treeless: !has("tree"),
      })}
    >
      {STAGE_PANELS.some(has) && (
        <div
          class={classes("panel stage", {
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
              {has("piles") && <PilesPanel view={view} />}
              {!optionsInMenu && options}
            </div>
          )}
          {has("tree") && (
            <TreePanel view={view} showsGraph={settings.view === "graph"}>
              {settings.mistake && (
                <MistakeSign view={view} mistake={settings.mistake} mayChange={has("input")} />
              )}
              {settings.quiz && <QuizScore quiz={quiz} />}
            </TreePanel>
          )}
          {has("legend") && <Legend settings={settings} />}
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
      {PANELS.some((panel) => has(panel) && !STAGE_PANELS.includes(panel)) && (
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
