// The package's functions and errors, through the built wasm.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { explore, parsePiles, StoneGameError, solve } from "../../lib/index.js";

const EXAMPLE = [2, 7, 9, 4, 4];
const SOLUTION = { alice: 10, bob: 16, moves: [1, 2, 2] };

const data = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url)));
const ones = (count) => Array(count).fill(1);

/** What `action` throws, which must be a refusal that leaves the wasm working. */
function refusal(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(StoneGameError);
    expect(error).toBeInstanceOf(Error);
    expect(error.name).toBe("StoneGameError");
    expect(error.message.length).toBeLessThan(400);
    expect(solve(EXAMPLE)).toEqual(SOLUTION);
    return error;
  }
  expect.unreachable("The call was not refused.");
}

/** One test for each row of `[argument, code, words in the message]`. */
function refuses(action, rows) {
  test.each(rows)("refuses %o (%s)", (argument, code, words) => {
    const error = refusal(() => action(argument));
    expect(error.code).toBe(code);
    expect(error.message).toContain(words);
  });
}

function totalsOf(piles, options) {
  const run = explore(piles, options);
  run.free();
  return run.totals;
}

describe("parsePiles", () => {
  test.each(data("inputs"))("$text", ({ text, piles, error }) => {
    if (piles) expect(parsePiles(text)).toStrictEqual(piles);
    else expect(refusal(() => parsePiles(text)).code).toBe(error);
  });

  refuses(parsePiles, [
    [undefined, "syntax", "undefined"],
    [7, "syntax", "7"],
    [EXAMPLE, "syntax", "an array"],
    ["2, \ud800", "syntax", "\ufffd"],
  ]);

  test("reads up to 1 MB of text and 10,000 piles", () => {
    expect(parsePiles("7".padEnd(1e6))).toEqual([7]);
    expect(parsePiles("1 ".repeat(10_000))).toHaveLength(10_000);
    for (const text of ["7".padEnd(2 ** 20 + 1), "7".padEnd(6e5, "　"), "1 ".repeat(10_001)]) {
      expect(refusal(() => parsePiles(text)).code).toBe("limit");
    }
  });
});

describe.each([
  ["solve", (piles) => solve(piles).alice, 10_000],
  ["explore", (piles) => totalsOf(piles).value, 1000],
])("the piles of %s", (_, alice, most) => {
  test.each([Uint8Array, Int32Array, Uint32Array, Float32Array, Float64Array])("%o", (Typed) => {
    expect(alice(Typed.from(EXAMPLE))).toBe(10);
    expect(alice(Typed.of(0, ...EXAMPLE, 0).subarray(1, -1))).toBe(10);
  });

  test("may be frozen, or bigints", () => {
    expect(alice(Object.freeze([...EXAMPLE]))).toBe(10);
    expect(alice(BigInt64Array.from(EXAMPLE, BigInt))).toBe(10);
  });

  test("may total more than 2³²", () => {
    expect(alice(EXAMPLE.map((pile) => pile * 1e8))).toBe(1e9);
    expect(alice(Array(20).fill(1e9))).toBe(alice(ones(20)) * 1e9);
  });

  test("are limited in number", () => {
    expect(alice(ones(most))).toBeGreaterThan(0);
    for (const piles of [ones(most + 1), ones(10_001), Array(2 ** 32 - 1)]) {
      const { code, message } = refusal(() => alice(piles));
      expect(code).toBe("limit");
      expect(message).toContain(piles.length.toLocaleString("en"));
    }
    expect(refusal(() => alice(ones(most + 1))).message).toContain(most.toLocaleString("en"));
  });

  refuses(alice, [
    [[], "empty", "No piles"],
    [new Uint32Array(), "empty", "No piles"],
    [undefined, "empty", "undefined"],
    [null, "empty", "null"],
    ["2,7,9", "range", '"2,7,9"'],
    [7, "range", "array"],
    [{ length: 1, 0: 7 }, "range", "an object"],
    [new DataView(new ArrayBuffer(4)), "range", "an object"],
    [[2, 0], "range", "second pile is 0"],
    [[2, -7], "range", "second pile is -7"],
    [[2, 7.5], "range", "second pile is 7.5"],
    [[2, NaN], "range", "second pile is NaN"],
    [[2, Infinity], "range", "second pile is Infinity"],
    [[2, 1e9 + 1], "range", "second pile is 1000000001"],
    [[2, 2 ** 32 + 1], "range", "second pile is 4294967297"],
    [[2, 2n ** 64n + 1n], "range", "second pile is 18446744073709551617"],
    [Int8Array.of(2, -1), "range", "second pile is -1"],
    [[2, "7"], "range", 'second pile is the text "7"'],
    [[2, true], "range", "second pile is true"],
    [[2, null], "range", "second pile is null"],
    [[2, [7]], "range", "second pile is an array"],
    [[2, Symbol("seven")], "range", "second pile is Symbol(seven)"],
    [[2, Object.create(null)], "range", "second pile is an object"],
    [Object.assign(Array(3), { 0: 2, 2: 9 }), "range", "second pile is undefined"],
  ]);
});

describe("explore", () => {
  test("makes the steps of the worked example", () => {
    const run = explore(EXAMPLE);
    const steps = data("steps");
    expect(run.totals).toStrictEqual({ steps: 50n, calls: 17n, hits: 2n, cached: 9, value: 10 });
    expect(steps).toHaveLength(50);
    for (const { index, calls, hits, ...rest } of steps) {
      const counts = { index: BigInt(index), calls: BigInt(calls), hits: BigInt(hits) };
      const text = expect.stringMatching(/\w/);
      expect(run.step(index)).toStrictEqual({ ...rest, ...counts, text });
      expect(run.step(BigInt(index))).toStrictEqual(run.step(index));
    }
  });

  test("describes each call as its steps do", () => {
    const run = explore(EXAMPLE);
    const steps = data("steps");
    const calls = steps.filter((step) => step.kind === "call");
    const same =
      (...keys) =>
      (a) =>
      (b) =>
        keys.every((key) => `${a[key]}` === `${b[key]}`);
    for (const call of calls) {
      const { path, player, i, m, source } = call;
      const own = steps.filter(same("path")(call));
      const end = own.at(-1);
      expect(run.node(path)).toStrictEqual({
        ...{ path, player, i, m, source, value: end.value },
        moves: own.slice(1, -1).map((_, update) => update + 1),
        calls: BigInt(end.calls - call.calls + 1),
        callStep: BigInt(call.index),
        returnStep: BigInt(end.index),
        origin: source === "cache" ? calls.find(same("player", "i", "m")(call)).path : null,
      });
    }
  });

  test.each(data("counts"))("counts the calls on $piles piles", (row) => {
    const sized = (calls) => ({ calls: BigInt(calls), steps: 3n * BigInt(calls) - 1n });
    const memo = { ...sized(row.memoCalls), hits: BigInt(row.hits), cached: row.cached };
    const bruteForce = { ...sized(row.bruteForceCalls), hits: 0n, cached: 0 };
    expect(totalsOf(ones(row.piles))).toMatchObject(memo);
    expect(totalsOf(ones(row.piles), { algorithm: "brute-force" })).toMatchObject(bruteForce);
  });

  test("finds the steps of calls far past 2⁶⁴", () => {
    const n = 150;
    const known = new Map();
    const callsBefore = (i, m, move) =>
      Array.from({ length: move - 1 }, (_, x) => size(i + x + 1, Math.max(m, x + 1))).reduce(
        (sum, calls) => sum + calls,
        0n,
      );
    function size(i, m) {
      const key = i * n + m;
      if (!known.has(key)) known.set(key, 1n + callsBefore(i, m, Math.min(2 * m, n - i) + 1));
      return known.get(key);
    }

    const run = explore(ones(n), { algorithm: "brute-force" });
    const path = [];
    let [i, m, index] = [0, 1, 0n];
    for (const x of [2, 3, 1, 6, 11, 4, 22, 40, 17, 44]) {
      index += 1n + 3n * callsBefore(i, m, x);
      [i, m] = [i + x, Math.max(m, x)];
      path.push(x);
      expect(run.step(index)).toMatchObject({ index, kind: "call", path, i, m });
      expect(run.node(path)).toMatchObject({ callStep: index, calls: size(i, m) });
    }
  });

  test.each(data("mistakes"))("goes wrong with $mistake", ({ mistake, ...row }) => {
    const value = (piles) => totalsOf(piles, { mistake }).value ?? "crash";
    expect(value(row.smallest)).toBe(row.wrong);
    expect(solve(row.smallest).alice).toBe(row.right);
    expect(value(EXAMPLE)).toBe(row["on 2,7,9,4,4"]);
    expect(value([1, 2, 3, 4, 5, 100])).toBe(row["on 1,2,3,4,5,100"]);
    expect(totalsOf(ones(200), { mistake }).steps).toBeGreaterThan(200n);
    expect(refusal(() => value(ones(201))).code).toBe("limit");
  });

  test.each([
    ["no-bounds-check", 9n],
    ["index-off-by-one", 6n],
  ])("ends in a crash with %s", (mistake, steps) => {
    const run = explore(EXAMPLE, { mistake });
    expect(run.totals).toMatchObject({ steps, value: null });
    expect(run.step(steps - 1n)).toMatchObject({ kind: "crash", value: null });
    expect(run.node([])).toMatchObject({ value: null, returnStep: null });
  });

  test("takes a missing option as its default", () => {
    for (const options of [{}, null, { algorithm: undefined, mistake: undefined }]) {
      expect(totalsOf(EXAMPLE, options).hits).toBe(2n);
    }
  });

  refuses(
    (options) => explore(EXAMPLE, options),
    [
      [{ algoritm: "memo" }, "option", '"algoritm"'],
      [{ algorithm: "greedy" }, "option", '"greedy"'],
      [{ algorithm: "" }, "option", "memo or brute-force"],
      [{ algorithm: "x".repeat(99) }, "option", "xxx…"],
      [{ algorithm: ["memo"] }, "option", "an array"],
      [{ mistake: "typo" }, "option", '"typo"'],
      [{ mistake: "x".repeat(99) }, "option", "xxx…"],
      [{ mistake: false }, "option", "false"],
      ["brute-force", "option", '"brute-force"'],
      [["brute-force"], "option", "an array"],
    ],
  );
});

describe("a run", () => {
  const run = explore(EXAMPLE);

  describe("step", () =>
    refuses(run.step, [
      [50, "range", "0 to 49"],
      [2 ** 32 + 1, "range", "4294967297"],
      [2n ** 64n + 1n, "range", "18446744073709551617"],
      [10n ** 1000n, "range", "no such step"],
      [2 ** 53, "range", "bigint"],
      [-1, "range", "-1"],
      [-(2n ** 64n), "range", "-18446744073709551616"],
      [1.5, "range", "1.5"],
      [NaN, "range", "NaN"],
      ["3", "range", '"3"'],
      [undefined, "range", "undefined"],
    ]));

  describe("node", () =>
    refuses(run.node, [
      [[3], "range", "path 3 leads nowhere: the first call has 2 moves"],
      [[0], "range", "path 0 leads nowhere"],
      [[2, 1, 1], "range", "cache hit"],
      [ones(6), "range", "no piles left"],
      [[2 ** 32 + 1], "range", "4294967297"],
      [[-1], "range", "-1"],
      [[1.5], "range", "1.5"],
      [[NaN], "range", "NaN"],
      [["1"], "range", '"1"'],
      [Array(1), "range", "undefined"],
      ["2.1", "range", '"2.1"'],
      [undefined, "range", "undefined"],
    ]));

  test("goes on after a refusal", () => {
    refusal(() => run.step(50));
    expect(refusal(() => run.node(Array(2 ** 32 - 1))).code).toBe("range");
    expect(run.step(49).value).toBe(10);
    expect(run.node(Uint8Array.of(2, 1)).origin).toStrictEqual([1, 2]);
  });

  test("shares nothing with its caller", () => {
    const piles = [...EXAMPLE];
    const own = explore(piles);
    piles.fill(1);
    own.step(36).path.push(9);
    own.node([2, 1]).origin.push(9);
    const [step, node] = [own.step(36), own.node([2, 1])];
    own.free();
    totalsOf(ones(100));
    expect(step).toStrictEqual(structuredClone(run.step(36)));
    expect(node).toStrictEqual(structuredClone(run.node([2, 1])));
    expect([step.path, step.value, node.origin]).toEqual([[2, 1], 8, [1, 2]]);
  });

  test("may be freed twice, and then keeps only its totals", () => {
    const freed = explore(EXAMPLE);
    freed.free();
    const later = explore([5]);
    freed.free();
    expect(refusal(() => freed.step(0)).code).toBe("freed");
    expect(refusal(() => freed.node([])).code).toBe("freed");
    expect(freed.totals.value).toBe(10);
    expect(later.node([]).value).toBe(5);
  });
});
