class Solution {
  public int stoneGameII(int[] piles) {
    int n = piles.length;
    int[] suffix = new int[n + 1];
    for (int i = n - 1; i >= 0; i--)
      suffix[i] = suffix[i + 1] + piles[i];

    // The mover's stones from each state on.
    int[][] dp = new int[n + 1][n + 1];
    for (int i = n - 1; i >= 0; i--)
      for (int M = 1; M <= n; M++)
        for (int X = 1; X <= 2 * M && i + X <= n; X++)
          dp[i][M] = Math.max(dp[i][M], suffix[i] - dp[i + X][Math.max(M, X)]);
    return dp[0][1];
  }
}
