import type { ComponentType } from "preact";
import type { Step } from "../core/types.ts";
import type { LoadedRun } from "../state/loaded-run.ts";
import type { Session } from "../state/session.ts";
import type { Panel } from "../state/settings.ts";

/** What every mode gets. */
export interface ModeProps {
  session: Session;
  run: LoadedRun;
  step: Step;
  /** The size of the element, in layout units. */
  width: number;
  height: number;
  /** On the page a mode may be as tall as it likes. In a host, its height must not change. */
  isPage: boolean;
  /** Only the page names its steps. */
  StepName?: ComponentType<StepNameProps> | undefined;
}

export interface StepNameProps {
  run: LoadedRun;
  step: Step;
  isShort?: boolean;
}

/** Those of `panels` that a mode draws itself. With stops, the element has the words and the controls. */
export function ownPanels({ state }: Session, panels: readonly Panel[]): readonly Panel[] {
  return state.tour ? panels.filter((name) => name !== "narration" && name !== "controls") : panels;
}
