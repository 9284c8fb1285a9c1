import type { JSX } from "preact";
import type { Status } from "../../core/wasm.ts";
import type { Settings } from "../../state/settings.ts";
import { Live } from "../ui/Live.tsx";
import type { View } from "./view.ts";

interface Props {
  view: View;
  /** The way to a hit's origin shares its line, and a narrow tree has no room for both in full. */
  isNarrow: boolean;
}

/** More states come with step numbers of four digits, and then a phone has no room either. */
const MOST_COUNTED = 70;

/** How much of the search is done, which a folded tree cannot show. */
export function solvedShare(
  { solved, allStates }: Status,
  { algorithm }: Settings,
  isNarrow = false,
): string | null {
  if (allStates === 0) return null;
  const percent = Math.floor((100 * solved) / allStates) || (solved ? "<1" : 0);
  const count = allStates <= MOST_COUNTED && !isNarrow && `${solved} of ${allStates} states`;
  // Brute force solves nearly all early on, so a bare share would make its run look nearly over.
  return algorithm === "memo"
    ? `${count || `${percent}%`} solved`
    : `${count || `${percent}% of states`} solved at least once`;
}

export function Solved({ view, isNarrow }: Props): JSX.Element | null {
  const share = solvedShare(view.status, view.session.settings, isNarrow);
  if (!share) return null;
  return (
    <p class="solved-share">
      <Live>{share}</Live>
    </p>
  );
}
