import type { JSX } from "preact";
import type { Session } from "../../state/session.ts";
import { DEFAULTS } from "../../state/settings.ts";
import { PilesInput } from "../../view/ui/PilesInput.tsx";
import { Segments } from "../../view/ui/Segments.tsx";
import { useRedraw } from "../../view/ui/use-session.ts";
import { MODES } from "../element/modes.ts";
import { ShareButton } from "../share/ShareButton.tsx";
import type { Address } from "./address.ts";
import { isChecking, openCheck } from "./check-tab.tsx";
import { useModeTabs } from "./use-mode-tabs.ts";

interface Props {
  session: Session;
  address: Address;
  focusFigure(): void;
}

/** The settings with which an author narrows a figure. The page has no other control for them. */
const PARTIAL = ["from", "to", "panels", "root", "depth", "values", "hide"] as const;

const TABS = Object.fromEntries(Object.entries(MODES).map(([mode, { title }]) => [mode, title]));

export function Header({ session, address, focusFigure }: Props): JSX.Element {
  useRedraw(session, { onSteps: false });

  const isPartial = PARTIAL.some(
    (name) => String(session.settings[name]) !== String(DEFAULTS[name]),
  );
  const showEverything = (): void => {
    session.choose(Object.fromEntries([...PARTIAL, "highlight"].map((name) => [name, null])));
    focusFigure();
  };

  const openMode = useModeTabs(session);
  function openTab(mode: string): void {
    // Another mode may have no Pause, and would step past a quiz's questions.
    session.auto.pause();
    if (mode === "check") {
      openCheck(address, session.settings.language);
    } else {
      openMode(mode);
      address.override({});
    }
  }

  return (
    <>
      <h1>Stone Game II</h1>
      <nav>
        <Segments
          label="Mode"
          choices={{ ...TABS, check: "Check my code" }}
          value={isChecking(address) ? "check" : session.settings.mode}
          onChange={openTab}
        />
      </nav>
      <TutorialLink />
      {!isChecking(address) && <PilesInput session={session} onDone={focusFigure} />}
      <ShareButton session={session} overrides={address.overrides} />
      {isPartial && !isChecking(address) && (
        <p class="partial">
          This link shows only a part of the search.
          <button type="button" onClick={showEverything}>
            Show everything
          </button>
        </p>
      )}
      {address.faults.length > 0 && (
        <div class="problem closable link-faults" role="alert">
          {address.faults.map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
          <button type="button" aria-label="Dismiss" onClick={() => address.dismissFaults()}>
            ×
          </button>
        </div>
      )}
    </>
  );
}

/** In the header or, where that has no room, in the footer. */
export function TutorialLink(): JSX.Element {
  return (
    <a class="tutorial" href="tutorial/index.html">
      Tutorial
    </a>
  );
}
