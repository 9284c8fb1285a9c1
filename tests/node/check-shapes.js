// Right solutions of many shapes, each with the reading that it should get, and slips in it.
// A slip is the text to replace, its replacement, the cause and any classic mistake. A null cause
// means that the first wrong value is marked without a reason. "unread" means that nothing is
// marked: such slips leave no finite value, or only sums of all piles, which fit several readings.

const python = (body) => `class Solution:
    def stoneGameII(self, piles):
        n = len(piles)
        suffix = [sum(piles[i:]) for i in range(n + 1)]
${body.replace(/^\n/, "").replace(/^/gm, "        ")}`;

const javascript = (body) => `function stoneGameII(piles) {
  const n = piles.length;
  const suffix = Array(n + 1).fill(0);
  for (let i = n - 1; i >= 0; i--) suffix[i] = suffix[i + 1] + piles[i];
${body.replace(/^\n/, "").replace(/^/gm, "  ")}
}`;

export const SHAPES = [
  {
    name: "a method on self, with M first and an array for a cache",
    language: "python",
    reading: /`best\(piles, m, start\)` returns the mover’s stones from pile `start` on/,
    code: `class Solution:
    def stoneGameII(self, piles):
        n = len(piles)
        self.memo = [[-1] * (2 * n + 1) for _ in range(n + 1)]
        self.sums = [sum(piles[i:]) for i in range(n + 1)]
        return self.best(piles, 1, 0)

    def best(self, piles, m, start):
        if start + 2 * m >= len(piles):
            return self.sums[start]
        if self.memo[start][m] != -1:
            return self.memo[start][m]
        least = inf
        for x in range(1, 2 * m + 1):
            least = min(least, self.best(piles, max(m, x), start + x))
        self.memo[start][m] = self.sums[start] - least
        return self.memo[start][m]`,
    slips: [
      ["max(m, x)", "x", "wrong-move", "m-equals-x"],
      ["max(m, x)", "m + x", "wrong-move"],
      ["range(1, 2 * m + 1)", "range(1, m + 1)", "missing-move"],
      ["range(1, 2 * m + 1)", "range(2, 2 * m + 1)", "missing-move"],
      ["least = inf", "least = 0", "unread"],
      ["start + x))", "start + 1))", "wrong-move"],
      ["[sum(piles[i:]) for", "[sum(piles[i:i + 1]) for", "base-case"],
      ["- least", "+ least", "wrong-combination"],
      [/\[start\]\[m\]/g, "[start][0]", "wrong-hit"],
      [
        "[[-1] * (2 * n + 1) for _ in range(n + 1)]",
        "[[-1] * (2 * n + 1)] * (n + 1)",
        "shared-rows",
      ],
      ["return self.sums[start]", "return piles[start]", "base-case"],
      ["(piles, 1, 0)", "(piles, 1, min(1, n - 1))", "wrong-start"],
      [
        "return self.best(piles, 1, 0)",
        "return sum(piles) - self.best(piles, 1, 0)",
        "wrong-start",
        "bob-score",
      ],
    ],
  },
  {
    name: "a score difference, with lru_cache and default arguments",
    language: "python",
    reading: /`lead\(i, m\)` returns the mover’s lead/,
    code: python(`
@lru_cache(None)
def lead(i=0, m=1):
    if i >= n:
        return 0
    return max(sum(piles[i:i + x]) - lead(i + x, m=max(m, x)) for x in range(1, 2 * m + 1))
return (suffix[0] + lead()) // 2`),
    slips: [
      ["(suffix[0] + lead()) // 2", "lead()", "wrong-start", "score-difference"],
      ["suffix[0] + lead()", "suffix[0] - lead()", "wrong-start", "bob-score"],
      ["- lead(i + x", "+ lead(i + x", "unread"],
      ["return max(sum", "return min(sum", "wrong-combination"],
      ["2 * m + 1", "2 * m", "missing-move", "range-too-short"],
      ["2 * m + 1", "2 * m + 2", "wrong-move"],
      ["m=max(m, x)", "m=m", "wrong-move"],
      ["i >= n", "i >= n - 1", "base-case"],
    ],
  },
  {
    name: "pairs",
    language: "python",
    reading: /returns the mover’s stones and the opponent’s/,
    code: python(`
memo = {}
def play(i, m):
    if i == n:
        return 0, 0
    found = memo.get(f"{i},{m}")
    if found:
        return found
    best = (-1, 0)
    for x in range(1, min(2 * m, n - i) + 1):
        theirs, mine = play(i + x, max(m, x))
        best = max(best, (mine + sum(piles[i:i + x]), theirs))
    memo[f"{i},{m}"] = best
    return best
return play(0, 1)[0]`),
    slips: [
      ["play(0, 1)[0]", "play(0, 1)[1]", "wrong-start", "bob-score"],
      ["theirs, mine =", "mine, theirs =", "wrong-combination"],
      [/\{i\},\{m\}/g, "{i}", "wrong-hit"],
      ["min(2 * m, n - i) + 1", "min(2 * m - 1, n - i) + 1", "missing-move", "range-too-short"],
    ],
  },
  {
    name: "slices, and 2M as the argument",
    language: "python",
    reading: /when the piles `rest` are left\. `most` is 2M/,
    code: python(`
@cache
def take(rest, most):
    if len(rest) <= most:
        return sum(rest)
    return sum(rest) - min(take(rest[x:], max(most, 2 * x)) for x in range(1, most + 1))
return take(tuple(piles), 2)`),
    slips: [
      ["max(most, 2 * x)", "2 * x", "wrong-move", "m-equals-x"],
      ["max(most, 2 * x)", "max(most, x)", "wrong-move"],
      ["range(1, most + 1)", "range(1, most)", "missing-move"],
      ["- min(", "- max(", "wrong-combination"],
      ["tuple(piles), 2", "tuple(piles), 4", "wrong-start"],
      ["rest[x:]", "rest[:x]", "unread"],
      ["rest[x:]", "rest[x:-1]", "unread"],
    ],
  },
  {
    name: "the turn as a number, last, and the piles left",
    language: "python",
    reading: /returns Alice’s stones when `left` piles are left\. Alice moves when `turn` is `0`/,
    code: python(`
memo = {}
def go(left, M, turn):
    if left == 0:
        return 0
    key = (left, M, turn)
    if key not in memo:
        options = []
        for x in range(1, min(2 * M, left) + 1):
            gain = sum(piles[n - left:n - left + x]) if turn == 0 else 0
            options.append(gain + go(left - x, max(M, x), 1 - turn))
        memo[key] = max(options) if turn == 0 else min(options)
    return memo[key]
return go(n, 1, 0)`),
    slips: [
      ["(left, M, turn)\n", "(left, M)\n", "wrong-hit", "key-without-player"],
      ["(left, M, turn)\n", "(left, turn)\n", "wrong-hit", "key-without-m"],
      ["else min(options)", "else max(options)", "wrong-combination", "bob-maximizes"],
      [" if turn == 0 else 0", "", "wrong-combination", "total-for-bob"],
      ["max(options) if", "0 if", "wrong-combination"],
      ["gain + go", "go", "wrong-combination", "forgot-total"],
      ["max(M, x)", "x", "wrong-move", "m-equals-x"],
      ["min(2 * M, left)", "min(2 * M - 1, left)", "missing-move", "range-too-short"],
      ["1 - turn", "turn", "unread"],
      ["go(n, 1, 0)", "go(n, 1, 1)", "wrong-start", "bob-score"],
    ],
  },
  {
    name: "a flag first, and numbers for infinity",
    language: "python",
    reading: /returns Alice’s stones from pile `i` on\. Alice moves when `bob` is `0`/,
    code: python(`
@cache
def f(bob, i, m):
    if i == n:
        return 0
    best = 1000000 if bob else -1
    for x in range(1, min(2 * m, n - i) + 1):
        rest = f(1 - bob, i + x, max(m, x))
        best = min(best, rest) if bob else max(best, suffix[i] - suffix[i + x] + rest)
    return best
return f(0, 0, 1)`),
    slips: [
      ["n - i) + 1", "n - i)", "missing-move"],
      ["1000000", "10000", "wrong-combination"],
    ],
  },
  {
    name: "a function for each player",
    language: "python",
    reading: /`alice\(i, m\)` returns Alice’s stones/,
    code: python(`
@cache
def alice(i, m):
    if i >= n:
        return 0
    return max(sum(piles[i:i + x]) + bob(i + x, max(m, x)) for x in range(1, 2 * m + 1))
@cache
def bob(i, m):
    if i >= n:
        return 0
    return min(alice(i + x, max(m, x)) for x in range(1, 2 * m + 1))
return alice(0, 1)`),
    slips: [
      ["return min(", "return max(", "wrong-combination", "bob-maximizes"],
      ["alice(i + x, max(m, x))", "alice(i + x, m)", "wrong-move"],
    ],
  },
  {
    name: "two moves a call",
    language: "python",
    reading: /Each call makes her move and Bob’s reply/,
    code: python(`
@cache
def f(i, m):
    if i + 2 * m >= n:
        return suffix[min(i, n)]
    best = 0
    for x in range(1, 2 * m + 1):
        k = max(m, x)
        worst = min(f(i + x + y, max(k, y)) for y in range(1, 2 * k + 1))
        best = max(best, sum(piles[i:i + x]) + worst)
    return best
return f(0, 1)`),
    slips: [["worst = min(", "worst = max(", null]],
  },
  {
    name: "a caller that tests the cache",
    language: "python",
    reading: /the mover’s stones/,
    code: python(`
memo = {}
def f(i, m):
    if i == n:
        return 0
    best = 0
    for x in range(1, min(2 * m, n - i) + 1):
        key = (i + x, max(m, x))
        if key not in memo:
            memo[key] = f(i + x, max(m, x))
        best = max(best, suffix[i] - memo[key])
    return best
return f(0, 1)`),
    slips: [
      ["key = (i + x, max(m, x))", "key = i + x", null],
      ["best = max(best, suffix", "best = max(0, suffix", "wrong-combination", "greedy"],
    ],
  },
  {
    name: "a solution that calls itself",
    language: "python",
    reading: /`stoneGameII\(piles, m\)` returns the mover’s stones/,
    code: `class Solution:
    seen = {}
    def stoneGameII(self, piles, m=1):
        if len(piles) <= 2 * m:
            return sum(piles)
        key = (m, *piles)
        if key not in self.seen:
            rests = [self.stoneGameII(piles[x:], max(m, x)) for x in range(1, 2 * m + 1)]
            self.seen[key] = sum(piles) - min(rests)
        return self.seen[key]`,
    slips: [["max(m, x)", "m", "wrong-move"]],
  },
  {
    name: "a running score, which no reading covers",
    language: "python",
    reading: null,
    code: python(`
if n > 14:
    @cache
    def quick(i, m):
        return suffix[i] - (0 if i + 2 * m >= n else min(quick(i + x, max(m, x)) for x in range(1, 2 * m + 1)))
    return quick(0, 1)
def search(i, m, is_alice, score):
    if i == n:
        return score
    moves = range(1, min(2 * m, n - i) + 1)
    if is_alice:
        return max(search(i + x, max(m, x), False, score + sum(piles[i:i + x])) for x in moves)
    return min(search(i + x, max(m, x), True, score) for x in moves)
return search(0, 1, True, 0)`),
    slips: [["False, score + sum(piles[i:i + x])", "False, score + piles[i]", "unread"]],
  },
  {
    name: "a transposed table",
    language: "python",
    reading: /`best\[m\]\[i\]` holds the mover’s stones from pile `i` on/,
    code: python(`
best = [[0] * (n + 1) for _ in range(n + 1)]
for i in reversed(range(n)):
    for m in range(1, n + 1):
        if i + 2 * m >= n:
            best[m][i] = suffix[i]
        else:
            best[m][i] = suffix[i] - min(best[max(m, x)][i + x] for x in range(1, 2 * m + 1))
return best[1][0]`),
    slips: [
      ["reversed(range(n))", "range(n)", "unfilled-cell"],
      ["best[1][0]", "best[0][1]", "wrong-start"],
      ["[[0] * (n + 1) for _ in range(n + 1)]", "[[0] * (n + 1)] * (n + 1)", "shared-rows"],
      ["max(m, x)", "m", "wrong-move"],
      ["2 * m + 1", "2 * m", "missing-move"],
      ["- min(", "- max(", "wrong-combination"],
      ["2 * m >= n", "2 * m + 1 >= n", "base-case"],
      ["range(1, n + 1)", "range(1, 2)", "unfilled-cell"],
    ],
  },
  {
    name: "a dictionary of leads for a table",
    language: "python",
    reading: /`dp\[i, m\]` holds the mover’s lead/,
    code: python(`
dp = defaultdict(int)
for i in range(n - 1, -1, -1):
    for m in range(1, i + 2):
        dp[i, m] = max(suffix[i] - suffix[i + x] - dp[i + x, max(m, x)] for x in range(1, min(2 * m, n - i) + 1))
return (suffix[0] + dp[0, 1]) // 2`),
    slips: [
      ["(suffix[0] + dp[0, 1]) // 2", "dp[0, 1]", "wrong-start", "score-difference"],
      ["range(n - 1, -1, -1)", "range(n)", "unfilled-cell"],
      ["max(m, x)", "x", "wrong-move", "m-equals-x"],
    ],
  },
  {
    name: "a table with a last column for taking all",
    language: "python",
    reading: /holds the mover’s stones/,
    code: python(`
dp = [[0] * (n + 1) for _ in range(n + 1)]
for i in range(n + 1):
    dp[i][n] = suffix[i]
for i in range(n - 1, -1, -1):
    for most in range(n - 1, 0, -1):
        for x in range(1, min(2 * most, n - i) + 1):
            dp[i][most] = max(dp[i][most], suffix[i] - dp[i + x][max(most, x)])
return dp[0][1]`),
    slips: [
      ["dp[i][n] = suffix[i]", "pass", "unfilled-cell"],
      ["min(2 * most, n - i) + 1", "min(2 * most, n - i)", "missing-move"],
      ["suffix[i] - dp", "suffix[i] + dp", "wrong-combination"],
    ],
  },
  {
    name: "Lodash's memoize",
    language: "javascript",
    reading: /`f\(i, m\)` returns the mover’s stones/,
    code: javascript(`
const f = _.memoize((i, m) =>
  i + 2 * m >= n ? suffix[i] : suffix[i] - _.min(_.range(1, 2 * m + 1).map((x) => f(i + x, Math.max(m, x)))),
  (i, m) => i * 1000 + m);
return f(0, 1);`),
    slips: [
      ["(i, m) => i * 1000 + m", "", "wrong-hit"],
      ["_.min(", "_.max(", "wrong-combination"],
    ],
  },
  {
    name: "a typed class with a flag, and a cache of three indices",
    language: "typescript",
    reading: /returns Alice’s lead/,
    code: `class Solution {
  private memo: (number | undefined)[][][] = [];

  stoneGameII(piles: number[]): number {
    this.memo = [0, 1].map(() => piles.map(() => []));
    return (piles.reduce((a, b) => a + b) + this.lead(piles, true, 0, 1)) / 2;
  }

  private lead(piles: number[], alice: boolean, i: number, m: number): number {
    if (i >= piles.length) return 0;
    const row = this.memo[+alice][i];
    if (row[m] !== undefined) return row[m]!;
    let [best, taken] = [alice ? -Infinity : Infinity, 0];
    for (let x = 1; x <= 2 * m && i + x <= piles.length; x++) {
      taken += piles[i + x - 1];
      const rest = this.lead(piles, !alice, i + x, Math.max(m, x));
      best = alice ? Math.max(best, rest + taken) : Math.min(best, rest - taken);
    }
    return (row[m] = best);
  }
}`,
    slips: [
      ["this.memo[+alice]", "this.memo[0]", "wrong-hit", "key-without-player"],
      ["rest - taken", "rest + taken", "wrong-combination", "total-for-bob"],
      ["alice ? -Infinity : Infinity", "0", "wrong-combination"],
      ["i + x <= piles.length", "i + x < piles.length", "unread"],
      ["return 0;", "return;", "unread"],
      [" && i + x <= piles.length", "", "unread", "no-bounds-check"],
    ],
  },
  {
    name: "a wrapper that tests the cache, and a loop that runs downward",
    language: "javascript",
    reading: /the mover’s stones/,
    code: javascript(`
const memo = {};
function cached(i, m) {
  return (memo[[i, m]] ??= compute(i, m));
}
function compute(i, m) {
  let best = 0;
  for (let x = Math.min(2 * m, n - i); x >= 1; x--) {
    best = Math.max(best, suffix[i] - cached(i + x, Math.max(m, x)));
  }
  return best;
}
return cached(0, 1);`),
    slips: [
      ["[[i, m]]", "[i]", "wrong-hit"],
      ["x >= 1", "x > 1", "base-case"],
    ],
  },
  {
    name: "a first move that the solution makes itself",
    language: "javascript",
    reading: /the mover’s stones/,
    code: javascript(`
const memo = new Map();
const f = (i, m) => {
  if (i + 2 * m >= n) return suffix[i] ?? 0;
  const key = i * 1000 + m;
  if (!memo.has(key)) {
    let least = Infinity;
    for (let x = 1; x <= 2 * m; x++) least = Math.min(least, f(i + x, Math.max(m, x)));
    memo.set(key, suffix[i] - least);
  }
  return memo.get(key);
};
return suffix[0] - Math.min(f(1, 1), f(2, 2));`),
    slips: [
      ["suffix[0] - Math.min", "suffix[0] - Math.max", "wrong-start"],
      ["suffix[i] - least", "Math.max(0, piles[i] - least)", "wrong-combination"],
      ["x <= 2 * m", "x < 2 * m", "missing-move"],
    ],
  },
  {
    name: "a table with the turn as a third index, filled with a starting value",
    language: "javascript",
    reading: /holds Alice’s stones/,
    code: javascript(`
const dp = [];
for (let i = 0; i <= n; i++) {
  dp[i] = [];
  for (let m = 0; m <= n; m++) {
    dp[i][m] = new Int32Array(2);
    for (let p = 0; p < 2; p++) dp[i][m][p] = 0;
  }
}
for (let i = n - 1; i >= 0; i--)
  for (let m = 1; m <= n; m++)
    for (let p = 0; p < 2; p++) {
      let best = p ? Infinity : 0;
      for (let x = 1; x <= 2 * m && i + x <= n; x++) {
        const rest = dp[i + x][Math.max(m, x)][1 - p];
        best = p ? Math.min(best, rest) : Math.max(best, suffix[i] - suffix[i + x] + rest);
      }
      dp[i][m][p] = best;
    }
return dp[0][1][0];`),
    slips: [
      ["i >= 0; i--)\n    for", "i > 0; i--)\n    for", "unfilled-cell"],
      ["p ? Infinity : 0", "0", "wrong-combination", "min-starts-at-zero"],
      ["dp[0][1][0]", "dp[0][1][1]", "wrong-start", "bob-score"],
    ],
  },
  {
    name: "a table by the piles left, with columns from M = 1",
    language: "javascript",
    reading: /when `left` piles are left\. `k` is M − 1/,
    code: javascript(`
const dp = Array.from({ length: n + 1 }, () => Array(n).fill(0));
for (let left = 1; left <= n; left++)
  for (let k = 0; k < n; k++)
    for (let x = 1; x <= Math.min(2 * k + 2, left); x++)
      dp[left][k] = Math.max(dp[left][k], suffix[n - left] - dp[left - x][Math.max(k, x - 1)]);
return dp[n][0];`),
    slips: [
      ["2 * k + 2", "2 * k + 1", "missing-move", "range-too-short"],
      ["left <= n", "left < n", "unfilled-cell"],
    ],
  },
];
