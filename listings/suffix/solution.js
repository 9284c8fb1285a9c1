function stoneGameII(piles) {
  const n = piles.length;
  const suffix = Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--)
    suffix[i] = suffix[i + 1] + piles[i];
  const cache = suffix.map(() => Array(n + 1).fill(0)); //: cache

  // The mover's stones from this state on.
  function dfs(i, M) { //: enter
    if (i + 2 * M >= n) //: base-test
      return suffix[i]; //: base
    if (cache[i][M] > 0) //: lookup
      return cache[i][M]; //: hit
    let best = 0; //: start
    for (let X = 1; X <= 2 * M; X++) { //: loop
      const rest = dfs(i + X, Math.max(M, X)); //: recurse
      best = Math.max(best, suffix[i] - rest); //: max
    }
    cache[i][M] = best; //: store
    return best; //: return
  }

  return dfs(0, 1);
}
