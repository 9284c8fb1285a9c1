import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { differencesOf } from "../../state/loaded-run.ts";
import type { View } from "../../view/panels/view.ts";
import { Live } from "../../view/ui/Live.tsx";
import { useStateOf } from "../../view/ui/use-session.ts";

interface Props {
  view: View;
  hasControls: boolean;
}

/**
 * Leads to where a mistake first shows and, if that is harmless by luck, on to the harm. From there
 * it leads back, in a figure that has neither controls nor stops to do that.
 */
export function DifferenceButton({ view, hasControls }: Props): JSX.Element | null {
  const { session, run, step, reachable, go } = view;
  const figure = useMemo(() => ({}), [run, session.settings.step]);
  const [home, setHome] = useStateOf<bigint | null>(figure, null);
  const [first, harmful] = differencesOf(run).map(reachable);
  const onward = step.index === first ? (harmful ?? first) : (first ?? harmful);
  if (onward === undefined) return null;

  const leadsBack = home !== null && home !== step.index && step.index === (harmful ?? first);
  const target = leadsBack ? home : onward;
  const label = onward === first ? "First difference" : "First bad value";
  return (
    <button
      type="button"
      class="difference"
      title={leadsBack ? undefined : "Go there, and see what the right code does"}
      aria-disabled={step.index === target}
      data-single-tap=""
      onClick={() => {
        if (step.index === target) return;
        if (!hasControls && !session.state.tour) setHome(leadsBack ? null : (home ?? step.index));
        go(target);
      }}
    >
      <Live>{leadsBack ? "Back to figure" : label}</Live>
    </button>
  );
}
