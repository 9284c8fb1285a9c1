import type { JSX } from "preact";
import { MODES } from "../element/modes.ts";
import { ShareButton } from "../share/ShareButton.tsx";
import type { Session } from "../state/session.ts";
import { PilesInput } from "../ui/PilesInput.tsx";
import { Segments } from "../ui/Segments.tsx";
import { useRedraw } from "../ui/use-session.ts";
import type { Address } from "./address.ts";
import { isChecking, openCheck } from "./check-tab.tsx";

interface Props {
  session: Session;
  address: Address;
  onPilesDone(): void;
}

const TABS = Object.fromEntries(Object.entries(MODES).map(([mode, { title }]) => [mode, title]));

export function Header({ session, address, onPilesDone }: Props): JSX.Element {
  useRedraw(session, { onSteps: false });

  function openTab(mode: string): void {
    if (mode === "check") {
      session.auto.pause();
      openCheck(address, session.settings.language);
    } else {
      session.choose({ mode });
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
      {!isChecking(address) && <PilesInput session={session} onDone={onPilesDone} />}
      <ShareButton session={session} overrides={address.overrides} />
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
