// Compare's two trees, side by side.

import { CutDrawing } from "../../modes/compare/CutDrawing.tsx";
import { cachedAnswer, type Side, sidesOf } from "../../modes/compare/sides.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
import { isInKey } from "../../state/mistakes.ts";
import { announcedMistake } from "../../state/settings.ts";
import { OverviewDrawing } from "../../view/tree/OverviewDrawing.tsx";
import { treeRequest } from "../../view/tree/request.ts";
import type { Part, Still } from "./part.ts";
import { paragraph } from "./prose.tsx";
import { scenePart } from "./scene.tsx";

const ROOM = { width: 420, height: 400 };

export function comparePart({ settings, run, step }: Still, otherRun: LoadedRun): Part {
  const [bruteForce, memo] = sidesOf(run, step, otherRun);
  const request = treeRequest(settings, ROOM);
  const cut = bruteForce.run.calls.cut(bruteForce.step.index, memo.run.calls, request);
  const { whole } = cut;
  const bounds = { x: 0, y: 0, ...ROOM };
  const left = scenePart(bounds, whole.bands, () => <OverviewDrawing overview={whole} />);
  const right = scenePart(bounds, whole.bands, () => <CutDrawing cut={cut} />);
  const mistake = announcedMistake(settings);
  const answer = mistake && isInKey(mistake) ? `\n${cachedAnswer([bruteForce, memo])}` : "";
  const panes = [
    { heading: heading(bruteForce, whole.caption), tree: left },
    { heading: heading(memo, cut.caption + answer), tree: right },
  ];
  return {
    leastWidth: left.leastWidth + right.leastWidth,
    height: (width) =>
      Math.max(
        ...panes.map(({ heading, tree }) => heading.height(width / 2) + tree.height(width / 2)),
      ),
    draw({ width, height }) {
      const room = { width: width / 2, height: left.height(width / 2) };
      return (
        <>
          {panes.map(({ heading, tree }, place) => (
            <g key={place} transform={`translate(${place * room.width} 0)`}>
              {heading.draw(room)}
              <g transform={`translate(0 ${height - room.height})`}>{tree.draw(room)}</g>
            </g>
          ))}
          <path class="rule" d={`M${room.width} 0V${height}`} />
        </>
      );
    },
    alt: [
      "Two decision trees side by side, with a dot for each call.",
      ...panes.map(({ heading }) => `${heading.alt?.replaceAll("\n", ". ")}.`),
    ].join(" "),
  };
}

function heading({ title, calls, saved }: Side, caption: string): Part {
  return paragraph(
    [
      { text: title, style: "strong" },
      { text: `: calls so far ${calls.short}${saved ? `, saved ${saved.short}` : ""}` },
      { text: `\n${caption}`, style: "muted" },
    ],
    13,
  );
}
