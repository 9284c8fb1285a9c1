#include <algorithm>
#include <climits>
#include <map> //: cache
#include <vector>
using namespace std;

class Solution {
  vector<int> piles;
  int n;
  map<vector<int>, int> cache; //: cache

  // Alice's stones from this state on.
  int dfs(bool alice, int i, int M) { //: enter
    if (i == n) return 0; //: base-test base
    vector<int> key{alice, i, M}; //: lookup
    if (cache.count(key)) //: lookup
      return cache[key]; //: hit
    int best = alice ? 0 : INT_MAX; //: start
    int total = 0; //: start-total
    for (int X = 1; X <= 2 * M; X++) { //: loop
      if (i + X > n) break; //: bounds
      total += piles[i + X - 1]; //: total
      int rest = dfs(!alice, i + X, max(M, X)); //: recurse
      if (alice)
        best = max(best, total + rest); //: max
      else
        best = min(best, rest); //: min
    }
    cache[key] = best; //: store
    return best; //: return
  }

public:
  int stoneGameII(vector<int>& piles) {
    this->piles = piles;
    n = piles.size();
    cache.clear(); //: cache
    return dfs(true, 0, 1);
  }
};
