class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        suffix = [0] * (n + 1)
        for i in range(n - 1, -1, -1):
            suffix[i] = suffix[i + 1] + piles[i]

        # The mover's stones from each state on.
        dp = [[0] * (n + 1) for _ in range(n)]
        for i in range(n - 1, -1, -1):  #: rows
            for M in range(1, n + 1):  #: columns
                if i + 2 * M >= n:  #: base-test
                    dp[i][M] = suffix[i]  #: base
                    continue
                best = 0  #: start
                for X in range(1, 2 * M + 1):  #: loop
                    rest = dp[i + X][max(M, X)]  #: read
                    best = max(best, suffix[i] - rest)  #: max
                dp[i][M] = best  #: store
        return dp[0][1]  #: return
