#include <algorithm>
#include <vector>
using namespace std;

class Solution {
  int n;
  vector<int> suffix;
  vector<vector<int>> cache; //: cache

  // The mover's stones from this state on.
  int dfs(int i, int M) { //: enter
    if (i + 2 * M >= n) //: base-test
      return suffix[i]; //: base
    if (cache[i][M] > 0) //: lookup
      return cache[i][M]; //: hit
    int best = 0; //: start
    for (int X = 1; X <= 2 * M; X++) { //: loop
      int rest = dfs(i + X, max(M, X)); //: recurse
      best = max(best, suffix[i] - rest); //: max
    }
    cache[i][M] = best; //: store
    return best; //: return
  }

public:
  int stoneGameII(vector<int>& piles) {
    n = piles.size();
    suffix.assign(n + 1, 0);
    for (int i = n - 1; i >= 0; i--)
      suffix[i] = suffix[i + 1] + piles[i];
    cache.assign(n + 1, vector<int>(n + 1)); //: cache
    return dfs(0, 1);
  }
};
