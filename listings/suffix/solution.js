function stoneGameII(piles) {
  const n = piles.length;
  const suffix = Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--)
    suffix[i] = suffix[i + 1] + piles[i];
  const cache = suffix.map(() => Array(n + 1).fill(0));

  // The mover's stones from this state on.
  function dfs(i, M) {
    if (cache[i][M] > 0) return cache[i][M];
    let best = 0;
    for (let X = 1; X <= 2 * M && i + X <= n; X++)
      best = Math.max(best, suffix[i] - dfs(i + X, Math.max(M, X)));
    cache[i][M] = best;
    return best;
  }

  return dfs(0, 1);
}
