import type { JSX } from "preact";
import type { StepNameProps } from "../../modes/mode.ts";
import { stepName } from "../../state/step-name.ts";
import { CopyButton } from "../../view/ui/CopyButton.tsx";

/** How much of a long path stays: over the explanation, and in a phone's menu. */
const [USUAL_TAIL, SHORT_TAIL] = [9, 5];

/** What an author writes in `step` or `at` to get this step. */
export function StepName({ run, step, isShort }: StepNameProps): JSX.Element {
  const name = stepName(run, step);
  return (
    <span class="step-name screen-only" translate={false}>
      <CopyButton
        label={abridged(name, isShort ? SHORT_TAIL : USUAL_TAIL)}
        title="Copy this step's name, for a link or a figure"
        text={() => name}
      />
    </span>
  );
}

/** A long path keeps its end, which is what a step changes. */
function abridged(name: string, tail: number): string {
  return name.replace(new RegExp(`:(?=.{${tail + 3}}).*?\\.(?=.{1,${tail}}$)`), ":…");
}
