class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        suffix = [0] * (n + 1)
        for i in range(n - 1, -1, -1):
            suffix[i] = suffix[i + 1] + piles[i]
        cache = {}  #: cache

        # The mover's stones from this state on.
        def dfs(i, M):  #: enter
            if i + 2 * M >= n:  #: base-test
                return suffix[i]  #: base
            if (i, M) in cache:  #: lookup
                return cache[i, M]  #: hit
            best = 0  #: start
            for X in range(1, 2 * M + 1):  #: loop
                rest = dfs(i + X, max(M, X))  #: recurse
                best = max(best, suffix[i] - rest)  #: max
            cache[i, M] = best  #: store
            return best  #: return

        return dfs(0, 1)
