import type { JSX } from "preact";
import { stepName } from "../../state/step-name.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import type { View } from "./view.ts";

const LONGEST = 18;

/** What an author writes in `step` or `at` to get this step. */
export function StepName({ view: { run, step } }: { view: View }): JSX.Element {
  const name = stepName(run, step);
  return (
    <span class="step-name screen-only" translate={false}>
      <CopyButton
        label={abridged(name)}
        title="Copy this step's name, for a link or a figure"
        text={() => name}
      />
    </span>
  );
}

/** A long path keeps its end, which is what a step changes. */
function abridged(name: string): string {
  return name.length > LONGEST ? name.replace(/:.*?\.(?=.{1,9}$)/, ":…") : name;
}
