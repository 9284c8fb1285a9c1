/** Whether the reader has asked for less motion. Outside a browser nobody has. */
export function prefersStill(): boolean {
  return globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;
}
