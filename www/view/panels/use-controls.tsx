import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Run } from "../../state/run.ts";
import type { Settings } from "../../state/settings.ts";
import { useKeys } from "../ui/keyboard.ts";
import { Controls, type Tier } from "./Controls.tsx";
import { keysFor, useCommands } from "./commands.ts";
import { KeyHelp } from "./KeyHelp.tsx";
import type { View } from "./view.ts";

export const COMPACT_BELOW = 480;
/**
 * A shorter game is soon stepped through, so a figure of it needs no jumps at hand. Piles are
 * counted, not calls, so that the controls stay put when the algorithm changes.
 */
const LEAST_PILES_FOR_JUMPS = 8;
/** From here on a run may have thousands of steps, and their number would crowd the scrubber. */
const LEAST_PILES_FOR_LONG_NUMBERS = 10;

/** The least width for each tier above the compact one. */
export function tierWidths({ piles }: Settings): Record<Exclude<Tier, "compact">, number> {
  return piles.length < LEAST_PILES_FOR_LONG_NUMBERS
    ? { plain: COMPACT_BELOW, some: 660, all: 990 }
    : { plain: 560, some: 760, all: 1090 };
}

/** Whether Back, Next and the scrubber are too little to find one's way. On the page they are. */
export function needsMore({ session, run }: View<Run>, isPage: boolean): boolean {
  const { autoplay, piles } = session.settings;
  return isPage || run.isTable || autoplay || piles.length >= LEAST_PILES_FOR_JUMPS;
}

/** As many controls as there is room and need for. */
export function tierFor(view: View<Run>, width: number, isPage: boolean): Tier {
  const { plain, some, all } = tierWidths(view.session.settings);
  if (width < plain) return "compact";
  if (width < some || !needsMore(view, isPage)) return "plain";
  return width < all ? "some" : "all";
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
  const commands = useCommands(view, next);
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
      {showsHelp && <KeyHelp commands={commands} isTable={view.run.isTable} onClose={toggleHelp} />}
    </>
  );
}
