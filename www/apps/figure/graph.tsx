import { perObject } from "../../core/per-object.ts";
import type { Graph } from "../../core/wasm.ts";
import { GraphDrawing } from "../../view/graph/GraphDrawing.tsx";
import { placesOf } from "../../view/map/marked.ts";
import { graphShare } from "../../view/panels/Solved.tsx";
import { treeRequest, valuesFromOf } from "../../view/tree/request.ts";
import type { Size } from "../../view/ui/use-size.ts";
import { mapPart } from "./map.tsx";
import { MARGIN, type Part, type Still } from "./part.ts";
import { scenePart } from "./scene.tsx";
import { withValue } from "./tree.tsx";

const ROOM = { width: 820, height: 470 };
/** Tried if the graph does not fit the usual room. */
const LARGE_ROOM = { width: 1400, height: 900 };
/** Under the graph, for how much is solved. */
const FOOT = 14;

/** The graph of states, if it fits. The legend and the cache ask too, so it is laid out once. */
const graphOf = perObject(({ settings, run, step }: Still): Graph | undefined => {
  const within = (room: Size): Graph | undefined =>
    run.panels.graph(step.index, treeRequest(settings, room));
  return within(ROOM) ?? within(LARGE_ROOM);
});

/** Whether the graph is asked for, and gives way to the map. */
export function isGraphMap(still: Still): boolean {
  return still.settings.view === "graph" && !still.otherRun && !graphOf(still);
}

export function graphPart(still: Still): Part {
  const graph = graphOf(still);
  const { run, settings, status } = still;
  if (!graph) {
    const marked = placesOf(run, settings.highlight);
    return mapPart(still, ROOM, { marked, valuesFrom: valuesFromOf(settings) });
  }
  const usesCache = settings.algorithm === "memo";
  const share = graphShare(status, settings);
  const bounds = { ...graph.bounds, height: graph.bounds.height + (share ? FOOT : 0) };
  const scene = scenePart(bounds, [], (extent) => (
    <>
      <GraphDrawing graph={graph} usesCache={usesCache} extent={extent} />
      {share && (
        <text class="corner" x={extent[1] - MARGIN} y={bounds.y + bounds.height}>
          {share}
        </text>
      )}
    </>
  ));
  const active = graph.cards.find((card) => card.isActive);
  const sentences = [
    "A graph of states, with a column for each i and a row for each player and M.",
    active && `The active call is ${withValue(active)}.`,
    share && `${share}.`,
  ];
  return { ...scene, alt: sentences.filter(Boolean).join(" ") };
}
