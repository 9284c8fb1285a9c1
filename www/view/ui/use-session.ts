import { useLayoutEffect, useState } from "preact/hooks";
import type { Run } from "../../state/run.ts";
import type { Session } from "../../state/session.ts";

/** Redraws the component when the session changes: once a frame, so the latest request wins. */
export function useRedraw(session: Session<Run>, { onSteps = true } = {}): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    let frame = 0;
    const unsubscribe = session.subscribe(({ before, after, action }) => {
      if (!onSteps && action?.kind === "seek" && before.problems === after.problems) return;
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        redraw({});
      });
    });
    return () => {
      unsubscribe();
      cancelAnimationFrame(frame);
    };
  }, [session]);
}

/** State that goes back to `initial` whenever `owner`, such as a run, is replaced. */
export function useStateOf<T>(owner: unknown, initial: T): [T, (value: T) => void] {
  const [held, hold] = useState({ owner, value: initial });
  return [held.owner === owner ? held.value : initial, (value) => hold({ owner, value })];
}

/** Makes a hook for state that is kept with its owner, and so outlasts a visit to another mode. */
export function keptState<T>(initial: T): (owner: object) => [T, (value: T) => void] {
  const values = new WeakMap<object, T>();
  return function useKept(owner) {
    const [, redraw] = useState({});
    const keep = (value: T): void => {
      values.set(owner, value);
      redraw({});
    };
    return [values.get(owner) ?? initial, keep];
  };
}
