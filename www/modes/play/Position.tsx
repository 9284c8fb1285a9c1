// A position of the game, opened in the search tree.

import type { JSX } from "preact";
import type { Move } from "../../core/wasm.ts";
import type { Session } from "../../state/session.ts";
import type { Name } from "../../state/settings.ts";
import { TreePanel } from "../../view/panels/TreePanel.tsx";
import { useView } from "../../view/panels/use-view.ts";
import type { ModeProps } from "../mode.ts";
import { pathOf } from "./use-game.ts";

/** The settings that could hide a position, or falsify its values. */
const OBSTACLES: Name[] = ["mistake", "from", "to", "root", "depth", "values", "quiz"];

/** Goes to the step at which the right search has judged every move in place of the last of `turns`. */
export function openPosition(session: Session, turns: Move[]): void {
  const step = `return:${pathOf(turns.slice(0, -1))}`;
  session.auto.pause();
  session.choose(Object.fromEntries(OBSTACLES.map((name) => [name, null])));
  try {
    session.run?.engine.checkPath(pathOf(turns));
    session.choose({ step });
  } catch {
    // A hit cuts this line off, and only brute force has every line.
    session.choose({ step, algorithm: "brute-force" });
  }
}

export function Position(props: Pick<ModeProps, "session" | "run" | "step">): JSX.Element {
  return <TreePanel view={useView(props.session, props.run, props.step)} />;
}
