import { writeLink } from "../../state/link.ts";
import { sameRun } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";
import type { Writes } from "../../state/settings.ts";
import { pathsInUse, placeOf } from "../../state/settings-text.ts";
import type { State } from "../../state/state.ts";
import { mountOf } from "../element/define.ts";
import { StepFields } from "./step-fields.ts";

/** The figure that an author is setting up: a real element, so that the preview cannot differ. */
export interface Preview {
  element: HTMLElement;
  session: Session;
  steps: StepFields;
  /** The page's state that it was copied from. */
  source: State;
}

/**
 * A copy of the page's figure. Changing it leaves the page as it was.
 * It is the `last` one while the page has not changed, and otherwise has that one's choices.
 */
export function previewOf(source: State, last: Preview | null): Preview {
  if (last && writeLink(placeOf(last.source)) === writeLink(placeOf(source))) return last;
  const element = document.createElement("stone-game");
  const session = mountOf(element)?.session;
  if (!session) throw new Error("The element cannot run in this browser.");
  const kept = last && choicesThatHold(last, source);
  session.choose({
    ...source.settings,
    ...pathsInUse(source),
    step: source.current?.index,
    ...kept,
  });
  if (source.waiting.piles) session.choose({ piles: source.waiting.piles });
  session.auto.pause();
  return { element, session, steps: new StepFields(session), source };
}

/** What the author changed in a preview, as far as it makes sense for the page's new state. */
function choicesThatHold({ session, source }: Preview, { settings, current }: State): Writes {
  const chosen = session.state.settings;
  const isInRange = sameRun(chosen, settings) && current !== null && session.reaches(current.index);
  const holds = {
    theme: true,
    panels: chosen.mode === settings.mode,
    from: isInRange,
    to: isInRange,
  };
  const names = (Object.keys(holds) as (keyof typeof holds)[]).filter(
    (name) => holds[name] && String(chosen[name]) !== String(source.settings[name]),
  );
  return Object.fromEntries(names.map((name) => [name, chosen[name]]));
}
