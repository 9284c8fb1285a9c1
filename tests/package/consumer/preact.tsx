/** @jsxImportSource preact */
import { createRef } from "preact";
import type { StoneGameElement } from "stone-game/element";

export const right = (
  <stone-game
    key="figure"
    ref={createRef<StoneGameElement>()}
    class="wide"
    piles={[2, 7, 9]}
    step={3n}
    onstepchange={({ detail }) => detail.path.join(".")}
  >
    No scripts
  </stone-game>
);
// @ts-expect-error: there is no such theme
export const wrong = <stone-game theme="sepia" />;
