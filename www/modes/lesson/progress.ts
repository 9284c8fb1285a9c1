// What the learner has done in each task. It lasts as long as the tab, reloads included.

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";

/** Names the chapter, its piles, and whether it is the page's own. */
export const ProgressContext = createContext("");

/**
 * The choices made so far, in order, from which a task derives all that it shows.
 * @param part tells apart the tasks of one chapter
 */
export function useChoices(part = ""): [number[], (choices: number[]) => void] {
  const key = `stone-game:lesson:${part}:${useContext(ProgressContext)}`;
  const [choices, setChoices] = useState<number[]>(() =>
    JSON.parse(withStorage((storage) => storage.getItem(key)) ?? "[]"),
  );
  const choose = (choices: number[]): void => {
    setChoices(choices);
    withStorage((storage) => storage.setItem(key, JSON.stringify(choices)));
  };
  return [choices, choose];
}

/** A sandboxed frame has no storage. The task still works there, and starts afresh each time. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
