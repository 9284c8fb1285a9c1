import type { JSX } from "preact";
import type { Tree } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import { Live } from "../ui/Live.tsx";
import { isUnder } from "./outside-root.ts";
import { useDetour } from "./use-detour.ts";
import type { View } from "./view.ts";

interface Props {
  view: View<Run>;
  origin: Tree["foldedOrigin"];
  onGo(): void;
}

/** Names a hit's folded origin. If the figure can show that, it leads there and back. */
export function OriginButton({ view, origin, onGo }: Props): JSX.Element | null {
  const { session, run, reachable } = view;
  const { hasArrived, take } = useDetour(view);
  const button = (words: string, action: string, target?: bigint): JSX.Element => (
    <button
      type="button"
      class={hasArrived ? "to-origin screen-only" : "to-origin"}
      data-single-tap=""
      onClick={() => {
        take(target);
        onGo();
      }}
    >
      <Live>{words}</Live>{" "}
      <b class="screen-only">
        <Live>{action}</Live>
      </b>
    </button>
  );
  if (hasArrived) return button("Computed here.", "Back to the hit");
  if (!origin) return null;

  const target = reachable(`return:${origin.path}`);
  // The side of Compare that follows has steps of its own, which no counter shows.
  const words = run === session.state.run ? `${origin.text}.` : "Computed earlier.";
  if (target !== undefined && isUnder(session.settings.root, origin.path))
    return button(words, "Go there", target);
  return (
    <p class="to-origin">
      <Live>{words}</Live>
    </p>
  );
}
