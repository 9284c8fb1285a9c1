from functools import cache


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        suffix = [0] * (n + 1)
        for i in range(n - 1, -1, -1):
            suffix[i] = suffix[i + 1] + piles[i]

        # The mover's stones from this state on.
        @cache
        def dfs(i, M):
            best = 0
            for X in range(1, min(2 * M, n - i) + 1):
                best = max(best, suffix[i] - dfs(i + X, max(M, X)))
            return best

        return dfs(0, 1)
