// A page may hold dozens of figures. Only those that are seen are drawn, and kept to their size.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { printMedia, usePrinting } from "../../view/ui/printing.ts";
import { type Size, useSize } from "../../view/ui/use-size.ts";

export interface Presence extends Size {
  frame: RefObject<HTMLDivElement | null>;
  /** Whether it has been near the screen, or on paper. Until then it only holds its place. */
  isWanted: boolean;
  /** Whether it is off screen, where it keeps the height that it had. */
  isAway: boolean;
  want(): void;
}

/** How far ahead of the scrolling a figure is drawn. */
const LOOK_AHEAD = "150px";
/** An off-screen figure sits out a resize, and catches up this many milliseconds after it. */
const SETTLE_TIME = 300;

/** What an upright sheet leaves between wide margins, and between those that the page sets. */
const [HOST_PAPER, OWN_PAPER] = [600, 700];

const waiting = new Set<() => void>();
let timer = 0;

function afterResize(task: () => void): void {
  waiting.add(task);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    for (const each of waiting) each();
    waiting.clear();
  }, SETTLE_TIME);
}

/**
 * @param layout is replaced when the figure's height may have changed
 * @param isHosted whether it is in a host's page, where a microtask runs before it must be drawn
 */
export function usePresence(layout: unknown, isHosted: boolean): Presence {
  const [isWanted, setWanted] = useState(false);
  const [awayWith, setAwayWith] = useState<unknown>(null);
  const [resizes, setResizes] = useState(0);
  const isAway = awayWith === layout;
  const [frame, size] = useSize({ isPaused: isAway, mayWait: isHosted });
  const want = (): void => {
    setWanted(true);
    setAwayWith(null);
  };
  const hasWidth = size.width > 0;
  // The browser counts its sheets before it tells the paper's width, and drops what then grows
  // past the last. So until then the figure is arranged for the usual paper.
  const [mostWidth, setMostWidth] = useState(Infinity);
  usePrinting((isPrinting) => {
    want();
    setMostWidth(
      isPrinting && !printMedia().matches ? (isHosted ? HOST_PAPER : OWN_PAPER) : Infinity,
    );
  });

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || !hasWidth) return;
    // The observer answers only after a first frame, which would be empty.
    queueMicrotask(() => {
      const { top, bottom } = element.getBoundingClientRect();
      if ((bottom >= 0 && top <= innerHeight) || printMedia().matches) want();
    });
    const observer = new IntersectionObserver(
      (entries) =>
        entries.at(-1)?.isIntersecting || printMedia().matches ? want() : setAwayWith(layout),
      { rootMargin: LOOK_AHEAD },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [hasWidth, layout, resizes]);

  useLayoutEffect(() => {
    if (!isAway || !frame.current) return;
    const element = frame.current;
    const catchUp = (): void => {
      // At once, so that one layout serves all the figures that then measure themselves.
      element.classList.remove("away");
      setAwayWith(null);
      setResizes(resizes + 1);
    };
    let isFirst = true;
    const observer = new ResizeObserver(() => {
      // An observer starts by reporting the size that it finds.
      if (!isFirst) afterResize(catchUp);
      isFirst = false;
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      waiting.delete(catchUp);
    };
  }, [isAway]);
  return { frame, ...size, width: Math.min(size.width, mostWidth), isWanted, isAway, want };
}
