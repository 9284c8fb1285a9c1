import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { drawRun } from "../figure/draw-run.tsx";
import type { Solver } from "../game.ts";
import type { Choice } from "../languages.ts";
import type { Editor } from "./editor.ts";

/** What the page hands to the editor's script. */
export interface PageProps {
  solver: Solver;
  drawRun: typeof drawRun;
  language: string;
  onLanguage(language: string): void;
}

/** What the parts of the tab need from outside them. */
interface Tab extends PageProps {
  language: Choice;
  editor: Editor;
  /** Whether the code or the input has changed since the verdict. */
  isStale: boolean;
}

/** `Workbench` provides it. */
export const TabContext = createContext<Tab>(undefined as never);

export function useTab(): Tab {
  return useContext(TabContext);
}
