// What has room in an element of a given size.

import { PANELS, type Panel } from "../state/settings.ts";

/** From this width on these panels stand beside the tree. */
export const SIDE_FROM = 1020;
const SIDE_PANELS: Panel[] = ["code", "stack", "cache"];
/** Under these heights, which only a host's own `height` can bring, the tree needs their room. */
const LEAST_HEIGHTS: Partial<Record<Panel, number>> = {
  counters: 660,
  legend: 600,
  piles: 520,
  input: 460,
};
/** Any less is the height of a frame that has no figure yet. */
const UNMEASURED = 240;

/** Whether a host has given the element less than this height. */
export function isLowerThan(least: number, height: number): boolean {
  return height >= UNMEASURED && height < least;
}

export function panelsThatFit(width: number, height = 0): Panel[] {
  const isTallEnough = (panel: Panel): boolean => !isLowerThan(LEAST_HEIGHTS[panel] ?? 0, height);
  const isWideEnough = (panel: Panel): boolean =>
    width >= SIDE_FROM || !SIDE_PANELS.includes(panel);
  return PANELS.filter((panel) => isTallEnough(panel) && isWideEnough(panel));
}
