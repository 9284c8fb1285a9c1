import type { Run } from "../../state/run.ts";
import { useStateOf } from "../ui/use-session.ts";
import type { View } from "./view.ts";

interface Detour {
  /** Whether the run is still where the detour led. */
  hasArrived: boolean;
  /** Goes to `target` or, once there, back, so its button needs `data-single-tap`. */
  take(target: bigint | undefined): void;
}

/** A jump that its own button undoes, as a figure without controls has no other way back. */
export function useDetour({ session, run, go }: View<Run>): Detour {
  const [trip, setTrip] = useStateOf<{ from: bigint; to: bigint } | null>(run, null);
  const hasArrived = trip?.to === session.index;
  return {
    hasArrived,
    take(target) {
      const from = session.index;
      go(hasArrived ? trip.from : target);
      setTrip(hasArrived || from === session.index ? null : { from, to: session.index });
    },
  };
}
