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
export function panelNames(
  { mode, solution, view }: Settings,
  isLive: boolean,
): Record<Panel, string> {
  const names = { ...USUAL };
  if (solution === "table") {
    Object.assign(names, { tree: "Table", stack: "Loop variables", cache: "Cell's moves" });
  } else if (mode === "compare") names.tree = "Trees";
  else if (view === "graph") names.tree = "Graph";
  if (mode === "compare" && isLive) names.counters = "Chart and race";
  return names;
}
