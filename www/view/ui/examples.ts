/** Enough piles for hits to cut off large subtrees, and few enough to see every call. */
export const EIGHT_PILES = scattered(8, 9);

/** Piles worth trying, by their captions. */
export const EXAMPLES: Record<string, () => number[]> = {
  "Example 1: 2, 7, 9, 4, 4": () => [2, 7, 9, 4, 4],
  "Example 2: 1, 2, 3, 4, 5, 100": () => [1, 2, 3, 4, 5, 100],
  "A surprising answer: 77, 12, 64, …": () => [77, 12, 64, 35, 28, 4, 87, 21, 20],
  "8 piles": () => EIGHT_PILES,
  "12 piles": () => scattered(12, 20),
  "30 piles": () => scattered(30, 50),
  "100 piles": () => scattered(100, 99),
  Random: () => Array.from({ length: 4 + randomBelow(6) }, () => 1 + randomBelow(20)),
};

/** Irregular, but the same every time, so that people can compare notes. */
export function scattered(count: number, mostStones: number): number[] {
  let seed = 1140;
  return Array.from({ length: count }, () => {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % mostStones);
  });
}

function randomBelow(limit: number): number {
  return Math.floor(Math.random() * limit);
}
