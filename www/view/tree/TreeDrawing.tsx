// The one tree renderer, for the screen and for exported figures alike.

import type { JSX } from "preact";
import type { Arrow, Detail, Edge, Tree } from "../../core/wasm.ts";
import { Card, Chip, Pill } from "./Card.tsx";
import { Scenery } from "./Scenery.tsx";

interface Props {
  tree: Tree;
  selected?: string | null;
  /** The call that the user points at. */
  pointed?: Detail | null;
}

/** With more hits than this, their arrows would hide the tree, so only those of interest show. */
const MOST_ARROWS = 4;

export function TreeDrawing({ tree, selected, pointed }: Props): JSX.Element {
  const active = tree.cards.find((card) => card.isActive)?.path;
  const isOfInterest = ({ hit }: Arrow): boolean => [active, selected, pointed?.path].includes(hit);
  const arrows = tree.arrows.length > MOST_ARROWS ? tree.arrows.filter(isOfInterest) : tree.arrows;
  return (
    <>
      <Scenery>
        {tree.edges.map((edge) => (
          <path key={edge.key} class={`edge ${edge.style} ${edge.mover}`} d={curve(edge)} />
        ))}
        {arrows.map((arrow) => (
          <OriginArrow key={arrow.hit} arrow={arrow} isFaint={!isOfInterest(arrow)} />
        ))}
        {tree.edges.map(
          ({ key, label, style, mover }) =>
            label && <Pill key={`label ${key}`} pill={label} name={`move ${style} ${mover}`} />,
        )}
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
      {tree.chips.map((chip) => (
        <Chip key={chip.opens} chip={chip} />
      ))}
    </>
  );
}

/** Leaves the caller downward, and has turned down again by the time it meets the label. */
function curve({ from: [x1, y1], to: [x2, y2], label }: Edge): string {
  const end = label?.rect.y ?? y2;
  const middle = (y1 + end) / 2;
  return `M${x1} ${y1}C${x1} ${middle + 3} ${x2} ${middle - 3} ${x2} ${end}V${y2}`;
}

/** From side to side, sagging a little. Its head is a plain path, as a marker would need an id. */
function OriginArrow({
  arrow: { from, to },
  isFaint,
}: {
  arrow: Arrow;
  isFaint: boolean;
}): JSX.Element {
  const goesLeft = to.x + to.width / 2 <= from.x + from.width / 2;
  const way = goesLeft ? 1 : -1;
  const isAcross = goesLeft ? to.x + to.width + 12 < from.x : from.x + from.width + 12 < to.x;
  // Cards in one column, or side by side, are joined around their outer sides.
  const startsLeft = isAcross ? goesLeft : !goesLeft;
  const [x1, y1] = [startsLeft ? from.x - 3 : from.x + from.width + 3, from.y + from.height / 2];
  const [x2, y2] = [goesLeft ? to.x + to.width + 2 : to.x - 2, to.y + to.height / 2];
  const isNeighbour = !isAcross && y1 === y2;
  const reach = Math.max(18, Math.abs(x2 - x1) / 3);
  const sag = y1 === y2 && Math.abs(x2 - x1) > 90 ? 46 : 0;
  const line = isNeighbour
    ? `M${goesLeft ? from.x : from.x + from.width} ${y1}H${x2}`
    : `M${x1} ${y1}C${x1 + (startsLeft ? -reach : reach)} ${y1 + sag} ${x2 + way * reach} ${y2 + sag} ${x2} ${y2}`;
  const angle = (Math.atan2(sag, way * reach) * 180) / Math.PI;
  return (
    <g class={isFaint ? "origin faint" : "origin"}>
      <path class="shaft" d={line} />
      <path class="head" d="M-1 0L9 -5V5Z" transform={`translate(${x2} ${y2}) rotate(${angle})`} />
    </g>
  );
}
