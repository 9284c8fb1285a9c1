import type { JSX } from "preact";
import type { Cut } from "../../core/wasm.ts";
import { OverviewDrawing } from "../../view/tree/OverviewDrawing.tsx";

/** The cached tree in the places of the brute-force one, over a shadow of what its hits saved. */
export function CutDrawing({ cut }: { cut: Cut }): JSX.Element {
  const { whole, kept, active, skipped } = cut;
  const branches = skipped.map((index) => {
    const dot = whole.dots[index];
    const caller = whole.dots[dot?.parent ?? index];
    return `M${dot?.x} ${dot?.y}L${caller?.x} ${caller?.y}`;
  });
  return (
    <>
      <path class="skipped" d={branches.join("")} stroke-width={0.8 * whole.radius} />
      <OverviewDrawing overview={{ ...whole, dots: kept, active }} />
    </>
  );
}
