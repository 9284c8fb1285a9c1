import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Solver } from "../game.ts";
import type { Language } from "../languages.ts";

/** What the parts of a result need from outside it. */
interface ResultContextValue {
  solver: Solver;
  language: Language;
  goToLine(line: number): void;
}

/** `Workbench` provides it. */
export const ResultContext = createContext<ResultContextValue>(undefined as never);

export function useResultContext(): ResultContextValue {
  return useContext(ResultContext);
}
