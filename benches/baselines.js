// The solutions that people write, in JavaScript. Each returns Alice's stones.

/**
 * Suffix sums and a flat table, bottom-up: O(n³).
 * @param {number[]} piles
 * @param {boolean} [pruned] whether to skip each M that is too large to have been reached
 */
export function flatTable(piles, pruned = false) {
  const n = piles.length;
  const width = n + 1;
  const table = new Int32Array(width * width);
  let left = 0;
  for (let i = n - 1; i >= 0; i--) {
    left += piles[i];
    const largestM = pruned ? (i >> 1) + 1 : n;
    for (let m = 1; m <= largestM; m++) {
      let least = 0;
      if (i + 2 * m < n) {
        least = left;
        for (let x = 1; x <= 2 * m; x++) {
          least = Math.min(least, table[(i + x) * width + Math.max(m, x)]);
        }
      }
      table[i * width + m] = left - least;
    }
  }
  return table[1];
}

/**
 * The search that the page teaches: minimax over (player, i, M), with a `Map` as its cache.
 * @param {number[]} piles
 */
export function taught(piles) {
  const n = piles.length;
  const cache = new Map();
  /** @type {(alice: boolean, i: number, m: number) => number} */
  function search(alice, i, m) {
    if (i === n) return 0;
    const key = (i * (n + 1) + m) * 2 + Number(alice);
    const known = cache.get(key);
    if (known !== undefined) return known;
    let best = alice ? 0 : Infinity;
    let taken = 0;
    for (let x = 1; x <= 2 * m && i + x <= n; x++) {
      taken += piles[i + x - 1];
      const later = search(!alice, i + x, Math.max(m, x));
      best = alice ? Math.max(best, taken + later) : Math.min(best, later);
    }
    cache.set(key, best);
    return best;
  }
  return search(true, 0, 1);
}
