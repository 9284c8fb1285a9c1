import type { JSX } from "preact";
import type { Session } from "../../state/session.ts";
import { scattered } from "../../view/ui/examples.ts";

/** The shortcut ends a short game before any state comes twice. */
export function LongerPiles({ session }: { session: Session }): JSX.Element {
  return (
    <div class="sign offer">
      <p>Too few piles for a cache hit.</p>
      <button type="button" onClick={() => session.choose({ piles: scattered(12, 20) })}>
        Try 12 piles
      </button>
    </div>
  );
}
