import type { JSX } from "preact";
import type { Session } from "../../state/session.ts";
import type { Mode } from "../../state/settings.ts";
import { PilesInput } from "../../view/ui/PilesInput.tsx";
import { Segments } from "../../view/ui/Segments.tsx";
import { useRedraw } from "../../view/ui/use-session.ts";
import { ShareButton } from "../share/ShareButton.tsx";
import type { Address } from "./address.ts";
import { isChecking, openCheck } from "./check-tab.tsx";
import { Notices } from "./Notices.tsx";
import { useHeaderHeight } from "./use-header-height.ts";
import { useModeTabs } from "./use-mode-tabs.ts";

interface Props {
  /** The element that this fills. */
  box: HTMLElement;
  session: Session;
  address: Address;
  focusFigure(): void;
}

const TABS: Record<Mode | "check", string> = {
  explore: "Explore",
  lesson: "Lesson",
  play: "Play",
  compare: "Compare",
  check: "Check my code",
};

export function Header({ box, session, address, focusFigure }: Props): JSX.Element {
  useRedraw(session, { onSteps: false });
  useHeaderHeight(box);

  const openMode = useModeTabs(session);
  function openTab(mode: string): void {
    // Another mode may have no Pause, and would step past a quiz's questions.
    session.auto.pause();
    if (mode === "check") {
      openCheck(address, session.settings.language);
    } else {
      address.override({}, () => openMode(mode));
    }
  }

  return (
    <>
      <h1>Stone Game II</h1>
      <nav>
        <Segments
          label="Mode"
          choices={TABS}
          value={isChecking(address) ? "check" : session.settings.mode}
          onChange={openTab}
        />
      </nav>
      <TutorialLink />
      {!isChecking(address) && <PilesInput session={session} onDone={focusFigure} />}
      <ShareButton session={session} overrides={address.overrides} />
      <Notices session={session} address={address} focusFigure={focusFigure} />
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
