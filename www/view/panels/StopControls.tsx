import type { JSX } from "preact";
import type { Session } from "../../state/session.ts";
import type { Tour } from "../../state/state.ts";
import { wandering } from "../../state/tour.ts";
import { classes } from "../ui/classes.ts";
import { Live } from "../ui/Live.tsx";
import { CommandButton } from "./Controls.tsx";
import { basicCommands, byHand, wanderCommands } from "./commands.ts";

/** More dots than this would not fit beside the buttons. */
const MOST_DOTS = 10;
/** Nor would a larger step number, on a phone. */
const LAST_NAMED = 9999n;

/** Back and Next go from stop to stop. The small arrows take single steps between them. */
export function StopControls({ session, tour }: { session: Session; tour: Tour }): JSX.Element {
  const { stops, stop } = tour;
  const { mode, values, autoplay } = session.settings;
  const { back, next, auto } = basicCommands(session);
  const { stepBack, stepOn } = wanderCommands(session);
  const hasSteps = values === "run" && (mode === "explore" || mode === "compare");
  const isAway = wandering(session.state) !== 0;
  const { index } = session;
  return (
    <div class="panel controls stops">
      <CommandButton command={back} />
      <CommandButton command={next} name="primary" />
      {autoplay && <CommandButton command={auto} name="auto" />}
      <div class="dots">
        {stops.length <= MOST_DOTS &&
          stops.map((_, place) => (
            <button
              key={place}
              type="button"
              tabIndex={-1}
              aria-label={`Stop ${place + 1}`}
              aria-pressed={place === stop}
              onClick={goTo(session, place)}
            />
          ))}
      </div>
      {isAway ? (
        <ReturnButton session={session} stop={stop} />
      ) : (
        <span class="place">
          <Live>{`${stop + 1} of ${stops.length}`}</Live>
        </span>
      )}
      <span class={classes("steps", { still: !hasSteps })}>
        <small>
          <Live>{isAway ? index <= LAST_NAMED && `Step ${index}` : "Single steps"}</Live>
        </small>
        <span class="joined">
          <CommandButton command={stepBack} icon="‹" />
          <CommandButton command={stepOn} icon="›" />
        </span>
      </span>
    </div>
  );
}

export function ReturnButton({ session, stop }: { session: Session; stop: number }): JSX.Element {
  return (
    <button
      type="button"
      class="return"
      aria-label={`Return to stop ${stop + 1}`}
      onClick={goTo(session, stop)}
    >
      Return
    </button>
  );
}

function goTo(session: Session, stop: number): () => void {
  return byHand(session, () => session.choose({ stop }));
}
