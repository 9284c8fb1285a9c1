// Draws a learner's run. This is in the page's script, which has the panels and their styles.

import { render } from "preact";
import type { LoadedRun } from "../../../state/loaded-run.ts";
import type { Run } from "../../../state/run.ts";
import { Session } from "../../../state/session.ts";
import type { Settings } from "../../../state/settings.ts";
import { INITIAL } from "../../../state/state.ts";
import { Keyboard, KeyboardContext } from "../../../view/ui/keyboard.ts";
import { watchVisibility } from "../../../view/ui/watch-visibility.ts";
import { styleSheet } from "../../element/styles.ts";
import css from "./figure.css?inline";
import { LearnerRun } from "./learner-run.ts";
import { type Drawing, RunFigure } from "./RunFigure.tsx";

/** Steps a run that no settings would give. Write no piles to it, which would replace the run. */
function sessionOf(learnerRun: LearnerRun, settings: Partial<Settings>): Session<LearnerRun> {
  const run = learnerRun as Run as LoadedRun;
  const start = { ...INITIAL, run, settings: { ...INITIAL.settings, ...settings } };
  return new Session({ step: settings.step }, start);
}

/** @returns what takes the figure away again */
export function drawRun(host: HTMLElement, drawing: Drawing): () => void {
  const { recording, findings, hasFailed } = drawing.run;
  const { fault, gap, hits, repeats, isCut } = findings;
  const lacksCache = hits === 0 && repeats > 0;
  // The top of a run that was cut is a bare chain, which shows nothing of the repeated work.
  const start = isCut && lacksCache ? "hit:1" : 0;
  const session = sessionOf(new LearnerRun(recording, findings), {
    step: String((fault ?? gap)?.step ?? (hasFailed ? "end" : start)),
    highlight: fault?.path === undefined ? [] : [fault.path],
    algorithm: lacksCache ? "brute-force" : "memo",
  });
  const keyboard = new Keyboard();
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [styleSheet(), styleSheet(css)];
  render(
    <KeyboardContext.Provider value={keyboard}>
      <RunFigure session={session} {...drawing} />
    </KeyboardContext.Provider>,
    root,
  );

  // As in the other tabs, the keys work wherever the focus is.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!document.querySelector("dialog[open]") && host.checkVisibility()) keyboard.press(event);
  };
  document.addEventListener("keydown", onKeyDown);
  const stopWatching = watchVisibility(host, session.auto);
  return () => {
    document.removeEventListener("keydown", onKeyDown);
    stopWatching();
    render(null, root);
    session.release();
  };
}
