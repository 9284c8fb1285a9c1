// What a figure holds. How it looks in a browser is in `tests/browser/figure.spec.js`.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { drawFigure, drawFigures } from "../../www/apps/figure/figure.tsx";
import { textWidth, wrap } from "../../www/apps/figure/measure.ts";
import { FIGURE_PANELS } from "../../www/apps/figure/sheet.ts";
import { Session } from "../../www/state/session.ts";
import MISTAKES from "../data/mistakes.json" with { type: "json" };
import { stoneGame } from "./command.js";

vi.setConfig({ testTimeout: 60_000 });

const SEEDED = { seed: 1140, numRuns: 200 };

const draw = (writes, options) => drawFigure(new Session(writes), options);
const ones = (count) => Array(count).fill(1);
const pathsIn = ({ svg }) => Array.from(svg.matchAll(/data-path="([\d.]*)"/g), ([, path]) => path);
/** The markup that is drawn, without the alt text and the styles. */
const bodyOf = ({ svg }) => svg.split("</style>")[1];

/** The paths of all calls that plain recursion makes. */
function callsOf(n, i = 0, m = 1, path = []) {
  const moves = Array.from({ length: Math.min(2 * m, n - i) }, (_, x) => x + 1);
  const below = moves.flatMap((x) => callsOf(n, i + x, Math.max(m, x), [...path, x]));
  return [path.join("."), ...below];
}

/** The states of these calls on `n` piles, sorted, without those where the game is over. */
function statesOf(paths, n) {
  const stateOf = (path) => {
    const moves = path ? path.split(".").map(Number) : [];
    const i = moves.reduce((sum, x) => sum + x, 0);
    return i === n ? [] : `${moves.length % 2} ${i} ${Math.max(1, ...moves)}`;
  };
  return paths.flatMap(stateOf).sort();
}

const stateCount = (n) => new Set(statesOf(callsOf(n), n)).size;

test.each([1, 5, 7])("the brute-force tree of %i piles is drawn whole", (n) => {
  const figure = draw({ piles: ones(n), algorithm: "brute-force" });
  expect(pathsIn(figure).sort()).toEqual(callsOf(n).sort());
});

test("root and depth choose a subtree", () => {
  const figure = draw({ algorithm: "brute-force", root: "2", depth: 1 });
  expect(pathsIn(figure)).toEqual(["2", "2.1", "2.2", "2.3"]);
});

test("the words say when their step is outside the subtree", () => {
  const isOutside = (writes) => draw({ root: "2", ...writes }).alt.includes("Outside this subtree");
  for (const step of [0, "return:1", "update:2", "end"])
    expect(isOutside({ step }), step).toBe(true);
  for (const step of ["call:2", "hit:2", "return:2"]) expect(isOutside({ step }), step).toBe(false);
  const wide = { piles: ones(30), algorithm: "brute-force", root: "2.4.8.1" };
  expect(isOutside({ ...wide, step: "call:2.4.8.12" })).toBe(true);
  // None of these draws the subtree.
  for (const writes of [
    { root: "9" },
    { view: "graph" },
    { solution: "table" },
    { panels: "narration" },
  ]) {
    expect(isOutside(writes)).toBe(false);
  }
});

test("Compare's legend is that of its dots", () => {
  const body = bodyOf(draw({ mode: "compare", step: 36 }));
  for (const words of ["solved again", "calls saved", "base case"]) expect(body).toContain(words);
  expect(body).not.toContain("Every value is");
});

test("a huge tree is folded around the active call", () => {
  const session = new Session({ piles: ones(1000), algorithm: "brute-force", step: 10n ** 40n });
  const figure = drawFigure(session);
  expect(pathsIn(figure)).toContain(session.state.current.path.join("."));
  expect(pathsIn(figure).length).toBeLessThan(100);
  expect(figure.alt).toContain("Part of a decision tree");
});

test("the graph and its map say how much is solved", () => {
  const all = stateCount(5);
  expect(bodyOf(draw({ view: "graph", step: "end" }))).toContain(
    `>${all} of ${all} states solved<`,
  );
  expect(draw({ view: "graph", values: "all" }).svg).not.toContain("states solved");

  const [piles, many] = [ones(14), stateCount(14)];
  expect(draw({ piles, view: "graph", values: "all" }).alt).toContain(`${many} of ${many} states`);
  const bruteForce = draw({ piles, view: "graph", algorithm: "brute-force" });
  expect(bodyOf(bruteForce)).toContain("solved at least once");
});

test("a folded tree says how much is solved", () => {
  const piles = ones(12);
  const all = stateCount(12);
  expect(bodyOf(draw({ piles }))).toContain(`>0 of ${all} states solved<`);
  expect(draw({ piles, step: "end" }).alt).toContain(`${all} of ${all} states solved.`);
  expect(draw({ piles, values: "all" }).svg).not.toContain("states solved");
});

test("the counters give a long step's every digit", () => {
  const body = bodyOf(draw({ piles: ones(1000), step: 123_456_789, panels: "counters" }));
  expect(body).toMatch(/>123,456,789 of \d{3},\d{3},\d{3}</);
});

test("without the tree, a picture of the cache explains only its own marks", () => {
  const body = bodyOf(draw({ piles: ones(100), step: 5000, panels: "legend cache" }));
  for (const words of ["Every value is", "asked for", "just returned<"])
    expect(body).toContain(words);
  for (const words of ["M grows", "cache hit"]) expect(body).not.toContain(words);
});

test.each([
  ["minimax", "update:1.2", [1, 2]],
  ["minimax", "return:1.2", []],
  ["table", "update:2", [0, 1]],
])("the row shades the piles of the move that is weighed: %s at %s", (solution, step, shaded) => {
  const piles = bodyOf(draw({ solution, step })).match(/class="sg-pile\b[^"]*"/g);
  expect(piles).toHaveLength(5);
  expect(piles.flatMap((name, i) => (name.includes("weighed") ? [i] : []))).toEqual(shaded);
});

test("the cache dashes the value that is weighed", () => {
  const weighed = (step) =>
    bodyOf(draw({ step, panels: "cache" })).match(/sg-cell[^"]*weighed.*?>(\d+)<\/text>/)?.[1];
  // Bob's first move leaves Alice 13, and his second 8.
  expect(["update:1.1", "update:1.2", "return:1.2"].map(weighed)).toEqual(["13", "8", undefined]);
  // This move ends the game, so it reads no cell.
  expect(bodyOf(draw({ step: "update:2.3", panels: "cache" }))).not.toContain("sg-weighed");
});

const SIGNS = {
  piles: "Alice to move",
  tree: "data-path",
  legend: "Every value",
  narration: "Cache hit:",
  counters: "36 of 49",
  code: ">def<",
  stack: "dfs(Bob, 2, 2)",
  cache: 'class="sg-cell sg-done sg-lit"',
};

test.each(FIGURE_PANELS)("the panel %s can stand alone", (panel) => {
  const body = bodyOf(draw({ step: 36, panels: panel }));
  expect(FIGURE_PANELS.filter((each) => body.includes(SIGNS[each]))).toEqual([panel]);
});

test("the alt text says what is drawn, and gives away no hidden value", () => {
  const { alt, svg } = draw({ step: 36 }, { caption: "A hit." });
  expect(alt).toMatch(/piles 2, 7, 9, 4, 4.*step 36 of 49.*dfs\(Alice, 3, 2\).*8.*A hit\.$/);
  expect(svg).toContain(`<title>${alt}</title>`);
  expect(draw({ step: "end", panels: "tree" }).alt).toContain("10");
  expect(draw({ step: "end", panels: "tree", values: "none" }).alt).not.toContain("10");
});

test("Compare has both trees, with the worked example's counts", () => {
  const figure = draw({ mode: "compare", step: "end" });
  expect(figure.svg.match(/class="sg-overview"/g)).toHaveLength(2);
  const counts = new RegExp(
    `Brute force: calls so far ${callsOf(5).length}.*cache: calls so far 17`,
  );
  expect(figure.alt).toMatch(counts);
});

test("a picture says when a wrong key has no cache to spoil", () => {
  const writes = { mistake: "key-without-m", algorithm: "brute-force" };
  const isExcused = (more) => bodyOf(draw({ ...writes, ...more })).includes("goes wrong");
  expect(isExcused({})).toBe(true);
  for (const more of [{ algorithm: "memo" }, { mode: "compare" }, { mistake: "m-equals-x" }])
    expect(isExcused(more)).toBe(false);
});

test("Compare gives a wrong key's answer, unless the mistake is hidden", () => {
  const { smallest, wrong, right } = MISTAKES.find(({ mistake }) => mistake === "key-without-m");
  const writes = { mode: "compare", piles: smallest, mistake: "key-without-m" };
  const { svg, alt } = draw(writes);
  for (const text of [svg, alt]) expect(text).toContain(`gives ${wrong}, not ${right}`);
  expect(draw({ ...writes, hide: "mistake" }).svg).not.toContain("The cached search");
});

test("the graph has one card for each state", () => {
  const figure = draw({ piles: ones(12), view: "graph", step: "end" });
  expect(statesOf(pathsIn(figure), 12)).toEqual([...new Set(statesOf(callsOf(12), 12))]);
  expect(figure.alt).toContain("A graph of states");
});

test("colours are literals, and each rule is scoped to its figure", () => {
  // From the built command, since the test runner leaves style sheets out.
  const [light, dark, auto] = ["light", "dark", "auto"].map(
    (theme) => stoneGame(["figure", "2,7", "--theme", theme]).stdout,
  );
  const paper = (svg) => Array.from(svg.matchAll(/\.sg-paper\{fill:(#\w+)/g), ([, fill]) => fill);
  expect(paper(light)).not.toEqual(paper(dark));
  expect(paper(auto)).toEqual([...paper(light), ...paper(dark)]);
  expect(auto).not.toMatch(/var\(|light-dark|color-mix|url\(|href|<script|foreignObject/);
  const [, style] = /<style>(.*)<\/style>/.exec(dark);
  expect(style.replace(/(\.stone-game-dark [\w .-]+[,{])+[^{}]*\}/g, "")).toBe("");
});

test.each([{}, { piles: ones(30), panels: FIGURE_PANELS }, { mode: "compare" }, { view: "graph" }])(
  "the stills of a range have one size: %j",
  (writes) => {
    const session = new Session(writes);
    const stills = [...drawFigures(session, 0n, 49n)];
    expect(stills.map(({ step }) => Number(step))).toEqual([...Array(50).keys()]);
    expect(new Set(stills.map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
    expect(session.index).toBe(0n);
  },
);

test("wrapping loses no character, and no line is too wide", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aW  \n石😀"), maxLength: 200, size: "max" });
  const ink = (text) => text.replace(/\s/g, "");
  fc.assert(
    fc.property(text, fc.integer({ min: 20, max: 300 }), (text, width) => {
      const lines = wrap([{ text }], 14, width).map(([span]) => span?.text.trimEnd() ?? "");
      expect(ink(lines.join(""))).toBe(ink(text));
      for (const text of lines) expect(textWidth({ text }, 14)).toBeLessThan(width + 1e-6);
    }),
    SEEDED,
  );
});

test.each([
  "max(10, 9) = 10.",
  "1 ≤ X ≤ 2M;",
  "piles[i + X − 1] = piles[0],",
  "dfs(Bob, 3, 1)",
  "4.1 × 10²⁹",
])("wrapping keeps %s whole if a line has room for it", (formula) => {
  const linesAt = (width) =>
    wrap([{ text: `Then, it is ${formula} And so on` }], 14, width).map(([{ text }]) => text);
  const least = Math.ceil(textWidth({ text: formula }, 14));
  for (let width = least; width < least + 100; width += 5) {
    expect(linesAt(width)).toContainEqual(expect.stringContaining(formula));
  }
  // On a shorter line it breaks between its words.
  const words = linesAt(least - 2).flatMap((line) => line.trim().split(" "));
  expect(words).toEqual(expect.arrayContaining(formula.split(" ")));
});

test.each(["(dp[0][1])", "step\u00a0i = 3", "i = 3\u00a0piles"])(
  "a formula adds no break inside a word: %s",
  (words) => {
    const least = Math.ceil(textWidth({ text: words }, 14));
    for (let width = least; width < least + 100; width += 5) {
      const lines = wrap([{ text: `So we read ${words} now` }], 14, width);
      expect(lines.map(([{ text }]) => text)).toContainEqual(expect.stringContaining(words));
    }
  },
);

test.each([
  ["the cache", {}, { panels: ["cache"] }],
  ["the map", { piles: ones(40), view: "graph" }, { panels: ["tree"] }],
])("in a quiz, %s hides what is to come", (_, writes, options) => {
  const body = (more) => bodyOf(draw({ ...writes, step: 6, ...more }, options));
  expect(body({})).toContain("future");
  expect(body({ quiz: true })).not.toContain("future");
});
