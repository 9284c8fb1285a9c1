import type { JSX } from "preact";
import type { Card, Tree } from "../../core/wasm.ts";
import { solvedShare } from "../../view/panels/Solved.tsx";
import { treeRequest } from "../../view/tree/request.ts";
import { TreeDrawing } from "../../view/tree/TreeDrawing.tsx";
import { MARGIN, type Part, type Still } from "./part.ts";
import { scenePart } from "./scene.tsx";

/** What the layout aims at. A tree that needs more room gets it. */
const ROOM = { width: 720, height: 470 };
/** A larger tree would be many screens wide, so it is folded around the active call. */
const MOST_WHOLE_CALLS = 100;

export function treePart({ settings, run, step, status }: Still): Part {
  const request = treeRequest(settings, ROOM);
  const wholeUpTo = Math.max(
    request.wholeUpTo,
    MOST_WHOLE_CALLS * (settings.highlight.length > 0 ? 2 : 1),
  );
  const tree = run.calls.tree(step.index, { ...request, wholeUpTo });
  const { bounds, foldedOrigin } = tree;
  const share = !tree.isWhole && request.valuesFrom === null ? solvedShare(status, settings) : null;
  const foot = bounds.y + bounds.height - 4;
  const drawing = ([, right]: [left: number, right: number]): JSX.Element => (
    <>
      <TreeDrawing tree={tree} />
      {foldedOrigin && !tree.isWhole && (
        <text x={bounds.x + bounds.width / 2} y={foot}>
          {`↺ ${foldedOrigin.text}.`}
        </text>
      )}
      {share && (
        <text class="corner" x={right - MARGIN} y={foot}>
          {share}
        </text>
      )}
    </>
  );
  return {
    ...scenePart(bounds, tree.bands, drawing),
    alt: describe(tree, share),
  };
}

function describe({ cards, isWhole, foldedOrigin }: Tree, share: string | null): string {
  const [top] = cards;
  const active = cards.find((card) => card.isActive);
  const hits = cards.filter((card) => card.source === "cache" && !card.isGhost).length;
  const sentences = [
    `${isWhole ? "A decision tree" : "Part of a decision tree"}, with levels for Alice and Bob in turn.`,
    `Calls drawn: ${cards.length}${hits > 0 ? `; cache hits among them: ${hits}` : ""}.`,
    isWhole && top && top !== active && `The top call is ${withValue(top)}.`,
    active && `The active call is ${withValue(active)}.`,
    foldedOrigin && `${foldedOrigin.text}.`,
    share && `${share}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function withValue(card: Card): string {
  return card.value && card.value !== "?"
    ? `${card.signature}, with value ${card.value}`
    : card.signature;
}
