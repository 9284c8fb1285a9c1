import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Layouts count in pixels at this font size, so `--stone-game-font-size` scales them all. */
const BASE_FONT_SIZE = 14;

/** Layout units as a CSS length. */
export function em(units: number): string {
  return `${units / BASE_FONT_SIZE}em`;
}

export interface Size {
  width: number;
  height: number;
}

let print: MediaQueryList | undefined;

/** One for all figures, because each list is evaluated again at every resize. */
export function printMedia(): MediaQueryList {
  print ??= matchMedia("print");
  return print;
}

/** An element's inner size in layout units, whatever transform the host applies. 0 while hidden. */
export function useSize<E extends HTMLElement = HTMLDivElement>({
  isPaused = false,
  mayWait = false,
} = {}): [RefObject<E | null>, Size] {
  const ref = useRef<E>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || isPaused) return;
    const measure = (): void => {
      const scale = parseFloat(getComputedStyle(element).fontSize) / BASE_FONT_SIZE || 1;
      const [width, height] = [element.clientWidth / scale, element.clientHeight / scale];
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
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
    // Paper has a width of its own, and no frame is drawn before it is printed on.
    const printing = printMedia();
    printing.addEventListener("change", measure);
    return () => {
      observer.disconnect();
      printing.removeEventListener("change", measure);
      cancelAnimationFrame(frame);
    };
  }, [isPaused]);
  return [ref, size];
}
