// The lesson's own runs. The user's run may have a mistake, or the other algorithm.

import { useEffect, useMemo } from "preact/hooks";
import { startEngine } from "../../core/functions.ts";
import type { ExploreOptions } from "../../core/types.ts";
import { type Cost, type Engine, wasm } from "../../core/wasm.ts";

/** What the core allows a run with a mistake. */
export const MOST_PILES_WITH_MISTAKE = 200;

/** Reads something from a run, and frees the run. */
export function ask<T>(
  piles: readonly number[],
  read: (engine: Engine) => T,
  options?: ExploreOptions,
): T {
  const engine = startEngine(piles, options);
  try {
    return read(engine);
  } finally {
    engine.free();
  }
}

/** The brute-force run, which has every path, for as long as the chapter shows. */
export function useEngine(piles: readonly number[]): Engine {
  const engine = useMemo(() => startEngine(piles, { algorithm: "brute-force" }), []);
  useEffect(() => () => engine.free(), []);
  return engine;
}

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
