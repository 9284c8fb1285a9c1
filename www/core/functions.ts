import { quoted, toIndex, toNumbers } from "./arguments.ts";
import { StoneGameError } from "./errors.ts";
import type { ExploreOptions, Piles, Run, Solution } from "./types.ts";
import { type Engine, wasm } from "./wasm.ts";

/** Reads piles as people type or paste them: `2,7,9`, `piles = [2, 7, 9]`, a spreadsheet column. */
export function parsePiles(text: string): number[] {
  if (typeof text !== "string") {
    throw new StoneGameError("syntax", `parsePiles reads text, not ${quoted(text)}.`);
  }
  wasm().checkTextLength(text.length);
  return Array.from(wasm().parsePiles(text));
}

/** Both scores and the moves of best play, for up to 10,000 piles. */
export function solve(piles: Piles): Solution {
  return wasm().solve(toNumbers(piles, "piles"), piles);
}

/** The search of up to 1,000 piles, with any step and any call on demand. */
export function explore(piles: Piles, options?: ExploreOptions): Run {
  let engine: Engine | null = startEngine(piles, options);
  const live = (): Engine => {
    if (engine) return engine;
    throw new StoneGameError("freed", "This run has been freed. Call explore again.");
  };
  return {
    totals: engine.totals(),
    step: (index) => live().step(toIndex(index)),
    node: (path) => live().node(toNumbers(path, "path")),
    free() {
      engine?.free();
      engine = null;
    },
  };
}

/** @internal A run with the views that the element draws. Its owner frees it. */
export function startEngine(piles: Piles, options?: ExploreOptions | null): Engine {
  if (typeof (options ?? {}) !== "object" || Array.isArray(options)) {
    throw new StoneGameError("option", `The options must be an object, not ${quoted(options)}.`);
  }
  const { algorithm, mistake, ...others } = options ?? {};
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    const message = `There is no option ${quoted(unknown)}. Use algorithm or mistake.`;
    throw new StoneGameError("option", message);
  }
  const name = (value: unknown): string => (typeof value === "string" ? value : quoted(value));
  const slip = mistake == null ? undefined : name(mistake);
  return new (wasm().Engine)(toNumbers(piles, "piles"), piles, name(algorithm ?? "memo"), slip);
}

/** @internal A copy of legal piles, from text or a list. */
export function toPiles(piles: unknown): number[] {
  if (typeof piles === "string") return parsePiles(piles);
  const numbers = toNumbers(piles, "piles");
  wasm().checkPiles(numbers, piles as Piles);
  return Array.from(numbers);
}

/** @internal The range of the text that a refusal by `parsePiles` is about. */
export function spanOf(error: Error): [start: number, end: number] | undefined {
  return (error as { span?: [number, number] }).span;
}

/** @internal Refuses text that is not a step's address in any run. */
export function checkedAddress(address: string): string {
  const smallest = startEngine([1]);
  try {
    smallest.resolve(address, false);
    return address;
  } finally {
    smallest.free();
  }
}
