// The one graph renderer, for the screen and for exported figures alike.

import type { JSX } from "preact";
import type { Block, Detail, Graph, Link } from "../../core/wasm.ts";
import { Card, Pill } from "../tree/Card.tsx";
import { Scenery } from "../tree/Scenery.tsx";
import { classes } from "../ui/classes.ts";
import { MARK } from "../ui/players.ts";

interface Props {
  graph: Graph;
  /** Amber is for the cache, so brute force shows its repeats without it. */
  usesCache: boolean;
  selected?: Detail | null;
  /** The view's left edge, at which the rows' titles stay when the graph is wider than it. */
  left?: number;
}

/** The rows' stripes run on to the edges of any view. */
const OVERHANG = 2000;

/** Draws within `graph.bounds`, headings included. */
export function GraphDrawing({ graph, usesCache, selected, left = -Infinity }: Props): JSX.Element {
  const gutter = -graph.bounds.x;
  const pin = Math.max(left, -gutter);
  // The links that matter most lie on top.
  const layers = ["ghost", "plain", "best", "line", "stack"];
  const links = layers.flatMap((layer) => graph.links.filter(({ style }) => style === layer));
  return (
    <g class={classes("graph", { caching: usesCache })}>
      <Scenery>
        {graph.rows.map(({ player, rect }) => (
          <g key={rect.y} class={classes("band", player ?? "mixed")}>
            <rect x={-OVERHANG} y={rect.y} width={rect.width + 2 * OVERHANG} height={rect.height} />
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
            class={classes("edge", link.style, link.mover, { again: link.isRepeat })}
            d={route(link)}
          />
        ))}
      </Scenery>
      {graph.blocks.map((block) => (
        <FoldedStates key={block.opens} block={block} />
      ))}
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
            transform={`translate(${pin} ${rect.y})`}
          >
            <rect width={gutter} height={rect.height} />
            <text class="title" x={4} y={rect.height / 2 + 4}>
              {player ? `${MARK[player]} ${title}` : title}
            </text>
          </g>
        ))}
        {links.map(
          ({ label, style, mover }) =>
            label && <Pill key={label.rect.x} pill={label} name={`move ${style} ${mover}`} />,
        )}
      </Scenery>
    </g>
  );
}

/** Out of one card, along its lane, and into the other. */
function route({ from: [x1, y1], lane: [[left, y], [right]], to: [x2, y2] }: Link): string {
  const bend = Math.min(left - x1, x2 - right);
  const line =
    right - left < bend
      ? `C${left + bend / 2} ${y1} ${left - bend / 2} ${y2} ${x2} ${y2}`
      : `C${left + bend / 2} ${y1} ${left - bend / 2} ${y} ${left + bend} ${y}H${right - bend}` +
        `C${right + bend / 2} ${y} ${right - bend / 2} ${y2} ${x2} ${y2}`;
  return `M${x1} ${y1}${line}`;
}

/** A count of states, in a box that fills as they are solved. */
function FoldedStates({ block: { opens, rect, states, solved } }: { block: Block }): JSX.Element {
  const { x, y, width, height } = rect;
  const label = `${states} more ${states === 1 ? "state" : "states"}, ${solved} solved`;
  return (
    <g
      class="chip block"
      transform={`translate(${x} ${y})`}
      role="treeitem"
      aria-label={label}
      aria-expanded={false}
      aria-selected={false}
      data-opens={opens}
    >
      <title>{label}</title>
      <rect class="solved" width={(width * solved) / states} height={height} />
      <rect class="outline" width={width} height={height} />
      <text x={width / 2} y={height / 2 + 4}>
        {`+${states}`}
      </text>
    </g>
  );
}
