// Right solutions, each built in another way. The listings add three more.

export const RIGHT = {
  python: {
    "score difference, as a float": `class Solution:
    def stoneGameII(self, piles: List[int]) -> int:
        sums = [0, *accumulate(piles)]
        @lru_cache(None)
        def lead(i, m):
            if i == len(piles):
                return 0
            best = -inf
            for j in range(i + 1, min(i + 2 * m, len(piles)) + 1):
                best = max(best, sums[j] - sums[i] - lead(j, max(m, j - i)))
            return best
        return (sums[-1] + lead(0, 1)) / 2`,
    "changes its input, with 10⁶ as infinity": `class Solution(object):
    def __init__(self):
        self.memo = defaultdict(int)

    def stoneGameII(self, piles):
        for i in xrange(len(piles) - 2, -1, -1):
            piles[i] += piles[i + 1]
        return self.most(piles, 0, 1)

    def most(self, piles, i, m):
        if i + 2 * m >= len(piles):
            return piles[i]
        if not self.memo[i, m]:
            least = 10 ** 6
            for x in xrange(1, 2 * m + 1):
                least = min(least, self.most(piles, i + x, max(m, x)))
            self.memo[i, m] = piles[i] - least
        return self.memo[i, m]`,
  },
  javascript: {
    "score difference, with Lodash": `const stoneGameII = (piles) => {
  const lead = _.memoize((i, m) => {
    const ends = _.range(i + 1, Math.min(i + 2 * m, piles.length) + 1);
    return _.max(ends.map((j) => _.sum(piles.slice(i, j)) - lead(j, Math.max(m, j - i)))) ?? 0;
  }, (i, m) => i * 1000 + m);
  return (_.sum(piles) + lead(0, 1)) / 2;
};`,
    "changes its input, with 10⁶ as infinity": `var stoneGameII = function(piles) {
  n = piles.length;
  for (let i = n - 2; i >= 0; i--) piles[i] += piles[i + 1];
  const memo = {};
  const most = (i, m) => {
    if (i + 2 * m >= n) return piles[i];
    if (memo[[i, m]]) return memo[[i, m]];
    let least = 1e6;
    for (let x = 1; x <= 2 * m; x++) least = Math.min(least, most(i + x, Math.max(m, x)));
    return memo[[i, m]] = piles[i] - least;
  };
  return most(0, 1);
};`,
  },
};

export const GREEDY = {
  python: `def stoneGameII(piles):
    scores, turn, m = [0, 0], 0, 1
    while piles:
        m *= 2
        scores[turn] += sum(piles[:m])
        piles, turn = piles[m:], 1 - turn
    return scores[0]`,
  javascript: `function stoneGameII(piles) {
  let alice = 0;
  for (let x = 2, mine = true; piles.length; x *= 2, mine = !mine)
    for (const pile of piles.splice(0, x)) alice += mine ? pile : 0;
  return alice;
}`,
};
