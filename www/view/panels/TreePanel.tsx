import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { gutterFor } from "../tree/Bands.tsx";
import { OverviewDrawing } from "../tree/OverviewDrawing.tsx";
import { treeRequest } from "../tree/request.ts";
import { TreeDrawing } from "../tree/TreeDrawing.tsx";
import { useCamera } from "../tree/use-camera.ts";
import { Viewport, ZoomButtons } from "../tree/Viewport.tsx";
import { useStateOf } from "../ui/use-session.ts";
import { type Size, useSize } from "../ui/use-size.ts";
import { Selection } from "./Selection.tsx";
import { SizedGraph } from "./SizedGraph.tsx";
import { datasetAt, useWalk } from "./use-walk.ts";
import type { View } from "./view.ts";

interface Props {
  view: View;
  showsGraph?: boolean;
  /** They go above the drawing, and take their height from it. */
  children?: ComponentChildren;
}

export function TreePanel({ view, showsGraph, children }: Props): JSX.Element {
  const [box, measured] = useSize();
  // On a large screen the drawing grows, rather than the emptiness around it.
  const size = useMemo(() => {
    const scale = Math.max(1, Math.min(measured.width / 900, measured.height / 500, 1.5));
    return { width: measured.width / scale, height: measured.height / scale };
  }, [measured]);
  const Sized = showsGraph ? SizedGraph : SizedTree;
  return (
    <div class="tree with-canvas">
      {children}
      <div class="canvas" ref={box}>
        {size.width > 0 && size.height > 0 && <Sized view={view} size={size} />}
      </div>
    </div>
  );
}

/** The room that the overview leaves above itself for its caption and the buttons. */
const OVERVIEW_TOP = 32;

function SizedTree({ view, size }: { view: View; size: Size }): JSX.Element {
  const { session, run, step, selected, pointed, point, select, go } = view;
  const { settings } = session;
  const gutter = gutterFor(size.width);
  const room = { width: size.width - gutter, height: size.height };
  const [opened, setOpened] = useStateOf<readonly string[]>(run, []);
  const [hasWalked, setWalked] = useStateOf(step, false);
  const [isFitted, setFitted] = useState(false);
  const viewport = useRef<HTMLDivElement>(null);

  const tree = useMemo(
    () => run.calls.tree(step.index, treeRequest(settings, room, opened)),
    [run, step, settings, size, opened],
  );
  const fits = tree.isWhole && tree.bounds.width <= room.width && tree.bounds.height <= room.height;
  const overview = useMemo(() => {
    if (!isFitted || fits || settings.quiz) return null;
    return run.calls.overview(
      step.index,
      treeRequest(settings, { ...room, height: room.height - OVERVIEW_TOP }),
    );
  }, [tree, isFitted]);

  const selectedCard = tree.cards.find((card) => card.path === selected?.path);
  const activeDot = overview?.dots[overview.active];
  const camera = useCamera({
    owner: run,
    view: room,
    gutter,
    bounds: overview ? { x: 0, y: -OVERVIEW_TOP, ...room } : tree.bounds,
    focus: activeDot
      ? { ...activeDot, width: 0, height: 0 }
      : (hasWalked && selectedCard?.rect) || tree.focus,
  });

  const walk = (path: string | undefined): void => {
    if (path === undefined) return;
    const folded = tree.cards.find(
      (card) => card.isFolded && card.path === run.panels.detail(path).caller,
    );
    if (folded) setOpened([...opened, folded.path]);
    setWalked(true);
    select(path);
  };
  const close = useWalk(view, viewport, walk);

  const onClick = (event: MouseEvent): void => {
    if (overview) {
      const { x, y } = camera.locate(event);
      const gaps = overview.dots.map((dot) => Math.hypot(dot.x - x, dot.y - y));
      const nearest = Math.min(...gaps);
      if (nearest < 12) go(`call:${overview.dots[gaps.indexOf(nearest)]?.path}`);
      return;
    }
    const { path, opens } = datasetAt(event);
    const fold = opens ?? tree.cards.find((card) => card.isFolded && card.path === path)?.path;
    if (fold === undefined) select(path === selected?.path ? null : (path ?? null));
    else setOpened([...opened, fold]);
  };

  const isOnRight =
    selectedCard && (selectedCard.rect.x - camera.origin.x) * camera.zoom + gutter > size.width / 2;
  return (
    <>
      <Viewport
        boxRef={viewport}
        camera={camera}
        view={room}
        gutter={gutter}
        bands={(overview ?? tree).bands}
        tabIndex={0}
        role={overview ? "img" : "tree"}
        aria-label={
          overview?.caption ?? "Decision tree. Arrows step; Shift and arrows walk the calls."
        }
        onClick={onClick}
        onPointerOver={(event) =>
          event.pointerType === "mouse" && point(datasetAt(event).path ?? null)
        }
        onPointerLeave={() => point(null)}
      >
        {overview ? (
          <OverviewDrawing overview={overview} />
        ) : (
          <TreeDrawing tree={tree} selected={selected?.path} pointed={pointed} />
        )}
      </Viewport>
      {overview && <p class="caption">{overview.caption}</p>}
      <ZoomButtons camera={camera}>
        {opened.length > 0 && !overview && (
          <button
            type="button"
            title="Close the folds that you opened"
            onClick={() => setOpened([])}
          >
            Fold
          </button>
        )}
        <button
          type="button"
          title="Show the shape of the whole tree"
          aria-pressed={overview !== null}
          onClick={() => {
            setFitted(!overview && !fits);
            camera.reset();
          }}
        >
          Fit
        </button>
      </ZoomButtons>
      <Selection view={view} side={isOnRight ? "left" : "right"} walk={walk} onClose={close} />
    </>
  );
}
