function stoneGameII(piles) {
  const n = piles.length;
  const suffix = Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--)
    suffix[i] = suffix[i + 1] + piles[i];

  // The mover's stones from each state on.
  const dp = piles.map(() => Array(n + 1).fill(0));
  for (let i = n - 1; i >= 0; i--) { //: rows
    for (let M = 1; M <= n; M++) { //: columns
      if (i + 2 * M >= n) { //: base-test
        dp[i][M] = suffix[i]; //: base
        continue;
      }
      let best = 0; //: start
      for (let X = 1; X <= 2 * M; X++) { //: loop
        const rest = dp[i + X][Math.max(M, X)]; //: read
        best = Math.max(best, suffix[i] - rest); //: max
      }
      dp[i][M] = best; //: store
    }
  }
  return dp[0][1]; //: return
}
