import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStill } from "../../state/motion.ts";
import type { Session } from "../../state/session.ts";

/** What a reader would notice the change of. The other edges share one path, so they would all blink. */
const PARTS = ".card, .chip, .move, .origin, .entry, .edge:is(.stack, .line), .pile, .pile-row li";
/** Any fainter, and the edges that have not changed would lead to nothing. */
const FAINT = { offset: 0, opacity: 0.45 };
const FADE_MS = 300;
/** From the first changed part to the last. */
const SPREAD_MS = 300;

/** At another stop, the parts that have changed fade in one after another, as the search met them. */
export function useChangeAnimation(session: Session, box: RefObject<HTMLElement | null>): void {
  const before = useRef<Set<string>>(null);
  const parts = (): Element[] => [...(box.current?.querySelectorAll(PARTS) ?? [])];
  useLayoutEffect(
    () =>
      session.subscribe((change) => {
        if (change.before.tour?.stop === change.after.tour?.stop) return;
        before.current ??= new Set(parts().map((part) => part.outerHTML));
      }),
    [session],
  );
  useLayoutEffect(() => {
    const old = before.current;
    before.current = null;
    if (!old || prefersStill()) return;
    const changed = parts().filter((part) => !old.has(part.outerHTML));
    const cards = changed.filter((part) => part.matches(".card, .entry"));
    for (const part of changed) {
      const delay = (SPREAD_MS * Math.max(0, cards.indexOf(part))) / (cards.length || 1);
      part.animate([FAINT], { duration: FADE_MS, delay, fill: "backwards" });
    }
  });
}
