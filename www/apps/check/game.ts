// The check's view of the game. The page hands it to the on-demand script, which has no wasm.

import { toNumbers } from "../../core/arguments.ts";
import { explore, parsePiles, solve, startEngine } from "../../core/functions.ts";
import type { Mistake } from "../../core/types.ts";
import { wasm } from "../../core/wasm.ts";

export const game = {
  parsePiles,
  solve,

  greedy: (piles: number[]): number => wasm().greedy(toNumbers(piles, "piles"), piles),

  /** What the taught solution returns when it has this mistake; null if it crashes. */
  answerWith(mistake: Mistake, piles: number[]): number | null {
    const run = explore(piles, { mistake });
    run.free();
    return run.totals.value;
  },

  firstWrongStep(mistake: Mistake, piles: number[]): bigint {
    const engine = startEngine(piles, { mistake });
    const step = engine.firstDifference();
    engine.free();
    return step ?? 0n;
  },
};

export type Game = typeof game;
