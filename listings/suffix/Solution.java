class Solution {
  int n;
  int[] suffix;
  int[][] cache;

  public int stoneGameII(int[] piles) {
    n = piles.length;
    suffix = new int[n + 1];
    for (int i = n - 1; i >= 0; i--)
      suffix[i] = suffix[i + 1] + piles[i];
    cache = new int[n + 1][n + 1];
    return dfs(0, 1);
  }

  // The mover's stones from this state on.
  int dfs(int i, int M) {
    if (cache[i][M] > 0) return cache[i][M];
    int best = 0;
    for (int X = 1; X <= 2 * M && i + X <= n; X++)
      best = Math.max(best, suffix[i] - dfs(i + X, Math.max(M, X)));
    cache[i][M] = best;
    return best;
  }
}
