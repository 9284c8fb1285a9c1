// The one tree renderer, for the screen and for exported figures alike.

import type { JSX } from "preact";
import { perObject } from "../../core/per-object.ts";
import type { Arrow, Detail, Edge, EdgeStyle, Point, Tree } from "../../core/wasm.ts";
import { Card, Chip, Pill } from "./Card.tsx";
import { Scenery } from "./Scenery.tsx";

interface Props {
  tree: Tree;
  selected?: string | null;
  /** The call that the user points at. */
  pointed?: Detail | null;
}

/** Siblings' edges share a stretch, so those that matter most lie on top. */
export const LAYERS: EdgeStyle[] = ["ghost", "plain", "best", "line", "stack"];
const LAYER_NAMES = LAYERS.flatMap((style) => [`edge ${style} alice`, `edge ${style} bob`]);
/** In a lower corridor, curves would flatten into a blur. */
const LEAST_CURVED = 18;

export function TreeDrawing({ tree, selected, pointed }: Props): JSX.Element {
  return (
    <>
      <Scenery>
        {[...layers(tree)].map(
          ([name, path]) => path !== "" && <path key={name} class={name} d={path} />,
        )}
        {tree.arrows.map((arrow) => (
          <OriginArrow key={arrow.hit} arrow={arrow} />
        ))}
        {tree.edges.map(labelOf)}
      </Scenery>
      {tree.cards.map((card) => (
        <Card
          key={card.path}
          card={card}
          isStill={tree.isStill}
          isSelected={card.path === selected}
          isTwin={card.key !== undefined && card.key === pointed?.key}
        />
      ))}
      {tree.chips.map((chip, place) => (
        <Chip key={place} chip={chip} />
      ))}
    </>
  );
}

/** One path for all the edges of each look, by its class. */
function layers({ edges, isWhole }: Tree): Map<string, string> {
  const paths = new Map(LAYER_NAMES.map((name) => [name, ""]));
  for (const edge of edges) {
    const name = `edge ${edge.style} ${edge.mover}`;
    const isCurved = isWhole && edge.corridor[1] - edge.corridor[0] >= LEAST_CURVED;
    paths.set(name, paths.get(name) + (isCurved ? curve(edge) : elbow(edge)));
  }
  return paths;
}

/** The core hands back the same edge for as long as it is unchanged. */
const labelOf = perObject(
  ({ to, label, style, mover }: Edge): JSX.Element | undefined =>
    label && <Pill key={to.join()} pill={label} name={`move ${style} ${mover}`} />,
);

function curve({ from: [x1, y1], corridor: [top, bottom], to: [x2, y2] }: Edge): string {
  const pull = 0.7 * (bottom - top);
  return `M${x1} ${y1}V${top}C${x1} ${top + pull} ${x2} ${bottom - pull} ${x2} ${bottom}V${y2}`;
}

const elbow = perObject(({ from, corridor: [top, bottom], to }: Edge): string => {
  const y = Math.round((top + bottom) / 2);
  return rounded([from, [from[0], y], [to[0], y], to], Math.min(8, (bottom - top) / 2));
});

/** A line through points that differ in one direction each, with its corners rounded. */
function rounded(points: Point[], radius: number): string {
  const toward = ([x, y]: Point, [otherX, otherY]: Point): Point => {
    const reach = (gap: number): number => Math.max(-radius, Math.min(radius, gap / 2));
    return [x + reach(otherX - x), y + reach(otherY - y)];
  };
  const corners = points.map((point, place) => {
    const [before, after] = [points[place - 1], points[place + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${point}`;
    return `L${toward(point, before)}Q${point} ${toward(point, after)}`;
  });
  return corners.join("");
}

/** Its head is a plain path, as a marker would need an id. */
function OriginArrow({ arrow: { points, isFaint } }: { arrow: Arrow }): JSX.Element {
  const [[x1, y1], [x2, y2]] = points.slice(-2) as [Point, Point];
  const angle = (Math.atan2(y1 - y2, x1 - x2) * 180) / Math.PI;
  const scale = Math.min(1, Math.hypot(x1 - x2, y1 - y2) / 8);
  return (
    <g class={isFaint ? "origin faint" : "origin"}>
      <path class="shaft" d={rounded(points, 6)} />
      <path
        class="head"
        d="M0 0L8 -4.5V4.5Z"
        transform={`translate(${x2} ${y2}) rotate(${angle}) scale(${scale})`}
      />
    </g>
  );
}
