/**
 * The states of the taught solution by plain recursion, in the order in which they are stored.
 * `step` is the index of the return that stores one, and `path` leads to that call.
 */
export function statesOf(piles) {
  const cache = new Map();
  let steps = 0;
  const dfs = (alice, i, m, path) => {
    const key = `${alice} ${i} ${m}`;
    steps++;
    if (i < piles.length && !cache.has(key)) {
      const worths = [];
      for (let x = 1, total = 0; x <= 2 * m && i + x <= piles.length; x++) {
        total += alice ? piles[i + x - 1] : 0;
        worths.push(total + dfs(!alice, i + x, Math.max(m, x), [...path, x]));
        steps++;
      }
      const value = alice ? Math.max(...worths) : Math.min(...worths);
      cache.set(key, { player: alice ? "Alice" : "Bob", i, m, value, path, step: steps });
    }
    steps++;
    return cache.get(key)?.value ?? 0;
  };
  dfs(true, 0, 1, []);
  return [...cache.values()];
}
