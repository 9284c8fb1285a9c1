import type { JSX } from "preact";
import type { Run } from "../../state/run.ts";
import { Live } from "../ui/Live.tsx";
import type { View } from "./view.ts";

interface Props {
  view: View<Run>;
  to: bigint | string | undefined;
  children: string;
}

/** Goes to a step, or says why it cannot. */
export function GoButton({ view: { reachable, go }, to, children }: Props): JSX.Element {
  const target = reachable(to);
  const isOutside = target === undefined;
  return (
    <button
      type="button"
      aria-disabled={isOutside}
      title={isOutside ? "This figure leaves that step out" : undefined}
      onClick={() => go(target)}
    >
      <Live>{children}</Live>
    </button>
  );
}
