// What the check needs from the main wasm. The page hands it to the editor's script.

import { explore, parsePiles, solve } from "../../core/functions.ts";
import type { Mistake } from "../../core/types.ts";
import { wasm } from "../../core/wasm.ts";
import { writeLink } from "../../state/link.ts";
import { LoadedRun } from "../../state/loaded-run.ts";
import { DEFAULTS, type Settings } from "../../state/settings.ts";
import { settingsAsText } from "../../state/settings-text.ts";

export const solver = {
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
    const run = new LoadedRun({ ...DEFAULTS, piles, mistake });
    const [step] = run.panels.differences();
    run.release();
    return step ?? 0n;
  },

  /** The page's address with these settings, and the rest at their defaults. */
  link: (settings: Partial<Settings>): string =>
    writeLink(settingsAsText({ ...DEFAULTS, ...settings })),
};

export type Solver = typeof solver;
