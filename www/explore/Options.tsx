import type { JSX } from "preact";
import type { Session } from "../state/session.ts";
import { Segments } from "../ui/Segments.tsx";

/** The choices that change which search is shown. */
export function Options({ session }: { session: Session }): JSX.Element {
  return (
    <div class="options">
      <Segments
        label="Algorithm"
        choices={{ "brute-force": "Brute force", memo: "With cache" }}
        value={session.settings.algorithm}
        onChange={(algorithm) => session.choose({ algorithm })}
      />
      <Segments
        label="View"
        choices={{ tree: "Tree", graph: "Graph" }}
        value={session.settings.view}
        onChange={(view) => session.choose({ view })}
      />
    </div>
  );
}
