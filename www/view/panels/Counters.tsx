import type { JSX } from "preact";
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
      {Object.entries(counters).map(([name, { short, exact }]) => (
        <div key={name} title={`${exact} ${name}`}>
          <dt>{name}</dt>
          <dd>{short}</dd>
        </div>
      ))}
    </dl>
  );
}
