import { expect, test } from "vitest";
import { LoadedRun } from "../../www/state/loaded-run.ts";
import { DEFAULTS } from "../../www/state/settings.ts";
import { treeRequest } from "../../www/view/tree/request.ts";

const request = treeRequest(DEFAULTS, { width: 900, height: 540 });
const runOf = (count) =>
  new LoadedRun({ ...DEFAULTS, piles: Array.from({ length: count }, (_, i) => 1 + ((7 * i) % 9)) });

test.each([5, 30])("a tree of %i piles does not depend on the one drawn before it", (count) => {
  const stepped = runOf(count);
  const { steps } = stepped.totals;
  for (let turn = 0n; turn < 60n; turn++) {
    // Nine steps in a row, and then a jump.
    const index = (turn + (turn / 10n) * 997n) % steps;
    const fresh = runOf(count);
    expect(stepped.calls.tree(index, request)).toEqual(fresh.calls.tree(index, request));
    fresh.release();
  }
});

test("only the cards that a step changes are new objects", () => {
  const run = runOf(5);
  const before = run.calls.tree(run.resolve("call:1"), request);
  const after = run.calls.tree(run.resolve("call:1.1"), request);
  const changed = after.cards.filter((card) => !before.cards.includes(card));
  expect(changed.map(({ path }) => path)).toEqual(["1", "1.1"]);
});
