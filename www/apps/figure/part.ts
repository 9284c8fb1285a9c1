import type { JSX } from "preact";
import type { Step } from "../../core/types.ts";
import type { Status } from "../../core/wasm.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
import type { Settings } from "../../state/settings.ts";
import type { Size } from "../../view/ui/use-size.ts";

/** The step that a figure shows. */
export interface Still {
  settings: Settings;
  run: LoadedRun;
  step: Step;
  status: Status;
  /** In Compare, the run of the other algorithm. */
  otherRun: LoadedRun | null;
}

/** One panel of a figure. It may be given more room than it asks for, but never less. */
export interface Part {
  leastWidth: number;
  height(width: number): number;
  /** With its top left corner at the origin. */
  draw(room: Size): JSX.Element;
  /** Its share of the alt text. */
  alt?: string;
}

/** Between a part's text and its sides. */
export const MARGIN = 14;
