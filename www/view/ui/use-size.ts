import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePrinting } from "./printing.ts";

/** Layouts count in pixels at this font size, so `--stone-game-font-size` scales them all. */
const BASE_FONT_SIZE = 14;

/** Layout units as a CSS length. */
export function em(units: number): string {
  return `${units / BASE_FONT_SIZE}em`;
}

/** The pixels in one layout unit. */
export function scaleOf(element: Element): number {
  return parseFloat(getComputedStyle(element).fontSize) / BASE_FONT_SIZE || 1;
}

export interface Size {
  width: number;
  height: number;
}

/** The size of a drawing that is enlarged `scale` times to fill its box. */
export interface ScaledSize extends Size {
  scale: number;
}

/** An element's inner size in layout units, whatever transform the host applies. 0 while hidden. */
export function useSize<E extends HTMLElement = HTMLDivElement>({
  isPaused = false,
  mayWait = false,
} = {}): [RefObject<E | null>, Size] {
  const ref = useRef<E>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const measure = (): void => {
    const element = ref.current;
    if (!element) return;
    const scale = scaleOf(element);
    const [width, height] = [element.clientWidth / scale, element.clientHeight / scale];
    setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
  };
  // Paper has a width of its own. This listens through any pause, so that a box is always
  // measured before the boxes inside it.
  usePrinting(measure);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || isPaused) return;
    // Figures that are added together then share one layout, still before the first paint.
    if (mayWait) queueMicrotask(measure);
    else measure();
    // Drawing inside the observer's callback could resize what it watches, which is an error.
    let frame = 0;
    const observer = new ResizeObserver(() => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        measure();
      });
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [isPaused]);
  return [ref, size];
}
