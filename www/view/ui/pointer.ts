// What the mouse or the finger did last, which decides what the next key or tap means.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/** Null before the first press, and once Tab has moved the focus. */
let pointerType: string | null = null;
let firstTap: MouseEvent | null = null;

/** Whether a click or a tap, and not Tab, put the focus where it is. */
export function isPointing(): boolean {
  return pointerType !== null;
}

/** It listens on the window, since the focus may come from the host. A second call adds nothing. */
export function watchPointer(): void {
  addEventListener("pointerdown", notePress, true);
  addEventListener("keydown", noteTab, true);
  addEventListener("mousedown", dropSecondPress, true);
  addEventListener("click", dropSecondTap, true);
}

function notePress(event: PointerEvent): void {
  pointerType = event.pointerType;
}

function noteTab({ key }: KeyboardEvent): void {
  if (key === "Tab") pointerType = null;
}

/**
 * A control inside `data-single-tap` puts something else under the finger, such as the next
 * question. The second half of a double tap on it is dropped, wherever that lands.
 */
function dropSecondTap(event: MouseEvent): void {
  const isSecond = firstTap && follows(event, firstTap);
  const [target] = event.composedPath();
  const isMarked = target instanceof Element && target.closest("[data-single-tap]");
  firstTap = isMarked && !isSecond ? event : null;
  if (!isSecond) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A select opens, and a field takes the focus, before the click. */
function dropSecondPress(event: MouseEvent): void {
  if (firstTap && follows(event, firstTap)) event.preventDefault();
}

/** `detail` counts the clicks of a mouse, but not every browser's taps. It is 0 for a key. */
function follows(tap: MouseEvent, first: MouseEvent): boolean {
  if (tap.detail === 0 || pointerType === "mouse") return tap.detail > 1;
  const distance = Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY);
  return tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}
