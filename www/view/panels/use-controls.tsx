import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Run } from "../../state/run.ts";
import { useKeys } from "../ui/keyboard.ts";
import { Controls, type Tier } from "./Controls.tsx";
import { commandsFor, keysFor } from "./commands.ts";
import { KeyHelp } from "./KeyHelp.tsx";
import type { View } from "./view.ts";

export const COMPACT_BELOW = 480;
/**
 * A shorter game is soon stepped through, so a figure of it needs no jumps at hand. Piles are
 * counted, not calls, so that the controls stay put when the algorithm changes.
 */
const LEAST_PILES_FOR_JUMPS = 8;

/** As many controls as there is room and need for. The page always has the need. */
export function tierFor({ session, run }: View<Run>, width: number, isPage: boolean): Tier {
  const { autoplay, piles } = session.settings;
  const hasNeed = isPage || run.isTable || autoplay || piles.length >= LEAST_PILES_FOR_JUMPS;
  if (width < COMPACT_BELOW) return "compact";
  if (width < 660 || !hasNeed) return "plain";
  return width < 990 ? "some" : "all";
}

interface Setup {
  /** The keys work even without the buttons. */
  hasButtons: boolean;
  tier: Tier;
  /** More for the menu. */
  options: ComponentChildren;
  /** Takes the place of a plain step forward. */
  next?: (() => void) | undefined;
}

/** Binds the stepping keys, and gives the buttons and the list of keys to draw. */
export function useControls(
  view: View<Run>,
  { hasButtons, tier, options, next }: Setup,
): JSX.Element {
  const commands = commandsFor(view, next);
  const [showsHelp, setHelp] = useState(false);
  const toggleHelp = (): void => setHelp(!showsHelp);
  useKeys({ ...keysFor(commands), "?": toggleHelp, Escape: showsHelp ? toggleHelp : undefined });
  return (
    <>
      {hasButtons && (
        <Controls view={view} commands={commands} tier={tier} onHelp={toggleHelp}>
          {options}
        </Controls>
      )}
      {showsHelp && <KeyHelp commands={commands} onClose={toggleHelp} />}
    </>
  );
}
