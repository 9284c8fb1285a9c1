import type { JSX } from "preact";
import { Live } from "../ui/Live.tsx";
import type { View } from "./view.ts";

/** Larger counts would reach into the tree on a phone. */
const MOST_COUNTED = 99;

/** How much of the search is done, which a folded tree cannot show. */
export function Solved({ view: { status } }: { view: View }): JSX.Element | null {
  const { solved, allStates } = status;
  if (allStates === 0) return null;
  const percent = Math.floor((100 * solved) / allStates);
  const isCounted = allStates <= MOST_COUNTED;
  return (
    <p class="solved-share">
      <Live>
        {isCounted ? `${solved} of ${allStates}` : `${percent}%`}
        {isCounted && <span> states</span>} solved
      </Live>
    </p>
  );
}
