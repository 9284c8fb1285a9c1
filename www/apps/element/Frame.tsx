import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { panelsThatFit } from "../../modes/explore/arrangement.ts";
import type { Session } from "../../state/session.ts";
import { PANELS } from "../../state/settings.ts";
import { classes } from "../../view/ui/classes.ts";
import { type Keyboard, KeyboardContext } from "../../view/ui/keyboard.ts";
import { PilesInput } from "../../view/ui/PilesInput.tsx";
import { useRedraw } from "../../view/ui/use-session.ts";
import { giveFocusBack, keepFromHost } from "./focus.ts";
import { MODES } from "./modes.ts";
import { usePresence } from "./use-presence.ts";

interface Props {
  session: Session;
  keyboard: Keyboard;
  /** The page has the piles field in its own header. */
  isPage: boolean;
}

/** Everything inside the shadow root: the field, the mode and any problems. */
export function Frame({ session, keyboard, isPage }: Props): JSX.Element {
  useRedraw(session);
  const { settings, run, current } = session.state;
  const { frame, width, height, isWanted, isAway, want } = usePresence(settings);
  const isDrawn = isWanted || isPage;
  const Mode = MODES[settings.mode][isDrawn ? "View" : "Placeholder"];
  const [isTabStop, setTabStop] = useState(false);
  const panels = settings.mode === "explore" ? panelsThatFit(width, height) : PANELS;
  const hasInput = (settings.panels ?? panels).includes("input");
  const isBesideField = (subject: string): boolean =>
    (hasInput || isPage) && (subject === "piles" || subject === "run");
  const problems = [...session.state.problems].filter(([subject]) => !isBesideField(subject));

  const onKeyDown = (event: KeyboardEvent): void => {
    keepFromHost(event);
    const closesMenu = event.key === "Escape" && frame.current?.querySelector(":popover-open");
    if (closesMenu || keyboard.press(event) || event.key !== "Escape") return;
    giveFocusBack(event.target as HTMLElement);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only routes keys that bubble up from controls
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
      onKeyDown={onKeyDown}
      onKeyUp={keepFromHost}
      onKeyPress={keepFromHost}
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
        {run && current ? (
          width > 0 && (
            <Mode
              session={session}
              run={run}
              step={current}
              width={width}
              height={height}
              isPage={isPage}
            />
          )
        ) : (
          <div class="panel empty" />
        )}
      </KeyboardContext.Provider>
      {problems.length > 0 && (
        <div class="problem closable" role="alert">
          {problems.map(([subject, { message }]) => (
            <p key={subject}>{message}</p>
          ))}
          {run && (
            <button
              type="button"
              aria-label="Dismiss"
              onClick={() => problems.map(([subject]) => session.report(subject, null))}
            >
              ×
            </button>
          )}
        </div>
      )}
    </div>
  );
}
