// The check's view of the game. The page hands it to the on-demand script, which has no wasm.

import { explore, parsePiles, solve } from "../../core/functions.ts";
import type { Mistake } from "../../core/types.ts";
import { wasm } from "../../core/wasm.ts";
import { LoadedRun } from "../../state/loaded-run.ts";

export const game = {
  parsePiles,
  solve,

  greedy: (piles: number[]): number => wasm().greedy(piles),

  /** What the taught solution returns when it has this mistake; null if it crashes. */
  answerWith(mistake: Mistake, piles: number[]): number | null {
    const run = explore(piles, { mistake });
    run.free();
    return run.totals.value;
  },

  firstWrongStep(mistake: Mistake, piles: number[]): bigint {
    const run = new LoadedRun({ piles, algorithm: "memo", mistake });
    const step = run.panels.firstDifference();
    run.release();
    return step ?? 0n;
  },
};

export type Game = typeof game;
