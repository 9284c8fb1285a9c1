import type { JSX } from "preact";
import { Exact } from "../ui/Exact.tsx";
import type { View } from "./view.ts";

export function Counters({ view: { status } }: { view: View }): JSX.Element {
  const counters = {
    calls: status.calls,
    stored: status.stored,
    hits: status.hits,
    "calls skipped": status.skipped,
  };
  return (
    <dl class="panel counters">
      {Object.entries(counters).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Exact count={count} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
