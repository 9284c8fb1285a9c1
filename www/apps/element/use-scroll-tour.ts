import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../state/session.ts";

/**
 * A stop becomes current when its top passes a line. This is its place, as a share of the view's
 * height: from the view's top, or from the figure's bottom. That is a little more than the gap
 * between stops, so a stop gives way just before its last words go under the figure.
 */
const [LINE_BESIDE, LINE_BELOW] = [0.58, 0.31];

/** Keeps the current stop and the scrolling in step, while `isOn`. */
export function useScrollTour(
  session: Session,
  pinned: RefObject<HTMLElement | null>,
  isOn: boolean,
): void {
  useLayoutEffect(() => {
    const figure = pinned.current;
    if (!isOn || !figure) return;
    const root = figure.getRootNode() as ShadowRoot;
    const steps = (): Element[] => session.state.tour?.stops.map(({ key }) => key as Element) ?? [];
    const reveal = (stop: number): void =>
      steps()[stop]?.scrollIntoView({ block: "start", behavior: "instant" });
    let reached = 0;
    let isAmidStops = false;
    let windowWidth = innerWidth;

    const follow = (event?: Event): void => {
      const scroller = event?.target instanceof Element ? event.target : null;
      const { width, bottom } = figure.getBoundingClientRect();
      if (width === 0 || scroller?.contains(root.host) === false) return;
      const { top, height } = scroller?.getBoundingClientRect() ?? { top: 0, height: innerHeight };
      const isBeside = width < 0.9 * root.host.getBoundingClientRect().width;
      const line = isBeside
        ? top + LINE_BESIDE * height
        : Math.max(top, bottom) + LINE_BELOW * height;
      const passed = steps().findLastIndex((step) => step.getBoundingClientRect().top < line);
      isAmidStops = passed > 0 && bottom > top + height / 4;
      // Only a change counts, so that a nudge does not undo a script's choice or a reader's steps.
      if (Math.max(0, passed) === reached) return;
      reached = Math.max(0, passed);
      session.choose({ stop: reached });
    };
    const fitWindow = (): void => {
      // CSS can inherit the author's `top`, but cannot calculate with it.
      figure.style.setProperty("--_top", `${parseFloat(getComputedStyle(figure).top) || 0}px`);
      // A phone that is turned sets the prose anew, and its reader should keep their place.
      if (isAmidStops && innerWidth !== windowWidth) reveal(reached);
      windowWidth = innerWidth;
    };
    fitWindow();
    follow();
    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener("scroll", follow, { capture: true, passive: true, signal });
    addEventListener("resize", fitWindow, { signal });

    // A new stop moves the page only for a reader who is working the figure's own controls.
    const unsubscribe = session.subscribe(({ before, after }) => {
      const stop = after.tour?.stop ?? reached;
      if (stop === before.tour?.stop || stop === reached) return;
      if (figure.contains(root.activeElement)) reveal(stop);
    });
    return () => {
      listeners.abort();
      unsubscribe();
    };
  }, [session, isOn]);
}
