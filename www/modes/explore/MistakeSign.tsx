import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { solve } from "../../core/functions.ts";
import type { Mistake } from "../../core/types.ts";
import { firstDifferenceOf } from "../../state/loaded-run.ts";
import { MISTAKES } from "../../state/mistakes.ts";
import type { Writes } from "../../state/settings.ts";
import { useDetour } from "../../view/panels/use-detour.ts";
import type { View } from "../../view/panels/view.ts";
import { Live } from "../../view/ui/Live.tsx";

interface Props {
  view: View;
  mistake: Mistake;
  /** Whether the reader may change the piles and the search. */
  mayChange: boolean;
  hasControls: boolean;
}

/** Says that wrong code is running and what comes of it, and leads to where that shows. */
export function MistakeSign({ view, mistake, mayChange, hasControls }: Props): JSX.Element {
  const { session, run, step, go } = view;
  const detour = useDetour(view);
  const { quiz, algorithm } = session.settings;
  const right = useMemo(() => solve(run.settings.piles).alice, [run]);
  const difference = firstDifferenceOf(run);
  const { value } = run.totals;
  const isUnused = mistake.startsWith("key-") && algorithm !== "memo";
  const isLucky = value === right && !isUnused && !quiz;

  const verdict = (): string => {
    if (isUnused) return "Brute force has no cache, so nothing goes wrong.";
    if (quiz) return "";
    if (isLucky) return `On these piles it happens to give the right answer, ${right}.`;
    return `It ${value === null ? "crashes" : `gives ${value}`}; the right answer is ${right}.`;
  };
  const offer = (label: string, writes: () => Writes): JSX.Element | false =>
    mayChange && (
      <button type="button" onClick={() => session.choose(writes())}>
        {label}
      </button>
    );

  return (
    <div class="sign wrong">
      <p role="status">
        <Live>
          <b>Wrong code: {MISTAKES[mistake]}.</b> {verdict()}
        </Live>
      </p>
      {difference !== undefined && session.reaches(difference) && (
        <button
          type="button"
          title={
            detour.hasArrived
              ? undefined
              : "Go to the first step where the mistake shows, and see what the right code does"
          }
          aria-disabled={step.index === difference && !detour.hasArrived}
          data-single-tap={hasControls ? undefined : ""}
          onClick={() => (hasControls ? go(difference) : detour.take(difference))}
        >
          <Live>{detour.hasArrived ? "Back to the figure" : "First difference"}</Live>
        </button>
      )}
      {isLucky &&
        offer("Smallest failing piles", () => ({
          piles: session.state.run?.panels.smallestFailure()?.join(", "),
        }))}
      {isUnused && offer("Turn the cache on", () => ({ algorithm: "memo" }))}
      {offer("Fix it", () => ({ mistake: null }))}
    </div>
  );
}
