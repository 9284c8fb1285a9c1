import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Graph } from "../../core/wasm.ts";
import { GraphDrawing } from "../graph/GraphDrawing.tsx";
import { placesOf } from "../map/marked.ts";
import { treeRequest, valuesFromOf } from "../tree/request.ts";
import { Live } from "../ui/Live.tsx";
import type { ScaledSize } from "../ui/use-size.ts";
import { useDetailPlace } from "./detail-place.ts";
import { Selection } from "./Selection.tsx";
import { graphShare } from "./Solved.tsx";
import { StateMap } from "./StateMap.tsx";
import { shapeOf } from "./shape-of.ts";
import { datasetAt, useWalk } from "./use-walk.ts";
import type { View } from "./view.ts";

interface Props {
  view: View;
  size: ScaledSize;
  /** Says which of the two is drawn. */
  onCondense?: ((isCondensed: boolean) => void) | undefined;
}

/** The graph of states while it fits, and otherwise the map. */
export function SizedGraph({ view, size, onCondense }: Props): JSX.Element {
  const { session, run, step, selected } = view;
  const { settings } = session;
  const graph = useMemo(
    () =>
      run.panels.graph(step.index, {
        ...treeRequest(settings, size),
        pointed: selected?.path ?? null,
      }),
    [run, step, settings, size, selected],
  );
  const shape = shapeOf(run);
  const marked = useMemo(
    () => (graph ? [] : placesOf(run, settings.highlight)),
    [run, settings, !graph],
  );
  useLayoutEffect(() => onCondense?.(!graph), [!graph]);
  return graph ? (
    <StateGraph view={view} size={size} graph={graph} />
  ) : (
    <StateMap
      view={view}
      shape={shape}
      size={size}
      marked={marked}
      valuesFrom={valuesFromOf(settings)}
    />
  );
}

function StateGraph({ view, size, graph }: Props & { graph: Graph }): JSX.Element {
  const { session, selected, point, select } = view;
  const viewport = useRef<HTMLDivElement>(null);
  const walk = (path: string | undefined): void => void (path !== undefined && select(path));
  const { close, keyHelp } = useWalk(view, viewport, walk);
  const { bounds } = graph;
  const { settings } = session;
  const share = graphShare(view.status, settings);
  const selectedCard = selected && graph.cards.find((card) => card.key === selected.key);
  const activeCard = view.hasStepped && graph.cards.find((card) => card.isActive);
  const watched = selected && (activeCard || selectedCard)?.rect;
  const x = bounds.x - (size.width - bounds.width) / 2;
  const place = useDetailPlace(size, watched ? { ...watched, x: watched.x - x } : null);
  const [detailHeight, setDetailHeight] = useState(0);
  const raised = place.side === "below" && watched;
  const y = raised
    ? raised.y - (size.height - detailHeight - raised.height) / 2
    : bounds.y - (size.height - bounds.height) / 2;
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the element's keyboard has the keys */}
      <div
        class="viewport"
        ref={viewport}
        data-single-tap={place.side === "below" ? "" : undefined}
        tabIndex={0}
        role="tree"
        aria-label={`Graph of states. ${keyHelp}`}
        onClick={(event) => {
          const { path = null } = datasetAt(event);
          select(path === selected?.path ? null : path);
        }}
        onPointerMove={(event) =>
          event.pointerType === "mouse" && point(datasetAt(event).path ?? null)
        }
        onPointerLeave={() => point(null)}
      >
        <svg
          class="drawing"
          viewBox={`${Math.round(x)} ${Math.round(y)} ${size.width} ${size.height}`}
          preserveAspectRatio="xMinYMin slice"
          role="none"
        >
          <GraphDrawing
            graph={graph}
            usesCache={settings.algorithm === "memo"}
            selected={selected}
          />
        </svg>
      </div>
      {!raised && (
        <p class="caption">
          <Live>{share ? `${share}. Each appears once.` : "Each state appears once."}</Live>
        </p>
      )}
      <Selection
        view={view}
        place={place}
        namesWay
        walk={walk}
        onClose={close}
        onCover={setDetailHeight}
      />
    </>
  );
}
