import fc from "fast-check";
import { expect, test } from "vitest";
import { shrink } from "../../www/apps/check/judge/shrink.ts";

const total = (piles) => piles.reduce((sum, pile) => sum + pile, 0);

test("the result fails, and stops failing without any one pile or stone", async () => {
  const rows = fc.array(fc.integer({ min: 1, max: 10_000 }), { minLength: 1, maxLength: 30 });
  const property = fc.asyncProperty(rows, fc.integer({ min: 2, max: 40 }), async (start, base) => {
    const mark = (piles) => total(piles.map((pile, at) => pile * (at + 1))) % base;
    const fails = (piles) => mark(piles) === mark(start) && total(piles) >= total(start) / base;
    const { piles, isMinimal } = await shrink(start, [], async (candidate) => fails(candidate));
    const smaller = piles
      .flatMap((pile, at) => [piles.toSpliced(at, 1), piles.with(at, pile - 1)])
      .filter((row) => row.length > 0 && !row.includes(0));
    expect([isMinimal, fails(piles), smaller.filter(fails)]).toEqual([true, true, []]);
  });
  await fc.assert(property, { seed: 1140, numRuns: 50 });
});

test("a shortcut reaches what dropping piles cannot", async () => {
  const fails = async (piles) => ["5,5,5", "1,2"].includes(piles.join());
  expect((await shrink([5, 5, 5], [[1], [1, 2]], fails)).piles).toEqual([1, 2]);
});

test("out of time, it keeps the best so far and does not call it minimal", async () => {
  const fails = async (piles) => (piles.length > 2 ? true : undefined);
  expect(await shrink(Array(8).fill(3), [], fails)).toEqual({
    piles: [3, 3, 3, 3],
    isMinimal: false,
  });
});
