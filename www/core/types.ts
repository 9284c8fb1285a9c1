// The public types. The compiler checks them against the bindings, in `functions.ts`.

export type Player = "alice" | "bob";
/** Which solution runs: the taught recursion, the one on suffix sums, or its bottom-up table. */
export type Method = "minimax" | "suffix" | "table";
export type Algorithm = "memo" | "brute-force";
/** How a call gets its value: by trying every move, from the cache, or as the base case. */
export type Source = "search" | "cache" | "base";

export type Mistake =
  | "forgot-total"
  | "total-for-bob"
  | "min-starts-at-zero"
  | "bob-maximizes"
  | "range-too-short"
  | "m-equals-x"
  | "key-without-m"
  | "key-without-player"
  | "no-bounds-check"
  | "index-off-by-one";

/** An array or a typed array of whole numbers from 1 to 10⁹. */
export type Piles = ArrayLike<number> | ArrayLike<bigint>;

export interface Solution {
  alice: number;
  bob: number;
  /** The piles taken on each turn of best play. On a tie, a player takes the fewest. */
  moves: number[];
}

export interface ExploreOptions {
  /** `"minimax"` by default. */
  solution?: Method | undefined;
  /** `"memo"` by default. It has no effect on the table. */
  algorithm?: Algorithm | undefined;
  /** Only for `"minimax"`. */
  mistake?: Mistake | undefined;
}

export interface Totals {
  steps: bigint;
  calls: bigint;
  hits: bigint;
  cached: number;
  /** What the root returns; null if the run crashes. */
  value: number | null;
}

/** In a table, `i` and `m` name the cell, `cached` counts the final cells, and there are no calls. */
export interface Step {
  index: bigint;
  kind: "call" | "return" | "update" | "crash";
  /** The moves from the root to the active call. */
  path: number[];
  player: Player;
  i: number;
  m: number;
  /** The move that an update weighs, and otherwise null. */
  x: number | null;
  /** The line of code that runs. */
  line: "enter" | "base" | "hit" | "total" | "max" | "min" | "store" | "return";
  source: Source;
  /** The result on a return, the best so far on an update, and otherwise null. */
  value: number | null;
  /** So far, this step included. So are `hits` and `cached`. */
  calls: bigint;
  hits: bigint;
  cached: number;
  /** The explanation. */
  text: string;
}

export interface CallNode {
  path: number[];
  player: Player;
  i: number;
  m: number;
  source: Source;
  value: number | null;
  /** The X of each child. */
  moves: number[];
  /** In its subtree, itself included. */
  calls: bigint;
  callStep: bigint;
  returnStep: bigint | null;
  /** For a hit, the path of the call that stored the value. */
  origin: number[] | null;
}

export interface Run {
  readonly totals: Totals;
  step(index: bigint | number): Step;
  node(path: readonly number[]): CallNode;
  /** Releases the run's memory now. Optional, but call it in loops; may be repeated. */
  free(): void;
}
