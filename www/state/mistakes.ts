import type { Mistake } from "../core/types.ts";
import type { Settings } from "./settings.ts";

/** Each classic mistake, in a learner's words. */
export const MISTAKES: Record<Mistake, string> = {
  "forgot-total": "Alice does not add her stones",
  "total-for-bob": "Bob's stones are added too",
  "min-starts-at-zero": "Bob's minimum starts at 0",
  "bob-maximizes": "Bob keeps the maximum too",
  "range-too-short": "X stops at 2M − 1",
  "m-equals-x": "M becomes X, not max(M, X)",
  "key-without-m": "The cache key lacks M",
  "key-without-player": "The cache key lacks the player",
  "no-bounds-check": "The loop runs past the last pile",
  "index-off-by-one": "It reads piles[i + X]",
};

/** Such a mistake does nothing without the cache. */
export function isInKey(mistake: Mistake): boolean {
  return mistake.startsWith("key-");
}

/** Whether the search runs a mistake. One in the key may be chosen, and yet not run. */
export function isWrongCode({ mistake, algorithm }: Settings): boolean {
  return mistake !== null && (algorithm === "memo" || !isInKey(mistake));
}

export const UNUSED_KEY = "Brute force has no cache, so nothing goes wrong.";
