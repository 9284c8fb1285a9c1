// What the page has to say about its link and its settings. Each takes a row of the header.

import type { JSX } from "preact";
import type { Session } from "../../state/session.ts";
import { DEFAULTS, defaultsFor, PANELS } from "../../state/settings.ts";
import type { State } from "../../state/state.ts";
import { FIELD_SUBJECTS } from "../../view/ui/PilesInput.tsx";
import { Problems } from "../../view/ui/Problems.tsx";
import type { Address } from "./address.ts";
import { isChecking } from "./check-tab.tsx";

interface Props {
  session: Session;
  address: Address;
  /** Takes the focus from a button that goes with its notice. */
  focusFigure(): void;
}

/** These narrow a figure, as a range and `panels` may. The page has no other control for them. */
const FILTERS = ["root", "depth", "values", "hide"] as const;

/** A range or a list of panels may have everything. */
function isPartial({ settings, run, first, last }: State): boolean {
  return (
    FILTERS.some((name) => String(settings[name]) !== String(DEFAULTS[name])) ||
    PANELS.some((name) => settings.panels?.includes(name) === false) ||
    (run !== null && last - first + 1n < run.totals.steps)
  );
}

export function Notices({ session, address, focusFigure }: Props): JSX.Element {
  const hasFigure = !isChecking(address);
  const showEverything = (): void => {
    session.choose(defaultsFor([...FILTERS, "from", "to", "panels", "highlight"]));
    focusFigure();
  };

  const problems = [...session.state.problems].filter(
    ([subject]) => hasFigure && !FIELD_SUBJECTS.includes(subject),
  );
  const dismiss = (): void => {
    for (const [subject] of problems) session.report(subject, null);
    address.dismissFaults();
    focusFigure();
  };

  return (
    <>
      {hasFigure && isPartial(session.state) && (
        <p class="partial">
          This link shows only a part of the search.
          <button type="button" onClick={showEverything}>
            Show everything
          </button>
        </p>
      )}
      <Problems
        messages={[...address.faults, ...problems.map(([, { message }]) => message)]}
        onDismiss={dismiss}
      />
    </>
  );
}
