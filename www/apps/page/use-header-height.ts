import { useLayoutEffect } from "preact/hooks";

/** Keeps `--header-height` current, so that a notice takes its room from the tree, not from Next. */
export function useHeaderHeight(header: HTMLElement): void {
  // Not a ResizeObserver: the new height can end a scrollbar, and so resize what it watches.
  useLayoutEffect(() => {
    const measure = (): void =>
      document.body.style.setProperty("--header-height", `${header.offsetHeight}px`);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
}
