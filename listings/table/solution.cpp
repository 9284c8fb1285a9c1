#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
  int stoneGameII(vector<int>& piles) {
    int n = piles.size();
    vector<int> suffix(n + 1);
    for (int i = n - 1; i >= 0; i--)
      suffix[i] = suffix[i + 1] + piles[i];

    // The mover's stones from each state on.
    vector<vector<int>> dp(n, vector<int>(n + 1));
    for (int i = n - 1; i >= 0; i--) { //: rows
      for (int M = 1; M <= n; M++) { //: columns
        if (i + 2 * M >= n) { //: base-test
          dp[i][M] = suffix[i]; //: base
          continue;
        }
        int best = 0; //: start
        for (int X = 1; X <= 2 * M; X++) { //: loop
          int rest = dp[i + X][max(M, X)]; //: read
          best = max(best, suffix[i] - rest); //: max
        }
        dp[i][M] = best; //: store
      }
    }
    return dp[0][1]; //: return
  }
};
