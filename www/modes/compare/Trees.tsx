import type { ComponentChildren, JSX, Ref } from "preact";
import { useMemo } from "preact/hooks";
import type { Dot } from "../../core/wasm.ts";
import { TreePanel } from "../../view/panels/TreePanel.tsx";
import { useView } from "../../view/panels/use-view.ts";
import type { View } from "../../view/panels/view.ts";
import { Bands, gutterFor } from "../../view/tree/Bands.tsx";
import { OverviewDrawing } from "../../view/tree/OverviewDrawing.tsx";
import { treeRequest } from "../../view/tree/request.ts";
import { Exact } from "../../view/ui/Exact.tsx";
import { Live } from "../../view/ui/Live.tsx";
import { useSize } from "../../view/ui/use-size.ts";
import { CutDrawing } from "./CutDrawing.tsx";
import type { Side, Sides } from "./sides.ts";

interface Props {
  view: View;
  sides: Sides;
}

interface CardProps {
  view: View;
  sides: Side[];
  boxRef: Ref<HTMLDivElement>;
}

/** The narrow captions, which leave the most room for dots. */
const GUTTER = gutterFor(0);
/** A click this near to a dot is on it. */
const REACH = 14;

/** Both trees whole, with each call in the same place on both sides. */
export function DotTrees({ view, sides: [bruteForce, memo] }: Props): JSX.Element {
  const [box, { width, height }] = useSize();
  const { settings } = view.session;
  const cut = useMemo(() => {
    if (width <= GUTTER || height === 0) return null;
    const request = treeRequest(settings, { width: width - GUTTER, height });
    return bruteForce.run.calls.cut(bruteForce.step.index, memo.run.calls, request);
  }, [bruteForce, settings, width, height]);

  // A dot below a hit is no call of the cached run, which then goes to the hit.
  const goToDot = (event: MouseEvent, dots: Dot[]): void => {
    const frame = (event.currentTarget as Element).getBoundingClientRect();
    const x = ((event.clientX - frame.left) * width) / frame.width - GUTTER;
    const y = ((event.clientY - frame.top) * height) / frame.height;
    const gaps = dots.map((dot) => Math.hypot(dot.x - x, dot.y - y));
    const dot = dots[gaps.indexOf(Math.min(REACH, ...gaps))];
    if (dot) view.go(view.reachable(`return:${dot.path}`));
  };
  const canvas = (label: string, drawing: JSX.Element): JSX.Element | null =>
    cut && (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the controls reach every step by keyboard
      <svg
        class="drawing"
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={label}
        onClick={(event) => goToDot(event, cut.whole.dots)}
      >
        <Bands bands={cut.whole.bands} width={width} gutter={GUTTER} />
        <g transform={`translate(${GUTTER} 0)`}>{drawing}</g>
      </svg>
    );
  return (
    <div class="sides">
      <Pane side={bruteForce}>
        <div class="tree" ref={box}>
          {cut && canvas(cut.whole.caption, <OverviewDrawing overview={cut.whole} />)}
        </div>
        <small>
          <Live>{cut?.whole.caption}</Live>
        </small>
      </Pane>
      <Pane side={memo}>
        <div class="tree">{cut && canvas(cut.caption, <CutDrawing cut={cut} />)}</div>
        <small>
          <Live>{cut?.caption}</Live>
        </small>
      </Pane>
    </div>
  );
}

/** The trees as Explore draws them, with their values. */
export function CardTrees({ view, sides, boxRef }: CardProps): JSX.Element {
  return (
    <div class="sides" ref={boxRef}>
      {sides.map((side) => (
        <Pane key={side.title} side={side}>
          <SideTree view={view} side={side} />
        </Pane>
      ))}
    </div>
  );
}

function SideTree({ view, side: { run, step } }: { view: View; side: Side }): JSX.Element {
  const own = useView(view.session, run, step, (index) => {
    if (run === view.run) return index;
    // A cached search that is stepped never comes to the calls below a hit.
    const nearest = view.run.nearest(run, index);
    return run.nearest(view.run, nearest) === index ? nearest : undefined;
  });
  // Dots does what Fit would, for both sides at once.
  return <TreePanel view={own} hasFit={false} isCompared />;
}

function Pane({ side, children }: { side: Side; children: ComponentChildren }): JSX.Element {
  const { title, run, calls, saved } = side;
  return (
    // biome-ignore lint/a11y/useSemanticElements: it names a picture, not the fields of a form
    <div class="side" role="group" aria-label={title} data-algorithm={run.settings.algorithm}>
      <p>
        <b>{title}</b>
        <span>
          calls{" "}
          <b>
            <Exact count={calls} />
          </b>
        </span>
        {saved && (
          <span class="cached">
            saved{" "}
            <b>
              <Exact count={saved} />
            </b>
          </span>
        )}
      </p>
      {children}
    </div>
  );
}
