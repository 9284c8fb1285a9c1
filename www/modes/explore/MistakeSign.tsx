import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { solve } from "../../core/functions.ts";
import type { Mistake } from "../../core/types.ts";
import { isWrongCode, MISTAKES, UNUSED_KEY } from "../../state/mistakes.ts";
import type { Writes } from "../../state/settings.ts";
import type { View } from "../../view/panels/view.ts";
import { Live } from "../../view/ui/Live.tsx";
import { DifferenceButton } from "./DifferenceButton.tsx";

interface Props {
  view: View;
  mistake: Mistake;
  /** Whether the reader may change the piles and the search. */
  mayChange: boolean;
  hasControls: boolean;
}

/** Says that wrong code is running and what comes of it, and leads to where that shows. */
export function MistakeSign({ view, mistake, mayChange, hasControls }: Props): JSX.Element {
  const { session, run } = view;
  const { quiz } = session.settings;
  const right = useMemo(() => solve(run.settings.piles).alice, [run]);
  const { value } = run.totals;
  const isUnused = !isWrongCode(session.settings);
  const isLucky = value === right && !isUnused && !quiz;

  const verdict = (): string => {
    if (isUnused) return UNUSED_KEY;
    if (quiz) return "";
    if (isLucky) return `On these piles it happens to give the right answer, ${right}.`;
    return `It ${value === null ? "crashes" : `gives ${value}`}; the right answer is ${right}.`;
  };
  const offer = (label: string, writes: () => Writes): JSX.Element | false =>
    mayChange && (
      <button type="button" data-single-tap="" onClick={() => session.choose(writes())}>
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
      <DifferenceButton view={view} hasControls={hasControls} />
      {isLucky &&
        offer("Smallest failing piles", () => ({
          piles: session.state.run?.panels.smallestFailure()?.join(", "),
        }))}
      {isUnused && offer("Turn the cache on", () => ({ algorithm: "memo" }))}
      {offer("Fix it", () => ({ mistake: null }))}
    </div>
  );
}
