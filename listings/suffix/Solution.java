class Solution {
  int n;
  int[] suffix;
  int[][] cache; //: cache

  public int stoneGameII(int[] piles) {
    n = piles.length;
    suffix = new int[n + 1];
    for (int i = n - 1; i >= 0; i--)
      suffix[i] = suffix[i + 1] + piles[i];
    cache = new int[n + 1][n + 1]; //: cache
    return dfs(0, 1);
  }

  // The mover's stones from this state on.
  int dfs(int i, int M) { //: enter
    if (i + 2 * M >= n) //: base-test
      return suffix[i]; //: base
    if (cache[i][M] > 0) //: lookup
      return cache[i][M]; //: hit
    int best = 0; //: start
    for (int X = 1; X <= 2 * M; X++) { //: loop
      int rest = dfs(i + X, Math.max(M, X)); //: recurse
      best = Math.max(best, suffix[i] - rest); //: max
    }
    cache[i][M] = best; //: store
    return best; //: return
  }
}
