function stoneGameII(piles) {
  const n = piles.length;
  const suffix = Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--)
    suffix[i] = suffix[i + 1] + piles[i];

  // The mover's stones from each state on.
  const dp = suffix.map(() => Array(n + 1).fill(0));
  for (let i = n - 1; i >= 0; i--)
    for (let M = 1; M <= n; M++)
      for (let X = 1; X <= 2 * M && i + X <= n; X++)
        dp[i][M] = Math.max(dp[i][M], suffix[i] - dp[i + X][Math.max(M, X)]);
  return dp[0][1];
}
