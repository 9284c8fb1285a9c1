import { quoted, toIndex, toNumbers } from "./arguments.ts";
import { StoneGameError } from "./errors.ts";
import type { ExploreOptions, Piles, Run, Solution } from "./types.ts";
import { type RunHandle, wasm } from "./wasm.ts";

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

/** A solution's run on up to 1,000 piles, with any step and any call on demand. */
export function explore(piles: Piles, options?: ExploreOptions): Run {
  let handle: RunHandle | null = startRun(piles, options);
  const live = (): RunHandle => {
    if (handle) return handle;
    throw new StoneGameError("freed", "This run has been freed. Call explore again.");
  };
  return {
    totals: handle.totals(),
    step: (index) => live().step(toIndex(index)),
    node: (path) => live().node(toNumbers(path, "path")),
    free() {
      handle?.free();
      handle = null;
    },
  };
}

/** @internal A run in wasm memory. Its owner frees it. */
export function startRun(piles: Piles, options?: ExploreOptions | null): RunHandle {
  if (typeof (options ?? {}) !== "object" || Array.isArray(options)) {
    throw new StoneGameError("option", `The options must be an object, not ${quoted(options)}.`);
  }
  const { solution, algorithm, mistake, ...others } = options ?? {};
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    const message = `There is no option ${quoted(unknown)}. Use solution, algorithm or mistake.`;
    throw new StoneGameError("option", message);
  }
  const name = (value: unknown): string => (typeof value === "string" ? value : quoted(value));
  const names = [
    name(algorithm ?? "memo"),
    mistake == null ? undefined : name(mistake),
    name(solution ?? "minimax"),
  ] as const;
  return new (wasm().RunHandle)(toNumbers(piles, "piles"), piles, ...names);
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
