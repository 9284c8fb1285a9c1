import type { JSX } from "preact";
import type { Status } from "../../core/wasm.ts";
import { hidesFuture, type Settings } from "../../state/settings.ts";
import { counted } from "../ui/counted.ts";
import { Live } from "../ui/Live.tsx";
import type { View } from "./view.ts";

/** Past this many states, a share is easier to read than a count. */
const MOST_COUNTED = 70;

/** How much of the search is done, which a folded tree cannot show. */
export function solvedShare({ solved, allStates }: Status, { algorithm }: Settings): string | null {
  if (!allStates) return null;
  const percent = Math.floor((100 * solved) / allStates) || (solved ? "<1" : 0);
  const share =
    allStates <= MOST_COUNTED
      ? `${solved} of ${counted(allStates, "state")}`
      : `${percent}% of states`;
  // Brute force solves nearly all early on, so a bare share would make its run look nearly over.
  return `${share} solved${algorithm === "memo" ? "" : " at least once"}`;
}

/** The same for the graph. A still figure has no progress, and the total would answer a quiz. */
export function graphShare(status: Status, settings: Settings): string | null {
  return settings.values === "run" && !hidesFuture(settings) ? solvedShare(status, settings) : null;
}

export function Solved({ view: { status, session } }: { view: View }): JSX.Element | null {
  const share = solvedShare(status, session.settings);
  if (!share) return null;
  const [amount, rest] = share.split(/(?= solved)/);
  return (
    <p class="solved-share">
      <Live>
        <span class="amount">{amount}</span>
        {rest}
      </Live>
    </p>
  );
}
