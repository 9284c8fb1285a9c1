import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { isPointing, watchPointer } from "./pointer.ts";

/** Actions by key, as in `ArrowLeft`, `Shift+ArrowLeft` or `h`. One that returns false passes it on. */
export type Keys = Record<string, (() => unknown) | undefined>;

/** Hands an element's key presses to whichever of its views want them. */
export class Keyboard {
  readonly bindings: { current: Keys }[] = [];

  /** Returns whether a view took the key. */
  press(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return false;
    const name = keyName(event);
    const isTaken = this.bindings.some(({ current }) => current[name] && current[name]() !== false);
    if (isTaken) event.preventDefault();
    return isTaken;
  }
}

/** As `Keys` has it. */
export function keyName(event: KeyboardEvent): string {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  return event.shiftKey && key !== "?" ? `Shift+${key}` : key;
}

export const KeyboardContext = createContext(new Keyboard());

/** Binds keys while the component is shown. Of two that want a key, the first to mount gets it. */
export function useKeys(keys: Keys): void {
  const { bindings } = useContext(KeyboardContext);
  const binding = useRef(keys);
  binding.current = keys;
  useLayoutEffect(() => {
    watchPointer();
    bindings.push(binding);
    return () => void bindings.splice(bindings.indexOf(binding), 1);
  }, [bindings]);
}

const TEXT_FIELD = "textarea, [contenteditable], input:not([type=range], [type=checkbox])";

/** Whether the focused control has its own use for the key. One that was clicked has none. */
export function isForControl(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof Element) || event.key === "Escape") return false;
  if (target.matches(TEXT_FIELD)) return true;
  if (isPointing()) return false;
  if (target.matches("select")) return true;
  if (target.matches(".scroller") && canScroll(target, event.key)) return true;
  const isPress = event.key === " " || event.key === "Enter";
  return isPress && target.matches("button, summary, a, [type=checkbox]");
}

function canScroll(box: Element, key: string): boolean {
  if (key === "ArrowLeft" || key === "ArrowRight") return box.scrollWidth > box.clientWidth;
  return (
    ["ArrowUp", "ArrowDown", "Home", "End"].includes(key) && box.scrollHeight > box.clientHeight
  );
}
