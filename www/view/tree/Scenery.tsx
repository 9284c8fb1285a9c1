import type { ComponentChildren, JSX } from "preact";

/** Parts of a drawing that a screen reader skips, because the cards say the same. */
export function Scenery({ children }: { children: ComponentChildren }): JSX.Element {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: an SVG group takes no focus
  return <g aria-hidden="true">{children}</g>;
}
