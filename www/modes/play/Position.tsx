// A position of the game, opened in the search tree.

import type { JSX } from "preact";
import type { Step } from "../../core/types.ts";
import type { Move } from "../../core/wasm.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";
import { TreePanel } from "../../view/panels/TreePanel.tsx";
import { useOwnSession } from "../../view/panels/use-own-session.ts";
import { useView } from "../../view/panels/use-view.ts";
import { pathOf } from "./use-game.ts";

const TAGS = ["played", "best"];

interface Props {
  piles: readonly number[];
  /** The game up to the move that is reviewed. */
  turns: Move[];
}

/** The step at which the search has weighed every move in place of the last of `turns`. */
export function Position({ piles, turns }: Props): JSX.Element | null {
  // Only brute force has every line: a hit may cut this one off.
  const root = pathOf(turns.slice(0, -1));
  const [played, best] = [turns.at(-1)?.x, turns.at(-1)?.best].map((x) =>
    root ? `${root}.${x}` : `${x}`,
  );
  const step = `return:${root}`;
  const session = useOwnSession({
    piles,
    algorithm: "brute-force",
    root,
    step,
    highlight: [played, best],
  });
  const { run, current } = session.state;
  return run && current && <Tree session={session} run={run} step={current} />;
}

function Tree(props: { session: Session; run: LoadedRun; step: Step }): JSX.Element {
  return <TreePanel view={useView(props.session, props.run, props.step)} tags={TAGS} />;
}
