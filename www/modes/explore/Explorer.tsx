// The Explore mode: the panels that the settings ask for, arranged for the element's own size.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { announcedMistake, isQuiz } from "../../state/settings.ts";
import { CachePanel } from "../../view/panels/CachePanel.tsx";
import { CodePanel } from "../../view/panels/CodePanel.tsx";
import { Counters } from "../../view/panels/Counters.tsx";
import { drawingOf, Legend } from "../../view/panels/Legend.tsx";
import { SumsPanel, VariablesPanel } from "../../view/panels/LoopPanels.tsx";
import { Narration } from "../../view/panels/Narration.tsx";
import { PilesPanel } from "../../view/panels/PilesPanel.tsx";
import { Solved } from "../../view/panels/Solved.tsx";
import { StackPanel } from "../../view/panels/StackPanel.tsx";
import { TreePanel } from "../../view/panels/TreePanel.tsx";
import { needsMore, tierFor, useControls } from "../../view/panels/use-controls.tsx";
import { useView } from "../../view/panels/use-view.ts";
import { classes } from "../../view/ui/classes.ts";
import { useSize } from "../../view/ui/use-size.ts";
import type { ModeProps } from "../mode.ts";
import { arrange, CACHE_FROM } from "./arrangement.ts";
import { LongerPiles } from "./LongerPiles.tsx";
import { MistakeSign } from "./MistakeSign.tsx";
import { Extras, Options } from "./Options.tsx";
import { QuizQuestion, QuizScore } from "./Quiz.tsx";
import { RootAhead } from "./RootAhead.tsx";
import { useCovered } from "./use-covered.ts";
import { useQuiz } from "./use-quiz.ts";

export function Explorer(props: ModeProps): JSX.Element {
  const { session, run, step, isPage, StepName } = props;
  const { settings } = session;
  const { has, stageWidth, isCodeInset, isCodeBelow, boxes } = arrange(settings, props);
  const view = useView(session, run, step);
  // With stops, Next goes to the next of those, and has no single step to ask about.
  const hasQuiz = isQuiz(settings) && !session.state.tour;
  const quiz = useQuiz(view, hasQuiz && boxes.stage !== null);
  // Only the page's stage keeps its height when a panel leaves the box below it.
  const mayInsetCache = isCodeInset && isPage && !settings.panels;
  const [inset, insetSize] = useSize({ isPaused: !mayInsetCache });
  const isCacheInset = mayInsetCache && insetSize.height >= CACHE_FROM;
  const [wasCondensed, setCondensed] = useState(false);
  const isCondensed = wasCondensed && has("tree");
  const [covered, cover] = useCovered(quiz.asked, hasQuiz && settings.view === "graph");

  const lacksHits =
    settings.solution === "suffix" &&
    settings.algorithm === "memo" &&
    run.totals.hits === 0n &&
    !hasQuiz;
  const tier = tierFor(view, stageWidth, isPage);
  const isCompact = tier === "compact";
  const hasName = StepName && !isCompact && has("narration");
  const hasMenu = has("controls") && tier !== "all";
  // Without controls the top row has the menu, and on a phone no room for a second button.
  const offersAnswer = has("controls") || (has("input") && !isCompact);
  const choices = { session, isPage, hasSolution: !has("code") };
  const options = useMemo(
    () => <Options {...choices} hasOwnMenu={!hasMenu} />,
    [settings, hasMenu, has("code")],
  );
  const legend = useMemo(
    () => <Legend settings={settings} drawing={drawingOf(settings, isCondensed)} />,
    [settings, isCondensed],
  );
  const controls = useControls(view, {
    hasButtons: has("controls"),
    tier,
    // Where readers may change the piles, they may change the search too.
    options: (
      <>
        {has("input") && <Extras {...choices} />}
        {StepName && isCompact && <StepName run={run} step={step} isShort />}
      </>
    ),
    next: quiz.next,
  });

  // The map and the table have captions of their own, and a still figure has no progress.
  const isStepped = settings.view === "tree" && settings.values === "run" && !run.isTable;
  // A selected call's detail would cover half of the count.
  const showsSolved =
    isStepped && has("controls") && !hasQuiz && !view.selected && needsMore(view, isPage);
  const isGraphMap = settings.view === "graph" && isCondensed;
  const code = <CodePanel view={view} mayChange={has("input")} />;
  const cache = run.isTable ? (
    <SumsPanel view={view} />
  ) : (
    <CachePanel view={view} isMapElsewhere={isGraphMap} />
  );
  const mistake = announcedMistake(settings);

  return (
    <div class={boxes.explorer}>
      {settings.panels?.length === 0 && (
        <p class="panel nothing" role="alert">
          The list of panels is empty. Name some, or leave it out for all that fit.
        </p>
      )}
      {boxes.stage && (
        <div
          class={classes(boxes.stage, {
            quizzing: hasQuiz,
            asking: quiz.asked,
            "with-name": hasName,
          })}
        >
          {boxes.top && (
            <div class={boxes.top}>
              {has("piles") && <PilesPanel view={view} offersAnswer={offersAnswer} />}
              {has("input") && options}
            </div>
          )}
          {has("tree") && (
            <TreePanel
              view={view}
              showsGraph={settings.view === "graph"}
              onCondense={setCondensed}
              covered={covered}
            >
              {mistake && (
                <MistakeSign
                  view={view}
                  mistake={mistake}
                  mayChange={has("input")}
                  hasControls={has("controls")}
                />
              )}
              {hasQuiz && <QuizScore quiz={quiz} />}
              {has("input") && lacksHits && <LongerPiles session={session} />}
              <RootAhead view={view} />
              {showsSolved && <Solved view={view} />}
              {isCodeInset && (
                <div class="aside inset" ref={inset}>
                  {code}
                  {isCacheInset && cache}
                </div>
              )}
            </TreePanel>
          )}
          {has("legend") && legend}
          {hasName && <StepName run={run} step={step} />}
          {has("narration") && (
            <Narration
              view={view}
              showsHint={has("controls") && !isCompact}
              isPage={isPage}
              showsLine={(isCompact || isCodeBelow) && !settings.panels}
            />
          )}
          {quiz.asked && (
            <QuizQuestion
              key={step.index}
              quiz={quiz}
              asked={quiz.asked}
              isPage={isPage}
              onCover={cover}
            />
          )}
          {controls}
        </div>
      )}
      {boxes.aside && (
        <div class={boxes.aside}>
          {has("code") && !isCodeInset && code}
          {has("stack") &&
            (run.isTable ? <VariablesPanel view={view} /> : <StackPanel view={view} />)}
          {has("cache") && !isCacheInset && cache}
          {has("counters") && <Counters view={view} />}
        </div>
      )}
    </div>
  );
}

/** The same boxes, empty. */
export function ExplorerPlaceholder(props: ModeProps): JSX.Element {
  const { has, isCodeInset, boxes } = arrange(props.session.settings, props);
  return (
    <div class={boxes.explorer}>
      {boxes.stage && (
        <div class={boxes.stage}>
          {boxes.top && <div class={boxes.top} />}
          {(["tree", "legend", "narration", "controls"] as const).filter(has).map((name) => (
            <div key={name} class={name} />
          ))}
        </div>
      )}
      {boxes.aside && (
        <div class={boxes.aside}>
          {(["code", "stack", "cache"] as const)
            .slice(isCodeInset ? 1 : 0)
            .filter(has)
            .map((name) => (
              <section key={name} class={`panel ${name}`} />
            ))}
          {has("counters") && <div class="panel counters" />}
        </div>
      )}
    </div>
  );
}
