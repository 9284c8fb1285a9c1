import type { JSX } from "preact";
import { hidesFuture } from "../../state/settings.ts";
import type { View } from "../../view/panels/view.ts";

/** With the calls to come left out, a subtree has nothing to show until the search gets to it. */
export function RootAhead({
  view: { session, run, step, go },
}: {
  view: View;
}): JSX.Element | null {
  const { settings } = session;
  if (!settings.root || !hidesFuture(settings) || run.isTable || settings.view !== "tree")
    return null;
  const start = run.resolve(`call:${settings.root}`);
  if (step.index >= start) return null;
  return (
    <div class="sign offer">
      <p>The search has not come to this call yet.</p>
      {session.reaches(start) && (
        <button type="button" onClick={() => go(start)}>
          Go there
        </button>
      )}
    </div>
  );
}
