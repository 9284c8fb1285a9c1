import { useState } from "react";
import "stone-game/element";

export function Figure() {
  const [calls, setCalls] = useState(1n);
  return (
    <>
      <stone-game
        piles={[2, 7, 9, 4, 4]}
        panels="tree narration controls"
        onstepchange={(event) => setCalls(event.detail.calls)}
      />
      <p>Calls so far: {String(calls)}</p>
    </>
  );
}
