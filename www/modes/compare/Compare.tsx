// The Compare mode: both searches at one step, how their costs grow, and a race.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Costs, wasm } from "../../core/wasm.ts";
import { isInKey, MISTAKES } from "../../state/mistakes.ts";
import type { Session } from "../../state/session.ts";
import { announcedMistake, PANELS, type Panel } from "../../state/settings.ts";
import { Legend } from "../../view/panels/Legend.tsx";
import { Narration } from "../../view/panels/Narration.tsx";
import { tierFor, tierWidths, useControls } from "../../view/panels/use-controls.tsx";
import { useView } from "../../view/panels/use-view.ts";
import { pilesInBrief } from "../../view/ui/brief.ts";
import { classes } from "../../view/ui/classes.ts";
import { EIGHT_PILES, scattered } from "../../view/ui/examples.ts";
import { useIsPrinted } from "../../view/ui/printing.ts";
import { Segments } from "../../view/ui/Segments.tsx";
import { keptState } from "../../view/ui/use-session.ts";
import { type Size, useSize } from "../../view/ui/use-size.ts";
import { isLowerThan } from "../fit.ts";
import { type ModeProps, ownPanels } from "../mode.ts";
import { Growth } from "./Growth.tsx";
import { Race } from "./Race.tsx";
import { cachedAnswer, otherRunOf, sidesOf, TITLES } from "./sides.ts";
import { CardTrees, DotTrees } from "./Trees.tsx";

const STAGE_PANELS: Panel[] = ["tree", "legend", "narration", "controls"];
/** Under this height the trees need the room of the sentence above them. */
const LOW = 520;
/** Two trees of cards need this width to stand side by side, or this height for one above the other. */
const FOR_BOTH: Size = { width: 644, height: 400 };

const useShape = keptState<"dots" | "cards">("dots");

function boxOf({ session, height, isPage }: ModeProps): string {
  const isLow = !isPage && !session.settings.panels && isLowerThan(LOW, height);
  return classes("compare", { low: isLow });
}

export function Compare(props: ModeProps): JSX.Element {
  const { session, run } = props;
  const { hasStage, hasChart, hasRace } = partsOf(session);
  const { piles, solution, hide } = session.settings;
  const costs = useMemo(() => wasm().growth(piles.length, solution), [piles.length, solution]);
  const note = (
    <p>
      A table makes no calls, so it has no trees to compare.{" "}
      <button type="button" onClick={() => session.choose({ solution: "suffix" })}>
        Compare its recursion
      </button>
    </p>
  );
  return (
    <div class={boxOf(props)}>
      {run.isTable ? (
        hasStage && <EmptyStage {...props} note={note} />
      ) : (
        <Searches {...props} costs={costs} />
      )}
      {(hasChart || hasRace) && (
        <div class="costs">
          {hasChart &&
            (hide.includes("chart") ? (
              <div class="growth" />
            ) : (
              <Growth session={session} costs={costs} piles={piles.length} />
            ))}
          {hasRace && (hide.includes("race") ? <div class="race" /> : <Race session={session} />)}
        </div>
      )}
      <NothingToShow session={session} />
    </div>
  );
}

interface Parts {
  has(panel: Panel): boolean;
  hasStage: boolean;
  hasChart: boolean;
  hasRace: boolean;
}

function partsOf(session: Session): Parts {
  const { panels } = session.settings;
  // A part that any stop shows keeps its room at the others.
  const stops = session.state.tour?.stops ?? [session];
  const isShown = (part: "chart" | "race"): boolean =>
    stops.some(({ settings }) => !settings.hide?.includes(part));
  const has = (panel: Panel): boolean => ownPanels(session, panels ?? PANELS).includes(panel);
  return {
    has,
    hasStage: STAGE_PANELS.some(has),
    hasChart: has("counters") && isShown("chart"),
    hasRace: has("counters") && isShown("race"),
  };
}

function NothingToShow({ session }: { session: Session }): JSX.Element | null {
  const { hasStage, hasChart, hasRace } = partsOf(session);
  return hasStage || hasChart || hasRace ? null : (
    <p class="panel nothing" role="alert">
      These panels show nothing in Compare. It has {STAGE_PANELS.join(", ")}, and counters for the
      chart and the race.
    </p>
  );
}

function Searches({
  session,
  run,
  step,
  width,
  isPage,
  costs,
}: ModeProps & { costs: Costs[] }): JSX.Element | null {
  const view = useView(session, run, step);
  const [shape, setShape] = useShape(session);
  const otherRun = useMemo(() => otherRunOf(run), [run]);
  useLayoutEffect(() => () => otherRun.release(), [otherRun]);
  const sides = useMemo(() => sidesOf(run, step, otherRun), [step, otherRun]);

  const { piles, solution, algorithm } = session.settings;
  const mistake = announcedMistake(session.settings);
  const { has, hasStage } = partsOf(session);
  const tier = tierFor(view, width, isPage);
  const isCompact = tier === "compact";
  // Paper has no field to show the piles.
  const isPrinted = useIsPrinted();
  // The shortcut leaves the suffix form few repeats on 8 piles.
  const longer = solution === "minimax" ? EIGHT_PILES : scattered(12, 20);
  const offered = costs[longer.length - 1];
  const [cardsBox, room] = useSize({ isPaused: shape === "dots" || !has("tree") });
  const fitsBoth = !isCompact && (room.width >= FOR_BOTH.width || room.height >= FOR_BOTH.height);
  const withCards = sides.filter((side) => fitsBoth || side.run === run);
  const options = (
    <div class="switches screen-only">
      <Segments<typeof shape>
        label="Draw calls as"
        choices={{ dots: "Dots", cards: "Cards" }}
        value={shape}
        onChange={setShape}
      />
      <small>Step by</small>
      <Segments
        label="Step by"
        choices={TITLES}
        value={algorithm}
        onChange={(algorithm) => session.choose({ algorithm })}
      />
    </div>
  );
  const controls = useControls(view, {
    hasButtons: has("controls"),
    tier,
    options: isCompact && has("tree") && options,
  });

  if (!hasStage) return null;
  return (
    <div class={classes("panel stage", { bare: !has("tree") })}>
      {has("tree") && (
        <>
          <div class="lead">
            {isPrinted && <b>On {pilesInBrief(piles)}</b>}
            {mistake ? (
              <p>
                {isInKey(mistake)
                  ? `Wrong code: ${MISTAKES[mistake]}. ${cachedAnswer(sides)}.`
                  : `Both trees have the mistake: ${MISTAKES[mistake]}.`}
              </p>
            ) : has("input") && !isPrinted && piles.length < longer.length ? (
              <button
                type="button"
                class="primary pitch"
                onClick={() => session.choose({ piles: longer })}
              >
                Try {offered?.piles} piles: {offered?.bruteForce.count.short} calls against{" "}
                {offered?.memo.count.short}
              </button>
            ) : (
              <p class="pitch">Each cache hit cuts off a subtree that brute force solves again.</p>
            )}
            {!isCompact && options}
          </div>
          {shape === "dots" ? (
            <DotTrees view={view} sides={sides} />
          ) : (
            <CardTrees view={view} sides={withCards} boxRef={cardsBox} />
          )}
        </>
      )}
      {has("legend") && (
        <Legend
          settings={session.settings}
          drawing={shape === "cards" && !fitsBoth ? "tree" : shape}
        />
      )}
      {has("narration") && (
        <Narration
          view={view}
          showsHint={has("controls") && !isCompact}
          isPage={isPage}
          showsLine={false}
        />
      )}
      {controls}
    </div>
  );
}

function EmptyStage({ session, width, note }: ModeProps & { note?: JSX.Element }): JSX.Element {
  const { has } = partsOf(session);
  return (
    <div class={classes("panel stage", { bare: !has("tree") })}>
      {has("tree") ? (
        <>
          <div class="lead">
            {note}
            {width >= tierWidths(session.settings).plain && <div class="switches" />}
          </div>
          <div class="sides" />
        </>
      ) : (
        note && <div class="lead">{note}</div>
      )}
      {STAGE_PANELS.slice(1)
        .filter(has)
        .map((name) => (
          <div key={name} class={name} />
        ))}
    </div>
  );
}

/** The same boxes, empty. */
export function ComparePlaceholder(props: ModeProps): JSX.Element {
  const { hasStage, hasChart, hasRace } = partsOf(props.session);
  return (
    <div class={boxOf(props)}>
      {hasStage && <EmptyStage {...props} />}
      {(hasChart || hasRace) && (
        <div class="costs">
          {hasChart && <div class="panel growth" />}
          {hasRace && <div class="panel race" />}
        </div>
      )}
      <NothingToShow session={props.session} />
    </div>
  );
}
