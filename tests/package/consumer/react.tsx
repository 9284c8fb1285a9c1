/** @jsxImportSource react */
import { createRef } from "react";
import type { StoneGameElement } from "stone-game/element";

export const right = (
  <stone-game
    key="figure"
    ref={createRef<StoneGameElement>()}
    className="wide"
    piles={[2, 7, 9]}
    step={3n}
    onstepchange={({ detail }) => detail.path.join(".")}
  >
    No scripts
  </stone-game>
);
// @ts-expect-error: there is no such theme
export const wrong = <stone-game theme="sepia" />;
