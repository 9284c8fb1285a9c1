import { useLayoutEffect, useState } from "preact/hooks";
import { perObject } from "../../core/per-object.ts";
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
  const keptWith = perObject(() => ({ value: initial }));
  return function useKept(owner) {
    const [, redraw] = useState({});
    const kept = keptWith(owner);
    const keep = (value: T): void => {
      kept.value = value;
      redraw({});
    };
    return [kept.value, keep];
  };
}
