import java.util.*;

class Solution {
  int[] piles;
  int n;
  Map<List<?>, Integer> cache; //: cache

  public int stoneGameII(int[] piles) {
    this.piles = piles;
    n = piles.length;
    cache = new HashMap<>(); //: cache
    return dfs(true, 0, 1);
  }

  // Alice's stones from this state on.
  int dfs(boolean alice, int i, int M) { //: enter
    if (i == n) return 0; //: base-test base
    var key = List.of(alice, i, M); //: lookup
    if (cache.containsKey(key)) //: lookup
      return cache.get(key); //: hit
    int best = alice ? 0 : Integer.MAX_VALUE; //: start
    int total = 0; //: start-total
    for (int X = 1; X <= 2 * M; X++) { //: loop
      if (i + X > n) break; //: bounds
      total += piles[i + X - 1]; //: total
      int rest = dfs(!alice, i + X, Math.max(M, X)); //: recurse
      if (alice)
        best = Math.max(best, total + rest); //: max
      else
        best = Math.min(best, rest); //: min
    }
    cache.put(key, best); //: store
    return best; //: return
  }
}
