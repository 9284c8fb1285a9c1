// The questions that build the listing, a few lines at a time.

import type { LineTag } from "../../../core/code/listing.ts";
import type { Mistake } from "../../../core/types.ts";

/** Its label, its reason and, if the core can run it, the mistake that it is. */
type Option = [label: string, why: string, mistake?: Mistake];

interface Stage {
  /** The lines that the right answer adds. */
  tags: LineTag[];
  prompt: string;
  options: Option[];
  /** The place of the right option. */
  right: number;
}

export const STAGES: Stage[] = [
  {
    tags: ["base-test", "base"],
    prompt: "The base case: at i = n, no piles are left. What does dfs return?",
    options: [
      ["0", "Alice can get no more stones."],
      ["Alice's score", "It counts only from i on. Its callers add what she took before."],
    ],
    right: 0,
  },
  {
    tags: ["loop"],
    prompt: "The loop tries each move, from X = 1. What is the last X?",
    options: [
      ["2M − 1", "Taking exactly 2M piles is legal too.", "range-too-short"],
      ["2M", "The rule 1 ≤ X ≤ 2M includes both ends."],
    ],
    right: 1,
  },
  {
    tags: ["start-total", "total"],
    prompt: "The running total holds the X piles taken. Which pile does each round add to it?",
    options: [
      ["piles[i + X − 1]", "One addition a round keeps the sum up to date."],
      ["piles[i + X]", "At X = 1 that skips piles[i].", "index-off-by-one"],
    ],
    right: 0,
  },
  {
    tags: ["bounds"],
    prompt: "Fewer than 2M piles may be left. When must the loop stop early?",
    options: [
      ["Never", "X would run past the last pile.", "no-bounds-check"],
      ["i + X ≥ n", "At i + X = n the move takes the last pile, which is legal."],
      ["i + X > n", "The check comes before the pile is read."],
    ],
    right: 2,
  },
  {
    tags: ["recurse", "max", "min"],
    prompt: "The other player moves next, from i + X. With which M?",
    options: [
      ["X", "That would let M shrink.", "m-equals-x"],
      ["max(M, X)", "Alice then keeps the largest total + rest, and Bob the smallest rest."],
    ],
    right: 1,
  },
  {
    tags: ["start", "return"],
    prompt: "Alice's best starts at 0, which any move beats. Where does Bob's start?",
    options: [
      ["0", "Nothing is below 0, so his minimum would stay there.", "min-starts-at-zero"],
      ["Infinity", "His first move replaces it, and he always has one. The code is complete."],
    ],
    right: 1,
  },
];
