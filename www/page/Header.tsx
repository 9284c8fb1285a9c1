import type { JSX } from "preact";
import { MODES } from "../element/modes.ts";
import type { Session } from "../state/session.ts";
import { PilesInput } from "../ui/PilesInput.tsx";
import { Segments } from "../ui/Segments.tsx";
import { useRedraw } from "../ui/use-session.ts";
import type { Address } from "./address.ts";

interface Props {
  session: Session;
  address: Address;
  onPilesDone(): void;
}

const TABS = Object.fromEntries(Object.entries(MODES).map(([mode, { title }]) => [mode, title]));

export function Header({ session, address, onPilesDone }: Props): JSX.Element {
  useRedraw(session);
  return (
    <>
      <h1>Stone Game II</h1>
      {Object.keys(TABS).length > 1 && (
        <nav>
          <Segments
            label="Mode"
            choices={TABS}
            value={session.settings.mode}
            onChange={(mode) => session.choose({ mode })}
          />
        </nav>
      )}
      <PilesInput session={session} onDone={onPilesDone} />
      {address.faults.length > 0 && (
        <div class="problem link-faults" role="alert">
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
