// The built wasm runs the solver's vector code, which native tests cannot reach.

import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../lib/index.js";

const MOST_STONES = 1e9;

const total = (piles) => piles.reduce((sum, pile) => sum + pile, 0);

/** Best play by the plain recursion, replayed to count each player's stones. */
function expected(piles) {
  const n = piles.length;
  const memo = [];
  function best(i, m) {
    const key = i * (n + 1) + m;
    if (memo[key]) return memo[key];
    const left = total(piles.slice(i));
    let found = { stones: 0 };
    for (let x = 1; x <= 2 * m && i + x <= n; x++) {
      const stones = left - best(i + x, Math.max(m, x)).stones;
      if (stones > found.stones) found = { stones, x };
    }
    memo[key] = found;
    return found;
  }

  const solution = { alice: 0, bob: 0, moves: [] };
  for (let i = 0, m = 1; i < n; ) {
    const { x } = best(i, m);
    solution[solution.moves.length % 2 ? "bob" : "alice"] += total(piles.slice(i, i + x));
    solution.moves.push(x);
    i += x;
    m = Math.max(m, x);
  }
  return solution;
}

function check(piles) {
  expect(solve(piles), String(piles)).toEqual(expected(piles));
}

test("every input of up to 8 piles over 1, 2 and 3", () => {
  let inputs = [[]];
  for (let n = 1; n <= 8; n++) {
    inputs = inputs.flatMap((piles) => [1, 2, 3].map((pile) => [...piles, pile]));
    inputs.forEach(check);
  }
});

test.each([5, 40, 300])("%i piles with totals at the edge of 32 bits", (n) => {
  for (let wanted = 2 ** 32 - 2; wanted <= 2 ** 32 + 1; wanted++) {
    const piles = Array(n).fill(Math.floor(wanted / n));
    check(piles.with(2, piles[2] + (wanted % n)));
  }
});

// With piles up to 2 × 10⁷, values pass 2³¹, where a signed minimum would go wrong.
const anyPiles = fc
  .constantFrom(3, 1e4, 2e7, 5e7, MOST_STONES)
  .chain((max) =>
    fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 300, size: "max" }),
  );

test.each([
  ["random piles", (piles) => piles],
  ["equal piles", (piles) => piles.map(() => piles[0])],
  ["rising piles", (piles) => piles.toSorted((a, b) => a - b)],
  ["falling piles", (piles) => piles.toSorted((a, b) => b - a)],
  ["one huge pile", (piles, place) => piles.with(place % piles.length, MOST_STONES)],
])("%s", (_, shape) => {
  const property = fc.property(anyPiles, fc.nat(), (piles, place) => check(shape(piles, place)));
  fc.assert(property, { seed: 1140, numRuns: 30 });
});

// Too large for the recursion, but scaling every pile scales the answer and keeps the moves.
test("vectors and 64-bit cells agree on 10,000 piles", () => {
  const row = fc.array(fc.integer({ min: 1, max: 1e4 }), { minLength: 1e4, maxLength: 1e4 });
  const [piles] = fc.sample(fc.noBias(row), { seed: 1140, numRuns: 1 });
  const { alice, bob, moves } = solve(piles);
  const scaled = solve(piles.map((pile) => pile * 1e5));
  expect(scaled).toEqual({ alice: alice * 1e5, bob: bob * 1e5, moves });
});
