// The Compare mode: both searches at one step, how their costs grow, and a race.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MISTAKES } from "../../state/mistakes.ts";
import type { Panel } from "../../state/settings.ts";
import { Narration } from "../../view/panels/Narration.tsx";
import { useControls } from "../../view/panels/use-controls.tsx";
import { useView } from "../../view/panels/use-view.ts";
import { TELLING_PILES } from "../../view/ui/examples.ts";
import { Segments } from "../../view/ui/Segments.tsx";
import { COMPACT_BELOW } from "../explore/Explorer.tsx";
import type { ModeProps } from "../mode.ts";
import { Growth } from "./Growth.tsx";
import { Race } from "./Race.tsx";
import { sidesOf, TITLES, twinOf } from "./sides.ts";
import { CardTrees, DotTrees } from "./Trees.tsx";

export function Compare({ session, run, step, width }: ModeProps): JSX.Element {
  const view = useView(session, run, step);
  const [shape, setShape] = useState<"dots" | "cards">("dots");
  const twin = useMemo(() => twinOf(run), [run]);
  useLayoutEffect(() => () => twin.release(), [twin]);
  const sides = useMemo(() => sidesOf(run, step, twin), [step, twin]);

  const { piles, panels, algorithm, mistake } = session.settings;
  const costs = useMemo(() => run.engine.growth(), [piles.length]);
  const has = (panel: Panel): boolean => panels?.includes(panel) ?? true;
  const isCompact = width < COMPACT_BELOW;
  const telling = costs[TELLING_PILES.length - 1];
  const Trees = shape === "dots" ? DotTrees : CardTrees;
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
  const controls = useControls(view, { hasButtons: has("controls"), isCompact, options });

  return (
    <div class="compare">
      {has("tree") && (
        <div class="panel stage">
          <div class="lead">
            {mistake ? (
              <p>Both trees have the mistake: {MISTAKES[mistake]}.</p>
            ) : has("input") && piles.length < TELLING_PILES.length ? (
              <button
                type="button"
                class="primary"
                onClick={() => session.choose({ piles: TELLING_PILES })}
              >
                Try {telling?.piles} piles: {telling?.bruteForce.count.short} calls against{" "}
                {telling?.memo.count.short}
              </button>
            ) : (
              <p>Each cache hit cuts off a subtree that brute force solves again.</p>
            )}
            {!isCompact && options}
          </div>
          <Trees view={view} sides={sides} />
          {has("legend") && <Legend />}
          {has("narration") && (
            <Narration view={view} showsHint={has("controls") && !isCompact} showsLine={false} />
          )}
          {controls}
        </div>
      )}
      {has("counters") && (
        <div class="costs">
          <Growth costs={costs} piles={piles.length} />
          <Race key={piles.join()} session={session} />
        </div>
      )}
    </div>
  );
}

const SYMBOLS = { again: "solved again", cut: "cache hit", saved: "calls saved", later: "to come" };

function Legend(): JSX.Element {
  return (
    <ul class="symbols" aria-label="Legend">
      {Object.entries(SYMBOLS).map(([symbol, words]) => (
        <li key={symbol}>
          <i class={symbol} />
          {words}
        </li>
      ))}
    </ul>
  );
}
