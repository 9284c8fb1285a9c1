const MODULUS = 2 ** 31 - 1;

/** A seeded source of numbers between 0 and 1 (Park and Miller's), so that runs are alike. */
export function randomSource() {
  let state = 1140;
  return () => {
    state = (state * 48271) % MODULUS;
    return state / MODULUS;
  };
}

/**
 * Piles of 1 to 10⁴ stones, the sizes that LeetCode allows.
 * @param {number} count
 */
export function randomPiles(count) {
  const random = randomSource();
  return Array.from({ length: count }, () => Math.ceil(random() * 1e4));
}

/**
 * @param {bigint} limit
 * @param {() => number} random
 */
export function randomBelow(limit, random) {
  let value = 0n;
  for (let rest = limit << 16n; rest > 0n; rest >>= 16n) {
    value = (value << 16n) | BigInt(Math.floor(random() * 2 ** 16));
  }
  return value % limit;
}
