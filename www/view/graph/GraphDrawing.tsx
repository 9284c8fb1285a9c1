// The one graph renderer, for the screen and for exported figures alike.

import type { JSX } from "preact";
import type { Detail, Graph, Link } from "../../core/wasm.ts";
import { Card, Pill } from "../tree/Card.tsx";
import { Scenery } from "../tree/Scenery.tsx";
import { LAYERS } from "../tree/TreeDrawing.tsx";
import { classes } from "../ui/classes.ts";

interface Props {
  graph: Graph;
  /** Amber is for the cache, so brute force shows its repeats without it. */
  usesCache: boolean;
  selected?: Detail | null;
  /** Where the rows' stripes end, if nothing is to clip them. */
  extent?: [left: number, right: number];
}

/** The rows' stripes run on to the edges of any view. */
const OVERHANG = 2000;

/** Draws within `graph.bounds`, headings included. */
export function GraphDrawing({ graph, usesCache, selected, extent }: Props): JSX.Element {
  const [left, right] = extent ?? [-OVERHANG, graph.bounds.width + OVERHANG];
  const links = LAYERS.flatMap((layer) => graph.links.filter(({ style }) => style === layer));
  links.sort((a, b) => Number(b.isFaint) - Number(a.isFaint));
  return (
    <g class={classes("graph", { caching: usesCache })}>
      <Scenery>
        {graph.rows.map(({ player, rect }) => (
          <g key={rect.y} class={classes("band", player ?? "mixed")}>
            <rect x={left} y={rect.y} width={right - left} height={rect.height} />
          </g>
        ))}
        {graph.columns.map(({ title, rect }) => (
          <text key={rect.x} x={rect.x + rect.width / 2} y={rect.y + 14}>
            {title}
          </text>
        ))}
        {links.map((link, index) => (
          <path
            key={index}
            class={classes("edge", link.style, link.mover, {
              again: link.isRepeat,
              faint: link.isFaint,
            })}
            d={route(link)}
          />
        ))}
        {links.map(
          ({ label, style, mover }) =>
            label && (
              <Pill key={`${label.rect.x} ${mover}`} pill={label} name={`move ${style} ${mover}`} />
            ),
        )}
      </Scenery>
      {graph.cards.map((card) => (
        <Card
          key={card.path}
          card={card}
          isSelected={Boolean(selected) && card.key === selected?.key}
          isTwin={false}
        />
      ))}
      <Scenery>
        {graph.rows.map(({ title, player, rect }) => (
          <g
            key={`row ${rect.y}`}
            class={classes("band", player ?? "mixed")}
            transform={`translate(${rect.x} ${rect.y})`}
          >
            <text class="title" x={4} y={rect.height / 2 + 4}>
              {title}
            </text>
          </g>
        ))}
      </Scenery>
    </g>
  );
}

/** Out of one card, along its lane, and into the other. */
function route({ from: [x1, y1], lane: [[left, y], [right]], to: [x2, y2] }: Link): string {
  const bend = Math.min(left - x1, x2 - right);
  const middle = (left + right) / 2;
  const isNextColumn = right - left < (x2 - x1) / 2;
  const line = isNextColumn
    ? `C${middle + bend / 2} ${y1} ${middle - bend / 2} ${y2} ${x2} ${y2}`
    : `C${left + bend / 2} ${y1} ${left - bend / 2} ${y} ${left + bend} ${y}H${right - bend}` +
      `C${right + bend / 2} ${y} ${right - bend / 2} ${y2} ${x2} ${y2}`;
  return `M${x1} ${y1}${line}`;
}
