import type { JSX } from "preact";
import type { Tree } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import { Live } from "../ui/Live.tsx";
import { useStateOf } from "../ui/use-session.ts";
import type { View } from "./view.ts";

interface Props {
  view: View<Run>;
  origin: Tree["foldedOrigin"];
  onGo(): void;
}

/** Leads to a hit's folded origin, and back, as a figure without controls has no other way. */
export function OriginButton({ view: { run, step, go }, origin, onGo }: Props): JSX.Element | null {
  const [trip, setTrip] = useStateOf<{ from: bigint; to: bigint } | null>(run, null);
  const hasArrived = trip?.to === step.index;
  if (!origin && !hasArrived) return null;
  const onClick = (event: MouseEvent): void => {
    // The second click of a pair would undo the first.
    if (event.detail > 1) return;
    const to = origin ? run.resolve(`return:${origin.path}`) : trip?.from;
    setTrip(origin && to !== undefined ? { from: step.index, to } : null);
    go(to);
    onGo();
  };
  return (
    <button type="button" class={origin ? "to-origin" : "to-origin screen-only"} onClick={onClick}>
      <Live>{origin ? `${origin.text}.` : "Computed here."}</Live>{" "}
      <b class="screen-only">
        <Live>{origin ? "Go there" : "Back to the hit"}</Live>
      </b>
    </button>
  );
}
