#include <algorithm>
#include <vector>
using namespace std;

class Solution {
  int n;
  vector<int> suffix;
  vector<vector<int>> cache;

  // The mover's stones from this state on.
  int dfs(int i, int M) {
    if (cache[i][M] > 0) return cache[i][M];
    int best = 0;
    for (int X = 1; X <= 2 * M && i + X <= n; X++)
      best = max(best, suffix[i] - dfs(i + X, max(M, X)));
    cache[i][M] = best;
    return best;
  }

public:
  int stoneGameII(vector<int>& piles) {
    n = piles.size();
    suffix.assign(n + 1, 0);
    for (int i = n - 1; i >= 0; i--)
      suffix[i] = suffix[i + 1] + piles[i];
    cache.assign(n + 1, vector<int>(n + 1));
    return dfs(0, 1);
  }
};
