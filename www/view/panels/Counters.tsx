import type { JSX } from "preact";
import type { Count, Status } from "../../core/wasm.ts";
import type { LoadedRun } from "../../state/loaded-run.ts";
import { Exact } from "../ui/Exact.tsx";
import { Live } from "../ui/Live.tsx";
import type { View } from "./view.ts";

export function countersOf(status: Status, run: LoadedRun): Record<string, Count> {
  const { calls, stored, hits, skipped, states } = status;
  if (run.isTable) return { "moves tried": calls, filled: stored, cells: states };
  return { calls, stored, hits, "calls skipped": skipped };
}

export function Counters({ view: { status, run } }: { view: View }): JSX.Element {
  return (
    <dl class="panel counters">
      {Object.entries(countersOf(status, run)).map(([name, count]) => (
        <div key={name}>
          <dt>
            <Live>{count.exact === "1" ? name.replace(/s\b/, "") : name}</Live>
          </dt>
          <dd>
            <Exact count={count} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
