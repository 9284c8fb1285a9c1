import { useRef } from "preact/hooks";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/**
 * A capturing click handler that drops the second half of a double tap on a pile. By then the
 * board may have scrolled, or the review opened, and something else is under the finger.
 */
export function useSingleTap(): (event: MouseEvent) => void {
  const last = useRef<MouseEvent>(null);
  return (event) => {
    const first = last.current;
    // Not every browser counts taps in `detail`. It is 0 for keys and screen readers, though.
    const isSecond =
      first &&
      event.detail > 0 &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_PX;
    if (isSecond) event.stopPropagation();
    else last.current = (event.target as Element).closest(".pile.open") && event;
  };
}
