import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { GraphDrawing } from "../graph/GraphDrawing.tsx";
import { treeRequest } from "../tree/request.ts";
import { useCamera } from "../tree/use-camera.ts";
import { Viewport, ZoomButtons } from "../tree/Viewport.tsx";
import { useStateOf } from "../ui/use-session.ts";
import type { Size } from "../ui/use-size.ts";
import { Selection } from "./Selection.tsx";
import { datasetAt, useWalk } from "./use-walk.ts";
import type { View } from "./view.ts";

export function SizedGraph({ view, size }: { view: View; size: Size }): JSX.Element {
  const { session, run, step, selected, point, select } = view;
  const { settings } = session;
  // The grid opens around the call that the user looks at, until the next step.
  const [opened, setOpened] = useStateOf<string[]>(step, []);
  const viewport = useRef<HTMLDivElement>(null);
  const graph = useMemo(
    () => run.panels.graph(step.index, treeRequest(settings, size, opened)),
    [run, step, settings, size, opened[0]],
  );
  const { bounds, focus } = graph;
  const camera = useCamera({ owner: run, view: size, gutter: 0, bounds, focus });

  const walk = (path: string | undefined): void => {
    if (path === undefined) return;
    setOpened([path]);
    select(path);
  };
  const close = useWalk(view, viewport, walk);
  const onClick = (event: MouseEvent): void => {
    const { path, opens } = datasetAt(event);
    if (opens !== undefined) setOpened([opens]);
    else if (path === undefined || path === selected?.path) select(null);
    else walk(path);
  };

  return (
    <>
      <Viewport
        boxRef={viewport}
        camera={camera}
        view={size}
        gutter={0}
        bands={[]}
        tabIndex={0}
        role="tree"
        aria-label="Graph of states. Arrows step; Shift and arrows walk the calls."
        onClick={onClick}
        onPointerOver={(event) =>
          event.pointerType === "mouse" && point(datasetAt(event).path ?? null)
        }
        onPointerLeave={() => point(null)}
      >
        <GraphDrawing
          graph={graph}
          usesCache={settings.algorithm === "memo"}
          selected={selected}
          left={camera.origin.x}
        />
      </Viewport>
      <p class="caption">
        {graph.isWhole ? "Each state appears once." : "A box counts folded states."}
        {size.width > 560 && " A dashed move leads to a state that was already solved."}
      </p>
      <ZoomButtons camera={camera}>
        {opened.length > 0 && !graph.isWhole && (
          <button type="button" title="Show the active call again" onClick={() => setOpened([])}>
            Return
          </button>
        )}
      </ZoomButtons>
      <Selection
        view={view}
        side={(focus.x - camera.origin.x) * camera.zoom > size.width / 2 ? "left" : "right"}
        walk={walk}
        onClose={close}
      />
    </>
  );
}
