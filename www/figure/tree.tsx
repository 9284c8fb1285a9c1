import type { JSX } from "preact";
import type { Band, Card, Rect, Tree } from "../core/wasm.ts";
import { Bands, gutterFor } from "../tree/Bands.tsx";
import { treeRequest } from "../tree/request.ts";
import { TreeDrawing } from "../tree/TreeDrawing.tsx";
import { signature } from "../ui/players.ts";
import type { Moment, Part } from "./part.ts";

/** What the layout aims at. A tree that needs more room gets it. */
const ROOM = { width: 720, height: 470 };
/** A larger tree is folded around the active call, as on screen. */
const MOST_WHOLE_CALLS = 200;
/** For the rings and arrows, which reach past the cards. */
const CLEARANCE = { x: 20, y: 6 };

export function treePart({ settings, run, step }: Moment): Part {
  const request = { ...treeRequest(settings, ROOM), wholeUpTo: MOST_WHOLE_CALLS };
  const tree = run.engine.tree(step.index, request);
  return {
    ...scenePart(tree.bounds, tree.bands, <TreeDrawing tree={tree} />),
    alt: describe(tree),
  };
}

/** All of a drawing, in front of its bands. */
export function scenePart(bounds: Rect, bands: Band[], drawing: JSX.Element): Part {
  const gutter = bands.length > 0 ? gutterFor(ROOM.width) : 0;
  return {
    leastWidth: gutter + bounds.width + 2 * CLEARANCE.x,
    height: () => bounds.height + 2 * CLEARANCE.y,
    draw({ width, height }) {
      const x = Math.round((gutter + width - bounds.width) / 2 - bounds.x);
      const y = Math.round(CLEARANCE.y - bounds.y);
      return (
        <g class="drawing">
          {/* Only the bands are clipped: the outermost ones run on for ever. */}
          <svg width={width} height={height} role="none">
            <g transform={`translate(0 ${y})`}>
              <Bands bands={bands} width={width} gutter={gutter} />
            </g>
          </svg>
          <g transform={`translate(${x} ${y})`}>{drawing}</g>
        </g>
      );
    },
  };
}

function describe({ cards, isWhole }: Tree): string {
  const [top] = cards;
  const active = cards.find((card) => card.isActive);
  const hits = cards.filter((card) => card.source === "cache" && !card.isGhost).length;
  const sentences = [
    `${isWhole ? "A decision tree" : "Part of a decision tree"}, with levels for Alice and Bob in turn.`,
    `Calls drawn: ${cards.length}${hits > 0 ? `; cache hits among them: ${hits}` : ""}.`,
    isWhole && top && top !== active && `The top call is ${withValue(top)}.`,
    active && `The active call is ${withValue(active)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function withValue(card: Card): string {
  return /\d/.test(card.value) ? `${signature(card)}, with value ${card.value}` : signature(card);
}
