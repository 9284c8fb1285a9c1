import type { Step } from "../core/types.ts";
import type { LoadedRun } from "../state/loaded-run.ts";
import type { Session } from "../state/session.ts";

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
}
