// What stops add to a figure: the author's words, and the controls that go from one to the next.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step } from "../../core/types.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
import type { Session } from "../../state/session.ts";
import type { State, Tour } from "../../state/state.ts";
import { wandering } from "../../state/tour.ts";
import { Narration } from "../../view/panels/Narration.tsx";
import { ReturnButton, StopControls } from "../../view/panels/StopControls.tsx";
import { useView } from "../../view/panels/use-view.ts";
import { classes } from "../../view/ui/classes.ts";
import { styleStep } from "./styles.ts";
import { useChangeAnimation } from "./use-change-animation.ts";
import { useScrollTour } from "./use-scroll-tour.ts";

interface Props {
  session: Session;
  tour: Tour;
}

function has({ settings: { panels } }: State, panel: "narration" | "controls"): boolean {
  return panels?.includes(panel) ?? true;
}

/** Between stops, the figure's own explanation stands in for the author's. */
function isExplaining(state: State): boolean {
  return has(state, "narration") && wandering(state) !== 0;
}

/** Each part has a frame of its own, as the words between them must not inherit from one. */
export function TourPanels({ session, tour }: Props): JSX.Element {
  const { state } = session;
  const { settings, run, current } = state;
  const explains = isExplaining(state);
  return (
    <>
      <div class={classes("frame between", settings.theme, { explains })} tabIndex={-1}>
        <div class="panel stage">
          {explains && run && current ? (
            <Explanation session={session} run={run} step={current} />
          ) : (
            has(state, "narration") && <div class="narration" />
          )}
        </div>
      </div>
      {has(state, "controls") && (
        <div class={classes("frame below", settings.theme)} tabIndex={-1}>
          <StopControls session={session} tour={tour} />
        </div>
      )}
    </>
  );
}

/** Keys and cards can lead away from a stop even in a figure with no controls. */
export function LoneReturn({ session, tour }: Props): JSX.Element | null {
  const isNeeded = !has(session.state, "controls") && wandering(session.state) !== 0;
  return isNeeded ? <ReturnButton session={session} stop={tour.stop} /> : null;
}

function Explanation(props: { session: Session; run: LoadedRun; step: Step }): JSX.Element {
  const view = useView(props.session, props.run, props.step);
  return <Narration view={view} showsHint={false} showsLine={false} />;
}

/** The stops themselves. They stay in the host's document, and are only shown from here. */
export function Words({
  session,
  tour,
  pinned,
}: Props & { pinned: RefObject<HTMLElement | null> }): JSX.Element {
  const slot = useRef<HTMLSlotElement>(null);
  const { stops, stop } = tour;
  const scrolls = session.settings.tour === "scroll";
  const shown = !scrolls && isExplaining(session.state) ? null : stop;

  useLayoutEffect(() => {
    if (!slot.current) return;
    const { host } = slot.current.getRootNode() as ShadowRoot;
    const steps = stops.map(({ key }) => key as Element);
    const holders = [...host.children].filter((child) => steps.some((it) => child.contains(it)));
    slot.current.assign(...holders);
    for (const [place, step] of steps.entries()) {
      const depth = step.parentNode === host ? 0 : step.parentNode?.parentNode === host ? 1 : 2;
      styleStep(step, { scrolls, isCurrent: place === shown, depth });
    }
    return () => {
      // One that has moved to another figure may have that one's style already.
      for (const step of steps)
        if ((step.closest("stone-game") ?? host) === host) styleStep(step, null);
    };
  }, [tour.written, shown, scrolls]);
  useChangeAnimation(session, pinned);
  useScrollTour(session, pinned, scrolls);

  return (
    // It can take the focus, so that a click on the words selects them and moves nothing.
    <div
      class="words"
      tabIndex={-1}
      aria-live={scrolls || session.auto.isPlaying ? "off" : "polite"}
    >
      <slot ref={slot} />
    </div>
  );
}
