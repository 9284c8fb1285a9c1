// Changing the mode by its tab, which sets aside what only Explore can show.

import { useRef } from "preact/hooks";
import { samePiles } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";
import type { Settings, Writes } from "../../state/settings.ts";

interface Place {
  settings: Settings;
  index: bigint;
}

/** The search that was set aside, and what took its place. */
interface Swap {
  from: Place;
  to: Place;
}

export function useModeTabs(session: Session): (mode: string) => void {
  const swap = useRef<Swap | null>(null);
  const place = (): Place => ({ settings: session.settings, index: session.index });
  return (mode) => {
    const from = place();
    // The user has come back some other way than by the tab.
    if (from.settings.mode === "explore") swap.current = null;
    if (mode === "explore") {
      session.choose({ mode, ...(swap.current && undo(swap.current, from)) });
      return;
    }
    // A table has no trees to compare, but its recursion does.
    const losesTable = mode === "compare" && from.settings.solution === "table";
    // Only Explore can turn a mistake off, so it does not follow the learner out of there.
    session.choose({ mode, mistake: null, ...(losesTable && { solution: "suffix" }) });
    // Piles that were too many for the mistake have now replaced its search.
    if (!samePiles(from.settings.piles, session.settings.piles)) return;
    if (losesTable || from.settings.mistake !== null) swap.current = { from, to: place() };
  };
}

/** Piles, a solution or a step that the user has chosen since then stay as chosen. */
function undo({ from, to }: Swap, { settings, index }: Place): Writes {
  const { piles, solution, algorithm } = to.settings;
  if (solution !== settings.solution || !samePiles(piles, settings.piles)) return {};
  const hasStayed = index === to.index && algorithm === settings.algorithm;
  return {
    mistake: from.settings.mistake,
    solution: from.settings.solution,
    ...(hasStayed && { step: from.index }),
  };
}
