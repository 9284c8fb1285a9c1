import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useKeys } from "../ui/keyboard.ts";
import { Controls } from "./Controls.tsx";
import { commandsFor, keysFor } from "./commands.ts";
import { KeyHelp } from "./KeyHelp.tsx";
import type { View } from "./view.ts";

/** Below this width the controls fold into a menu. */
export const COMPACT_BELOW = 480;

interface Setup {
  /** The keys work even without the buttons. */
  hasButtons: boolean;
  isCompact: boolean;
  /** More for the compact menu. */
  options: ComponentChildren;
  /** Takes the place of a plain step forward. */
  next?: (() => void) | undefined;
}

/** Binds the stepping keys, and gives the buttons and the list of keys to draw. */
export function useControls(
  view: View,
  { hasButtons, isCompact, options, next }: Setup,
): JSX.Element {
  const commands = commandsFor(view, next);
  const [showsHelp, setHelp] = useState(false);
  const toggleHelp = (): void => setHelp(!showsHelp);
  useKeys({ ...keysFor(commands), "?": toggleHelp, Escape: showsHelp ? toggleHelp : undefined });
  return (
    <>
      {hasButtons && (
        <Controls view={view} commands={commands} isCompact={isCompact} onHelp={toggleHelp}>
          {options}
        </Controls>
      )}
      {showsHelp && <KeyHelp commands={commands} onClose={toggleHelp} />}
    </>
  );
}
