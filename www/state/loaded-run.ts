import { StoneGameError } from "../core/errors.ts";
import { solve, startEngine } from "../core/functions.ts";
import type { Totals } from "../core/types.ts";
import type { Engine } from "../core/wasm.ts";
import type { Settings } from "./settings.ts";

export type RunSettings = Pick<Settings, "piles" | "algorithm" | "mistake">;

/** A run that can give its wasm memory back, and takes it again when next used. */
export class LoadedRun {
  readonly settings: RunSettings;
  readonly totals: Totals;
  #engine: Engine | null = null;

  constructor({ piles, algorithm, mistake }: RunSettings) {
    this.settings = { piles, algorithm, mistake };
    try {
      this.totals = this.engine.totals();
    } catch (error) {
      throw error instanceof StoneGameError ? withAnswer(error, this.settings) : error;
    }
  }

  get engine(): Engine {
    const { piles, algorithm, mistake } = this.settings;
    this.#engine ??= startEngine(piles, { algorithm, mistake: mistake ?? undefined });
    return this.#engine;
  }

  hasPiles(piles: readonly number[]): boolean {
    const own = this.settings.piles;
    return own.length === piles.length && own.every((pile, i) => pile === piles[i]);
  }

  matches({ piles, algorithm, mistake }: RunSettings): boolean {
    const own = this.settings;
    return own.algorithm === algorithm && own.mistake === mistake && this.hasPiles(piles);
  }

  release(): void {
    this.#engine?.free();
    this.#engine = null;
  }
}

/** Piles that are too many to explore can still be solved. */
function withAnswer(error: StoneGameError, { piles, mistake }: RunSettings): StoneGameError {
  const { alice, bob } = solve(piles);
  const tree = mistake ? "no tree with the mistake" : "no tree for them";
  const answer = `So there is ${tree}, but with best play Alice gets ${alice} and Bob ${bob}.`;
  return new StoneGameError(error.code, `${error.message} ${answer}`);
}
