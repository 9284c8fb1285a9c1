// A position of the game, opened in the search tree.

import type { JSX } from "preact";
import type { Step } from "../../core/types.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";
import { TreePanel } from "../../view/panels/TreePanel.tsx";
import { COMPACT_BELOW } from "../../view/panels/use-controls.tsx";
import { useOwnSession } from "../../view/panels/use-own-session.ts";
import { useView } from "../../view/panels/use-view.ts";
import { useKeys } from "../../view/ui/keyboard.ts";
import type { Reviewed } from "./words.ts";

interface Props {
  piles: readonly number[];
  /** The moves before the one that is reviewed. */
  root: string;
  moves: Reviewed;
  width: number;
}

const TWO_ROWS = { width: 740, height: 300 };

/** The step at which the search has weighed every move from `root`. */
export function Position({ piles, root, moves, width }: Props): JSX.Element | null {
  const session = useOwnSession({
    piles,
    // Only brute force has every line: a hit may cut this one off.
    algorithm: "brute-force",
    hide: "repeats",
    root,
    depth: 1,
    from: `return:${root}`,
    to: `return:${root}`,
    highlight: moves.map(({ x }) => (root ? `${root}.${x}` : `${x}`)),
  });
  // A bare number could read as the piles taken, but a phone has no room for more.
  const whose = width < COMPACT_BELOW ? "" : "Alice ";
  const tags = moves.map((move, place) => `${place ? "best" : "played"}: ${whose}${move.worth}`);
  const { run, current } = session.state;
  return run && current && <Tree session={session} run={run} step={current} tags={tags} />;
}

function Tree(props: {
  session: Session;
  run: LoadedRun;
  step: Step;
  tags: string[];
}): JSX.Element {
  const view = useView(props.session, props.run, props.step);
  // There is only this step, and going to it brings its call back into view.
  const comeBack = (): void => {
    // A detail could cover the two moves.
    view.select(null);
    view.go(view.step.index);
  };
  useKeys({ Home: comeBack, End: comeBack });
  // Fit's dots would have no tags.
  return <TreePanel view={view} tags={props.tags} hasFit={false} ample={TWO_ROWS} />;
}
