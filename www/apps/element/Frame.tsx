import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef, useState } from "preact/hooks";
import { panelsThatFit } from "../../modes/fit.ts";
import type { ModeProps } from "../../modes/mode.ts";
import { asRefusal } from "../../state/refusal.ts";
import type { Session } from "../../state/session.ts";
import { PANELS } from "../../state/settings.ts";
import { classes } from "../../view/ui/classes.ts";
import { isForControl, type Keyboard, KeyboardContext } from "../../view/ui/keyboard.ts";
import { FIELD_SUBJECTS, PilesInput } from "../../view/ui/PilesInput.tsx";
import { Problems } from "../../view/ui/Problems.tsx";
import { useRedraw } from "../../view/ui/use-session.ts";
import { isForDeck } from "./deck.ts";
import { giveFocusBack, keepFromHost } from "./focus.ts";
import { MODES } from "./modes.ts";
import { LoneReturn, TourPanels, Words } from "./Tour.tsx";
import { usePresence } from "./use-presence.ts";

interface Props {
  session: Session;
  keyboard: Keyboard;
  /** The page has the piles field and problems in its header. Only in a host may drawing wait. */
  place: "page" | "host" | "paper" | "script";
  StepName?: ModeProps["StepName"];
}

/** The least that the words and the controls of a tour take, which would otherwise be the frame's. */
const TOUR_HEIGHT = 106;
/** So low that only the tree fits. A figure that stays in view must leave room for the prose. */
const PINNED_HEIGHT = 300;

/** Everything inside the shadow root: the field, the mode, any problems and any stops. */
export function Frame({ session, keyboard, place, StepName }: Props): JSX.Element {
  useRedraw(session);
  const { settings, run, current, tour } = session.state;
  const { frame, width, isWanted, isAway, want, ...size } = usePresence(settings, place === "host");
  const scrolls = settings.tour === "scroll";
  const height = !tour ? size.height : scrolls ? PINNED_HEIGHT : size.height + TOUR_HEIGHT;
  const isPage = place === "page";
  const isDrawn = isWanted || place !== "host";
  const pinned = useRef<HTMLDivElement>(null);
  // Drawing needs wasm's memory too.
  const [hasFailed, retry] = useErrorBoundary((error) => session.report("run", asRefusal(error)));
  useLayoutEffect(() => void (hasFailed && retry()), [settings]);
  const Mode = MODES[settings.mode][isDrawn ? "View" : "Placeholder"];
  const [isTabStop, setTabStop] = useState(false);
  const panels = settings.mode === "lesson" ? PANELS : panelsThatFit(width, height);
  const hasInput = (settings.panels ?? panels).includes("input");
  const problems = [...session.state.problems].filter(
    ([subject]) => !isPage && !(hasInput && FIELD_SUBJECTS.includes(subject)),
  );

  // Keys in the author's own links and fields are the host's, as are those in scrolling prose.
  const isOurs = ({ target }: Event): boolean =>
    pinned.current?.contains(target as Node) || (!scrolls && (target as Element).matches(".words"));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isOurs(event) || (isForDeck(event, tour) && !isForControl(event))) return;
    keepFromHost(event);
    const closesMenu = event.key === "Escape" && frame.current?.querySelector(":popover-open");
    if (closesMenu || keyboard.press(event) || event.key !== "Escape") return;
    giveFocusBack(event.target as HTMLElement);
  };

  const onOtherKey = (event: KeyboardEvent): void => void (isOurs(event) && keepFromHost(event));

  const picture = (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only notes the focus
    <div
      class={classes("frame", settings.theme, { away: isAway, "tab-stop": isTabStop })}
      ref={frame}
      // Tab must not pass over a figure that has no controls yet.
      tabIndex={isDrawn ? -1 : 0}
      onFocus={() => {
        setTabStop(!isDrawn);
        want();
      }}
      onBlur={() => setTabStop(false)}
    >
      {hasInput && !isDrawn && (
        <div class="piles-input">
          <div class="field" />
        </div>
      )}
      {hasInput && isDrawn && !isPage && (
        <PilesInput
          session={session}
          onDone={() => frame.current?.focus({ preventScroll: true })}
        />
      )}
      <KeyboardContext.Provider value={keyboard}>
        {run && current && !hasFailed ? (
          width > 0 && (
            <Mode
              session={session}
              run={run}
              step={current}
              width={width}
              height={height}
              isPage={isPage}
              StepName={StepName}
            />
          )
        ) : (
          <div class="panel empty" />
        )}
      </KeyboardContext.Provider>
      {tour && <LoneReturn session={session} tour={tour} />}
      <Problems
        messages={problems.map(([, { message }]) => message)}
        onDismiss={run && (() => problems.map(([subject]) => session.report(subject, null)))}
      />
    </div>
  );

  return (
    <>
      <div class="ruler" />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only routes keys that bubble up from controls */}
      <div
        class={tour ? `toured ${settings.tour}` : "whole"}
        onKeyDown={onKeyDown}
        onKeyUp={onOtherKey}
        onKeyPress={onOtherKey}
      >
        <div class="pinned" ref={pinned}>
          {picture}
          {tour && <TourPanels session={session} tour={tour} />}
        </div>
        {tour && <Words session={session} tour={tour} pinned={pinned} />}
      </div>
    </>
  );
}
