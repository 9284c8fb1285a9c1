function stoneGameII(piles) {
  const n = piles.length;
  const cache = new Map(); //: cache

  // Alice's stones from this state on.
  function dfs(alice, i, M) { //: enter
    if (i === n) return 0; //: base-test base
    const key = [alice, i, M].join(); //: lookup
    if (cache.has(key)) //: lookup
      return cache.get(key); //: hit
    let best = alice ? 0 : Infinity; //: start
    let total = 0; //: start-total
    for (let X = 1; X <= 2 * M; X++) { //: loop
      if (i + X > n) break; //: bounds
      total += piles[i + X - 1]; //: total
      const rest = dfs(!alice, i + X, Math.max(M, X)); //: recurse
      if (alice)
        best = Math.max(best, total + rest); //: max
      else
        best = Math.min(best, rest); //: min
    }
    cache.set(key, best); //: store
    return best; //: return
  }

  return dfs(true, 0, 1);
}
