import type { Graph } from "../../core/wasm.ts";
import { GraphDrawing } from "../../view/graph/GraphDrawing.tsx";
import { treeRequest } from "../../view/tree/request.ts";
import type { Size } from "../../view/ui/use-size.ts";
import type { Part, Still } from "./part.ts";
import { scenePart } from "./scene.tsx";
import { withValue } from "./tree.tsx";

const ROOM = { width: 820, height: 470 };
/** Tried if the graph would fold in the usual room. A graph that folds here too is not enlarged. */
const LARGE_ROOM = { width: 1400, height: 900 };

export function graphPart({ settings, run, step }: Still): Part {
  const within = (room: Size): Graph => run.panels.graph(step.index, treeRequest(settings, room));
  const usual = within(ROOM);
  const graph = [usual, within(LARGE_ROOM)].find(({ isWhole }) => isWhole) ?? usual;
  const drawing = <GraphDrawing graph={graph} usesCache={settings.algorithm === "memo"} />;
  const active = graph.cards.find((card) => card.isActive);
  const sentences = [
    "A graph of states, with a column for each i and a row for each player and M.",
    !graph.isWhole && "States far from the active call are folded into boxes.",
    active && `The active call is ${withValue(active)}.`,
  ];
  return { ...scenePart(graph.bounds, [], drawing), alt: sentences.filter(Boolean).join(" ") };
}
