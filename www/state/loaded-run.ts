import { StoneGameError } from "../core/errors.ts";
import { solve, startRun } from "../core/functions.ts";
import { perObject } from "../core/per-object.ts";
import type { Step, Totals } from "../core/types.ts";
import type { Calls, Panels, Place, RunHandle } from "../core/wasm.ts";
import { attempt } from "./refusal.ts";
import type { Run } from "./run.ts";
import type { Settings } from "./settings.ts";

export type RunSettings = Pick<Settings, "piles" | "solution" | "algorithm" | "mistake">;

interface Handles {
  run: RunHandle;
  calls: Calls | undefined;
  panels: Panels;
}

/** A run that can give its wasm memory back, and takes it again when next used. */
export class LoadedRun implements Run {
  readonly settings: RunSettings;
  readonly totals: Totals;
  #handles: Handles | null = null;

  constructor({ piles, solution, algorithm, mistake }: RunSettings) {
    this.settings = { piles, solution, algorithm, mistake };
    try {
      this.totals = this.#load().run.totals();
    } catch (error) {
      throw error instanceof StoneGameError && error.code === "limit"
        ? withAnswer(error, this.settings)
        : error;
    }
  }

  get isTable(): boolean {
    return this.settings.solution === "table";
  }

  get calls(): Calls {
    const { calls } = this.#load();
    if (!calls) throw new Error("A table has no tree of calls.");
    return calls;
  }

  /** What the other panels show. */
  get panels(): Panels {
    return this.#load().panels;
  }

  /** The cell of the call at `path` in the cache or, for a base case, its caller's. */
  placeOf(path: string): Place {
    return [...this.panels.cachePlace(path)] as Place;
  }

  step(index: bigint): Step {
    return this.#load().run.step(index);
  }

  /** The step at an address. One that the run lacks is refused if `exact`, or else the nearest. */
  resolve(address: string, exact = false): bigint {
    return this.#load().run.resolve(address, exact);
  }

  /** The step on the same state as step `index` of another run of these piles, or the nearest. */
  nearest(other: LoadedRun, index: bigint): bigint {
    return this.#load().run.nearest(other.#load().run, index);
  }

  release(): void {
    for (const handle of Object.values(this.#handles ?? {})) handle?.free();
    this.#handles = null;
  }

  #load(): Handles {
    if (!this.#handles) {
      const { piles, solution, algorithm, mistake } = this.settings;
      const run = startRun(piles, { solution, algorithm, mistake: mistake ?? undefined });
      this.#handles = { run, calls: run.calls(), panels: run.panels() };
    }
    return this.#handles;
  }
}

/** Where a mistake first shows, and first does harm. They take a scan, so once for each run. */
export const differencesOf = perObject((run: LoadedRun): bigint[] => [...run.panels.differences()]);

export function samePiles(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((pile, i) => pile === b[i]);
}

export function sameRun(a: RunSettings, b: RunSettings): boolean {
  return (
    a.solution === b.solution &&
    a.algorithm === b.algorithm &&
    a.mistake === b.mistake &&
    samePiles(a.piles, b.piles)
  );
}

/** Piles that are too many to explore can still be solved. */
function withAnswer(error: StoneGameError, { piles, mistake }: RunSettings): StoneGameError {
  const { alice, bob } = solve(piles);
  const tree = mistake ? "no tree with the mistake" : "no tree for them";
  const answer = `So there is ${tree}, but with best play Alice gets ${alice} and Bob ${bob}.`;
  return new StoneGameError(error.code, `${error.message} ${answer}`);
}

/** Whether these moves lead to a call. Ask `isTable` first. */
export function hasCall(run: LoadedRun, path: string): boolean {
  return !(attempt(() => run.calls.checkPath(path)) instanceof StoneGameError);
}
