// The Compare mode: both searches at one step, how their costs grow, and a race.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { wasm } from "../../core/wasm.ts";
import { MISTAKES } from "../../state/mistakes.ts";
import type { Panel } from "../../state/settings.ts";
import { Legend } from "../../view/panels/Legend.tsx";
import { Narration } from "../../view/panels/Narration.tsx";
import { COMPACT_BELOW, tierFor, useControls } from "../../view/panels/use-controls.tsx";
import { useView } from "../../view/panels/use-view.ts";
import { EIGHT_PILES, scattered } from "../../view/ui/examples.ts";
import { Segments } from "../../view/ui/Segments.tsx";
import type { ModeProps } from "../mode.ts";
import { Growth } from "./Growth.tsx";
import { Race } from "./Race.tsx";
import { otherRunOf, sidesOf, TITLES } from "./sides.ts";
import { CardTrees, DotTrees } from "./Trees.tsx";

export function Compare(props: ModeProps): JSX.Element {
  if (!props.run.isTable) return <Searches {...props} />;
  const note = (
    <p>
      A table makes no calls, so it has no trees to compare.{" "}
      <button type="button" onClick={() => props.session.choose({ solution: "suffix" })}>
        Compare its recursion
      </button>
    </p>
  );
  return <ComparePlaceholder {...props} note={note} />;
}

function Searches({ session, run, step, width, isPage }: ModeProps): JSX.Element {
  const view = useView(session, run, step);
  const [shape, setShape] = useState<"dots" | "cards">("dots");
  const otherRun = useMemo(() => otherRunOf(run), [run]);
  useLayoutEffect(() => () => otherRun.release(), [otherRun]);
  const sides = useMemo(() => sidesOf(run, step, otherRun), [step, otherRun]);

  const { piles, panels, solution, algorithm, mistake } = session.settings;
  const costs = useMemo(() => wasm().growth(piles.length, solution), [piles.length, solution]);
  const has = (panel: Panel): boolean => panels?.includes(panel) ?? true;
  const tier = tierFor(view, width, isPage);
  const isCompact = tier === "compact";
  // The shortcut leaves the suffix form few repeats on 8 piles.
  const longer = solution === "minimax" ? EIGHT_PILES : scattered(12, 20);
  const offered = costs[longer.length - 1];
  // A phone has room for one tree of cards: the one that is stepped.
  const withCards = sides.filter((side) => !isCompact || side.run === run);
  const options = (
    <div class="switches">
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
    options: isCompact && options,
  });

  return (
    <div class="compare">
      {has("tree") && (
        <div class="panel stage">
          <div class="lead">
            {mistake ? (
              <p>Both trees have the mistake: {MISTAKES[mistake]}.</p>
            ) : has("input") && piles.length < longer.length ? (
              <button
                type="button"
                class="primary"
                onClick={() => session.choose({ piles: longer })}
              >
                Try {offered?.piles} piles: {offered?.bruteForce.count.short} calls against{" "}
                {offered?.memo.count.short}
              </button>
            ) : (
              <p>Each cache hit cuts off a subtree that brute force solves again.</p>
            )}
            {!isCompact && options}
          </div>
          {shape === "dots" ? (
            <DotTrees view={view} sides={sides} />
          ) : (
            <CardTrees view={view} sides={withCards} />
          )}
          {has("legend") && (
            <Legend settings={session.settings} drawing={shape === "dots" ? "dots" : "tree"} />
          )}
          {has("narration") && (
            <Narration view={view} showsHint={has("controls") && !isCompact} showsLine={false} />
          )}
          {controls}
        </div>
      )}
      {has("counters") && (
        <div class="costs">
          <Growth costs={costs} piles={piles.length} />
          <Race key={piles.join()} piles={piles} />
        </div>
      )}
    </div>
  );
}

/** The same boxes, empty. */
export function ComparePlaceholder({
  session,
  width,
  note,
}: ModeProps & { note?: JSX.Element }): JSX.Element {
  const has = (panel: Panel): boolean => session.settings.panels?.includes(panel) ?? true;
  return (
    <div class="compare">
      {has("tree") && (
        <div class="panel stage">
          <div class="lead">
            {note}
            {width >= COMPACT_BELOW && <div class="switches" />}
          </div>
          <div class="sides" />
          {(["legend", "narration", "controls"] as const).filter(has).map((name) => (
            <div key={name} class={name} />
          ))}
        </div>
      )}
      {has("counters") && (
        <div class="costs">
          <div class="panel growth" />
          <div class="panel race" />
        </div>
      )}
    </div>
  );
}
