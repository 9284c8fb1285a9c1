// What stands in for the call stack and the cache while the bottom-up table runs.

import type { JSX } from "preact";
import { Scroller } from "../ui/Scroller.tsx";
import type { View } from "./view.ts";

export function VariablesPanel({ view: { run, step } }: { view: View }): JSX.Element {
  return <Lines name="stack" title="Loop variables" lines={[run.panels.variables(step.index)]} />;
}

export function SumsPanel({ view: { run, step } }: { view: View }): JSX.Element {
  return <Lines name="cache" title="This cell's moves" lines={run.panels.sums(step.index)} />;
}

function Lines({
  name,
  title,
  lines,
}: {
  name: string;
  title: string;
  lines: string[];
}): JSX.Element {
  return (
    <section class={`panel ${name}`} aria-label={title}>
      <header>
        <b>{title}</b>
      </header>
      <Scroller label={`${title}, latest first`}>
        <pre class="lines" translate={false}>
          {lines.map((line, place) => (
            <span key={place} class={line.endsWith("★") ? "best" : undefined}>
              {line}
            </span>
          ))}
        </pre>
      </Scroller>
    </section>
  );
}
