from math import inf


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        cache = {}  #: cache

        # Alice's stones from this state on.
        def dfs(alice, i, M):  #: enter
            if i == n:  #: base-test
                return 0  #: base
            if (alice, i, M) in cache:  #: lookup
                return cache[alice, i, M]  #: hit
            best = 0 if alice else inf  #: start
            total = 0  #: start-total
            for X in range(1, 2 * M + 1):  #: loop
                if i + X > n:  #: bounds
                    break  #: bounds
                total += piles[i + X - 1]  #: total
                rest = dfs(not alice, i + X, max(M, X))  #: recurse
                if alice:
                    best = max(best, total + rest)  #: max
                else:
                    best = min(best, rest)  #: min
            cache[alice, i, M] = best  #: store
            return best  #: return

        return dfs(True, 0, 1)
