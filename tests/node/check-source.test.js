// JavaScript and TypeScript files as people keep them, from text to a call.

import { expect, test } from "vitest";
import { JAVASCRIPT_FILES } from "../../www/apps/check/interpreters.ts";
import { start } from "../../www/apps/check/sandbox/javascript.js";
import { outlineJavaScript } from "../../www/apps/check/source/javascript.ts";
import { cleanPaste, guessLanguage } from "../../www/apps/check/source/paste.ts";
import { plan } from "../../www/apps/check/source/plan.ts";
import { submission } from "../../www/core/code/listing.ts";

const runtime = await start(JAVASCRIPT_FILES, () => true);
const planOf = (code) => plan(outlineJavaScript(cleanPaste(code), false));

function call(code) {
  const { solution, entry } = planOf(code);
  expect(runtime.load(solution, entry.access)).toEqual({ kind: "loaded" });
  return runtime.call([7, 8], false);
}

test.each([
  "function stoneGameII(p) { return p[0] }",
  "var stoneGameII = function (p) { return p[0] };",
  "let stoneGameII = p => p[0]",
  "stoneGameII = p => p[0]",
  "window.stoneGameII = p => p[0]",
  "const stoneGameII = (...args) => args[0][0]",
  "const stoneGameII = (f => f)(p => p[0])",
  "const first = p => p[0], stoneGameII = first",
  "const stone_game_ii = (p, i = 0) => p[i]",
  "function solve(p) { return first(p) }\nfunction first(p) { return p[0] + 0 }",
  "class Solution { i = 0; stoneGameII(p) { return p[this.i++] } }",
  "class Solution { static stoneGameII(p) { return this.at(p, 0) } static at = (p, i) => p[i] }",
  "function Solution() {}\nSolution.prototype.stoneGameII = function (p) { return p[0] }",
  "const solution = { stoneGameII(p) { return p[0] } }",
  "export function stoneGameII(p) { return p[0] }",
  "export const stoneGameII = p => p[0]",
  "export let solve = p => p[0]",
  "export default function (p) { return p[0] }",
  "export default p => p[0]",
  "export default class Solution { stoneGameII(p) { return p[0] } }",
  "export default class { stoneGameII(p) { return p[0] } }",
  "const stoneGameII = p => p[0]; export { stoneGameII }",
  "module.exports = function (p) { return p[0] }",
  "module.exports = { stoneGameII: p => p[0] }",
  "exports.stoneGameII = p => p[0]",
  "const stoneGameII = p => p[0]\nmodule.exports = { stoneGameII }",
  "function stoneGameII(p) { return p[stoneGameII.at] }\nstoneGameII.at = 0",
  "function stoneGameII(p) { return p[AT] }\nstoneGameII([])\nconst AT = 0",
  "#!/usr/bin/env node\nconst process = p => p[0]\nconst stoneGameII = p => process(p)",
  "```js\nconst\u00a0stoneGameII = p => BigInt(p[0])\u200b\r\n```",
  "enum At { First }\nfunction stoneGameII(p: number[]): number { return p[At.First]! }",
])("finds the solution in %s", (code) => {
  expect(call(code)).toMatchObject({ kind: "number", value: 7 });
  expect(planOf(code).others).toEqual([]);
});

test.each([
  "console.log(stoneGameII(null))",
  "const answer = stoneGameII([1]);\nif (answer !== 10) throw new Error()",
  "const assert = require('assert');\nassert.equal(stoneGameII([1]), 10)",
  "import { test } from 'node:test';\ntest('it', () => stoneGameII([1]))",
  "import fs from 'fs';\nconsole.log(stoneGameII(JSON.parse(fs.readFileSync(0))))",
  "function main() { stoneGameII(null) }\nmain()",
  "function check(p) { stoneGameII(p) }\nfor (const p of [null]) check(p)",
  "if (import.meta.main) stoneGameII(null)",
])("leaves out the file's own test %s", (tests) => {
  const code = `function stoneGameII(p) { return p[0] }\n${tests}`;
  expect(call(code)).toMatchObject({ value: 7 });
  expect(planOf(code).program).toBeDefined();
});

test("prefers LeetCode's name, and then the last version", () => {
  const names = ["stoneGameII", "stoneGameII", "stoneGameBrute"];
  const code = names.map((name, k) => `function ${name}(p) { return ${k} }`).join("\n");
  expect(call(code).value).toBe(1);
  const { entry, others } = planOf(code);
  expect([entry, ...others].map(({ line }) => line)).toEqual([2, 1, 3]);
});

test.each(["const n = 1", "function dfs(i, m) { return 0 }", "function show(p) { p.join() }"])(
  "finds no solution in %s",
  (code) => expect(planOf(code)).toBeUndefined(),
);

test.each([
  ["function f(p) {\n  return 1 +;\n}", 2],
  ["let a;\n\nlet a;", 3],
  ["function f(p: number[]) {\n\n  return 1 +;\n}", 3],
])("places the syntax error in %j", (code, line) => {
  expect(outlineJavaScript(code, false)).toMatchObject({ name: "SyntaxError", line });
});

test("an exception keeps its line through types, imports and skipped tests", () => {
  const code = `import assert from "assert";
interface Memo {
  [key: string]: number;
}
assert.equal(
  stoneGameII([1]), 1);
export function stoneGameII(piles: number[]): number {
  return missing;
}`;
  expect(call(code)).toMatchObject({ name: "ReferenceError", line: 8 });
});

test("loading anew forgets undeclared globals", () => {
  const code = "function stoneGameII(p) { return globalThis.calls = (globalThis.calls ?? 0) + 1 }";
  expect([call(code).value, runtime.call([1], false).value, call(code).value]).toEqual([1, 2, 1]);
});

test.each(
  Object.entries({
    python: "Python",
    javascript: "JavaScript",
    java: "Java",
    cpp: "C++",
    rust: "Rust",
  }),
)("recognizes the %s listing", (language, name) => {
  expect(guessLanguage(submission(language, { cache: true, mistake: null }))).toBe(name);
});

test.each([
  ["Ruby", "def stone_game_ii(piles)\n  piles.sum\nend"],
  ["Swift", "class Solution {\n  func stoneGameII(_ piles: [Int]) -> Int {"],
  ["Scala", "object Solution {\n  def stoneGameII(piles: Array[Int]): Int = {"],
  ["Dart", "class Solution {\n  int stoneGameII(List<int> piles) {"],
  ["PHP", "class Solution {\n  function stoneGameII($piles) {"],
  ["Elixir", "defmodule Solution do\n  def stone_game_ii(piles) do\n  end\nend"],
  ["Erlang", "stone_game_ii(Piles) ->\n  0."],
  ["Racket", "(define/contract (stone-game-ii piles)"],
  ["Python", "# int stoneGameII(int[] piles)\ndef stoneGameII(piles):"],
  ["Python", 'def stoneGameII(piles):\n  """\n  vector<int>& piles\n  """'],
  ["JavaScript", "// int[] piles\n/* vector<int> */ function stoneGameII(piles) {"],
])("recognizes %s by its code, and not by its comments: %j", (name, code) => {
  expect(guessLanguage(code)).toBe(name);
});
