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
  const [choices, setChoices] = useState<number[]>(() =>
    JSON.parse(withStorage((storage) => storage.getItem(key)) ?? "[]"),
  );
  const choose = (choices: number[]): void => {
    setChoices(choices);
    withStorage((storage) => storage.setItem(key, JSON.stringify(choices)));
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
    const [kept, step] = JSON.parse(withStorage((storage) => storage.getItem(key)) ?? "[]");
    const keep = (step?: string): void =>
      withStorage((storage) => storage.setItem(key, JSON.stringify([figure, step])));
    if (kept === figure && step) session.seek(step);
    else keep();
    return session.subscribe(({ action }) => action?.kind === "seek" && keep(`${session.index}`));
  }, [figure]);
}

function useKey(part: string): string {
  return `stone-game:lesson:${part}:${useContext(ProgressContext)}`;
}

/** A sandboxed frame has no storage. The task still works there, and starts afresh each time. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
