import type { JSX } from "preact";
import { differencesOf } from "../../state/loaded-run.ts";
import { useDetour } from "../../view/panels/use-detour.ts";
import type { View } from "../../view/panels/view.ts";
import { Live } from "../../view/ui/Live.tsx";

interface Props {
  view: View;
  hasControls: boolean;
}

/** Leads to where a mistake first shows. If that is harmless by luck, it leads on to the harm. */
export function DifferenceButton({ view, hasControls }: Props): JSX.Element | null {
  const { run, step, reachable, go } = view;
  const { hasArrived, take } = useDetour(view);
  const [first, harmful] = differencesOf(run).map(reachable);
  if (first === undefined) return null;

  const target = step.index === first ? (harmful ?? first) : first;
  const label = target === first ? "First difference" : "First bad value";
  return (
    <button
      type="button"
      class="difference"
      title={hasArrived ? undefined : "Go there, and see what the right code does"}
      aria-disabled={step.index === target && !hasArrived}
      data-single-tap=""
      onClick={() => (hasControls ? go(target) : take(target))}
    >
      <Live>{hasArrived ? "Back to the figure" : label}</Live>
    </button>
  );
}
