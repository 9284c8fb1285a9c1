// No frame is drawn before paper is printed on, so a figure must redraw as it hears of it.

import { useLayoutEffect, useState } from "preact/hooks";
import { atOnce } from "./at-once.ts";

type Listener = (isPrinting: boolean) => void;

let print: MediaQueryList | undefined;

/** One for all figures, because each list is evaluated again at every resize. */
export function printMedia(): MediaQueryList {
  print ??= matchMedia("print");
  return print;
}

/** Printing lasts while its dialog is open, in which time the page may go to paper many times. */
export function watchPrinting(listener: Listener, signal: AbortSignal): void {
  let hasDialog = false;
  const notify = ({ type }: Event): void => {
    if (type !== "change") hasDialog = type === "beforeprint";
    atOnce(() => listener(hasDialog || printMedia().matches));
  };
  addEventListener("beforeprint", notify, { signal });
  addEventListener("afterprint", notify, { signal });
  printMedia().addEventListener("change", notify, { signal });
}

/** It keeps the first listener that it is given. */
export function usePrinting(listener: Listener): void {
  useLayoutEffect(() => {
    const listeners = new AbortController();
    watchPrinting(listener, listeners.signal);
    return () => listeners.abort();
  }, []);
}

export function useIsPrinted(): boolean {
  const [isPrinted, setPrinted] = useState(() => printMedia().matches);
  usePrinting(setPrinted);
  return isPrinted;
}
