import type { Panel } from "../../state/settings.ts";

/** The dialog's choices that are no setting of the live figure. Null is the figure's own. */
export interface Options {
  tab: "live" | "picture";
  /** Of the live preview, in pixels. */
  width: number;
  picturePanels: readonly Panel[] | null;
  caption: string;
  gifSpeed: number | null;
}

export interface OptionProps {
  options: Options;
  change(options: Partial<Options>): void;
}

export function firstOptions(): Options {
  const width = innerWidth < 700 ? 360 : 700;
  return { tab: "live", width, picturePanels: null, caption: "", gifSpeed: null };
}
