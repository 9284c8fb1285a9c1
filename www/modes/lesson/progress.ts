// What the learner has done in each task. It lasts as long as the tab, reloads included.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../state/session.ts";
import type { Writes } from "../../state/settings.ts";

/** Names the chapter, its piles, and whether it is the page's own. */
export const ProgressContext = createContext("");

/**
 * The choices made so far, in order, from which a task derives all that it shows.
 * @param part tells apart the tasks of one chapter
 */
export function useChoices(part = ""): [number[], (choices: number[]) => void] {
  const key = useKey(part);
  const [choices, setChoices] = useState(() => load<number>(key));
  const choose = (choices: number[]): void => {
    setChoices(choices);
    save(key, choices);
  };
  return [choices, choose];
}

/**
 * Returns a figure to the step where the learner left it. New settings start it afresh, at the
 * step that the prose describes.
 * @param settings false until they are known
 */
export function useKeptStep(session: Session, settings: Writes | false): void {
  const key = useKey(`step:${session.settings.solution}`);
  const figure = settings && JSON.stringify(settings);
  useLayoutEffect(() => {
    if (!figure) return;
    const [kept, step] = load<string>(key);
    if (kept === figure && step) session.seek(step);
    else save(key, [figure]);
    return session.subscribe(({ action }) => {
      if (action?.kind === "seek") save(key, [figure, `${session.index}`]);
    });
  }, [figure]);
}

function useKey(part: string): string {
  return `stone-game:lesson:${part}:${useContext(ProgressContext)}`;
}

function load<T>(key: string): T[] {
  return JSON.parse(withStorage((storage) => storage.getItem(key)) ?? "[]");
}

function save(key: string, items: unknown[]): void {
  withStorage((storage) => storage.setItem(key, JSON.stringify(items)));
}

/** A sandboxed frame has no storage. The task still works there, and starts afresh each time. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
