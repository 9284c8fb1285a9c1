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
    let reached = 0;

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
      // Only a change counts, so that a nudge does not undo a script's choice or a reader's steps.
      if (Math.max(0, passed) === reached) return;
      reached = Math.max(0, passed);
      session.choose({ stop: reached });
    };
    follow();
    addEventListener("scroll", follow, { capture: true, passive: true });

    // The page moves only for a reader who is working the figure's own controls.
    const unsubscribe = session.subscribe(({ before, after }) => {
      const stop = after.tour?.stop ?? reached;
      if (stop === before.tour?.stop || stop === reached) return;
      if (!figure.contains(root.activeElement)) return;
      steps()[stop]?.scrollIntoView({ block: "start", behavior: "instant" });
    });
    return () => {
      removeEventListener("scroll", follow, { capture: true });
      unsubscribe();
    };
  }, [session, isOn]);
}
