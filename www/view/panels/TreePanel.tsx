import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { em, type ScaledSize, type Size, useSize } from "../ui/use-size.ts";
import { SizedGraph } from "./SizedGraph.tsx";
import { SizedTable } from "./SizedTable.tsx";
import { SizedTree } from "./SizedTree.tsx";
import type { View } from "./view.ts";

interface Props {
  view: View;
  showsGraph?: boolean;
  /** Says whether the graph or the table has given way to the map, or the tree to its dots. */
  onCondense?(isCondensed: boolean): void;
  /** Words to put under the calls of `highlight`. */
  tags?: readonly string[];
  hasFit?: boolean;
  /** It stands beside the tree of the other algorithm. */
  isCompared?: boolean;
  /** How much of the drawing's foot lies under something else. */
  covered?: number;
  /** In more room than this the drawing grows, rather than the emptiness around it. */
  ample?: Size | undefined;
  /** They go above the drawing, and take their height from it. */
  children?: ComponentChildren;
}

export function TreePanel({
  view,
  showsGraph,
  onCondense,
  ample,
  children,
  ...ofTree
}: Props): JSX.Element {
  const draw = (size: ScaledSize): JSX.Element => {
    if (view.run.isTable) return <SizedTable view={view} size={size} onCondense={onCondense} />;
    if (showsGraph) return <SizedGraph view={view} size={size} onCondense={onCondense} />;
    return <SizedTree view={view} size={size} onCondense={onCondense} {...ofTree} />;
  };
  // The tree can pan out of the way. The graph and the map have to be drawn smaller.
  return (
    <Canvas draw={draw} ample={ample} covered={showsGraph ? (ofTree.covered ?? 0) : 0}>
      {children}
    </Canvas>
  );
}

/** The box of the main drawing, which is drawn once its size is known. */
export function Canvas({
  draw,
  ample = { width: 900, height: 500 },
  covered = 0,
  children,
}: Pick<Props, "ample" | "covered" | "children"> & {
  draw(size: ScaledSize): JSX.Element;
}): JSX.Element {
  const [box, measured] = useSize();
  const size = useMemo(() => {
    const scale = Math.max(
      1,
      Math.min(measured.width / ample.width, measured.height / ample.height, 1.5),
    );
    return { width: measured.width / scale, height: measured.height / scale, scale };
  }, [measured]);
  return (
    <div class="tree with-canvas">
      {children}
      <div class="canvas" ref={box} style={{ marginBottom: em(covered) }}>
        {size.width > 0 && size.height > 0 && draw(size)}
      </div>
    </div>
  );
}
