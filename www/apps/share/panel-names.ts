import type { Panel, Settings } from "../../state/settings.ts";

const USUAL: Record<Panel, string> = {
  input: "Input",
  piles: "Piles",
  tree: "Tree",
  legend: "Legend",
  narration: "Explanation",
  controls: "Controls",
  code: "Code",
  stack: "Call stack",
  cache: "Cache",
  counters: "Counters",
};

/** Each panel by what it holds in this figure. */
export function panelNames({ mode, solution, view }: Settings): Record<Panel, string> {
  if (solution === "table") {
    return { ...USUAL, tree: "Table", stack: "Loop variables", cache: "Cell's moves" };
  }
  if (mode === "compare") return { ...USUAL, tree: "Trees" };
  return view === "graph" ? { ...USUAL, tree: "Graph" } : USUAL;
}

/** A live Compare has its chart and its race where a picture has the counters. */
export function livePanelNames(settings: Settings): Record<Panel, string> {
  const names = panelNames(settings);
  return settings.mode === "compare" ? { ...names, counters: "Chart and race" } : names;
}
