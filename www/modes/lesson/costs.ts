import { type Cost, wasm } from "../../core/wasm.ts";

/** The counts for this many piles, as text that no line break splits. */
export function costsOf(piles: number): Record<"bruteForce" | "memo" | "states" | "bound", string> {
  const { bruteForce, memo, states, bound } = wasm().costs(piles);
  const text = ({ count }: Cost): string => count.short.replaceAll(" ", "\u00a0");
  return {
    bruteForce: text(bruteForce),
    memo: text(memo),
    states: text(states),
    bound: text(bound),
  };
}
