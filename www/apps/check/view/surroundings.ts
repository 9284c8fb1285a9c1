import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "../game.ts";
import type { Language } from "../languages.ts";

/** What the parts of a result need from outside it. */
interface Surroundings {
  game: Game;
  language: Language;
  goToLine(line: number): void;
}

/** `Workbench` provides it. */
export const SurroundingsContext = createContext<Surroundings>(undefined as never);

export function useSurroundings(): Surroundings {
  return useContext(SurroundingsContext);
}
