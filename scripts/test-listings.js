// Compiles and runs every listing in every language, exactly as the page's copy button gives it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { judges } from "./lib/judges.js";
import { ensurePackages, ensureProgram, ensureRust } from "./lib/setup.js";
import { root, run } from "./lib/shell.js";

/**
 * @typedef {import("../www/core/code/listing.ts").Language} Language
 * @typedef {{ piles: number[], answer: number | "crash" }} Case
 */

ensurePackages();
ensureRust();
ensureProgram("python3", "python3", "python");
ensureProgram("javac", "default-jdk-headless", "openjdk");
ensureProgram("g++", "g++", "gxx");
run("npm", ["run", "build"]);

// These load only now, because the lines above install or build them.
const { runnerImport } = await import("vite");
const { default: fc } = await import("fast-check");
const { solve } = await import(pathToFileURL(join(root, "lib/index.js")).href);
/** @type {typeof import("../www/core/code/listing.ts")} */
const { LANGUAGES, dfsLines, submission } = await importPageModule("listing.ts");
/** @type {typeof import("../www/core/code/highlight.ts")} */
const { tokens } = await importPageModule("highlight.ts");

/** @type {Record<string, any>[]} */
const mistakes = JSON.parse(readFileSync(join(root, "tests/data/mistakes.json"), "utf8"));
const small = solvedCases(100, 1, 14);
const large = [...small, ...solvedCases(10, 15, 60), ...solvedCases(2, 100, 100)];
const TAGS = /** @type {const} */ ([
  [
    "minimax",
    "enter base-test base lookup hit start start-total loop bounds total recurse max min store return",
  ],
  ["suffix", "enter base-test base lookup hit start loop recurse max store return"],
  ["table", "rows columns base-test base start loop read max store return"],
]);

for (const language of LANGUAGES) {
  test(`${language}: every listing gives the expected answers`, async (t) => {
    const listings = listingsIn(language);
    const codes = listings.map((listing) => listing.code);
    const commands = judges[language](codes, join(root, "build/listings", language));
    for (const [k, { name, cases }] of listings.entries()) {
      await t.test(name, () => checkAnswers(commands[k] ?? [], cases));
    }
  });

  test(`${language}: the panel's lines are tagged, and fit`, () => {
    for (const [solution, tags] of TAGS) {
      const variant = { cache: true, mistake: null, solution };
      const lines = dfsLines(language, variant);
      assert.equal([...new Set(lines.flatMap((line) => line.tags))].join(" "), tags);
      assert.ok(lines.length <= 20 && lines.every((line) => line.text.length <= 52));
      assert.match(lines[0]?.text ?? "", solution === "table" ? /^for / : /^\w+ dfs\(/);
      assert.doesNotMatch(submission(language, variant), /(#|\/\/):/);
      assert.doesNotMatch(submission(language, { ...variant, cache: false }), /cache|key/);
    }
  });

  test(`${language}: a mistake marks exactly the lines that it changes`, () => {
    const right = dfsLines(language, { cache: true, mistake: null });
    for (const { mistake } of mistakes) {
      const wrong = dfsLines(language, { cache: true, mistake });
      const marked = wrong.map((line) => line.changed);
      const differing = right.map((line, k) => line.text !== wrong[k]?.text);
      assert.deepEqual(marked, differing, mistake);
      assert.ok(marked.includes(true), mistake);
    }
  });

  test(`${language}: highlighting finds keywords and comments, and keeps the text`, () => {
    const code = submission(language, { cache: true, mistake: null });
    const parts = tokens(code, language);
    assert.equal(parts.map((part) => part.text).join(""), code);
    assert.equal(parts.find((part) => part.text === "for")?.kind, "keyword");
    const comments = parts.filter((part) => part.kind === "comment");
    assert.match(comments.map((part) => part.text).join(), /^\S+ Alice's stones .* on\.$/);
  });
}

/**
 * @param {Language} language
 * @returns {{ name: string, code: string, cases: Case[] }[]}
 */
function listingsIn(language) {
  /** @type {(cache: boolean, mistake?: string) => string} */
  const taught = (cache, mistake) => submission(language, { cache, mistake: mistake ?? null });
  /** @type {(solution: "suffix" | "table", cache: boolean) => string} */
  const other = (solution, cache) => submission(language, { cache, mistake: null, solution });
  return [
    { name: "with the cache", code: taught(true), cases: large },
    { name: "brute force", code: taught(false), cases: small },
    { name: "suffix sums", code: other("suffix", true), cases: large },
    { name: "suffix sums, brute force", code: other("suffix", false), cases: small },
    { name: "bottom-up table", code: other("table", false), cases: large },
    ...mistakes.map((row) => ({
      name: row.mistake,
      code: taught(true, row.mistake),
      cases: [
        { piles: row.smallest, answer: row.wrong },
        { piles: [2, 7, 9, 4, 4], answer: row["on 2,7,9,4,4"] },
        { piles: [1, 2, 3, 4, 5, 100], answer: row["on 1,2,3,4,5,100"] },
      ],
    })),
  ];
}

/**
 * @param {string[]} command
 * @param {Case[]} cases
 */
function checkAnswers([program = "", ...args], cases) {
  const input = cases.map(({ piles }) => `${piles.join(" ")}\n`).join("");
  const { status, stdout, stderr } = spawnSync(program, args, { input, encoding: "utf8" });
  if (cases[0]?.answer === "crash") {
    // JavaScript reads `undefined` past the end, and goes on to NaN or to endless recursion.
    const pastTheEnd = /IndexError|OutOfBounds|out of bounds|size\(\)|NaN|call stack size/;
    assert.match(stdout + stderr, pastTheEnd);
    return;
  }
  assert.equal(status, 0, stderr);
  const expected = cases.map(({ answer }) => answer);
  assert.deepEqual(stdout.trim().split("\n").map(Number), expected);
}

/**
 * Seeded piles within LeetCode's limits, with the solver's answers.
 * @param {number} numRuns
 * @param {number} minLength
 * @param {number} maxLength
 * @returns {Case[]}
 */
function solvedCases(numRuns, minLength, maxLength) {
  const rows = fc.array(fc.integer({ min: 1, max: 10_000 }), { minLength, maxLength, size: "max" });
  const samples = fc.sample(rows, { seed: 1140, numRuns });
  return samples.map((piles) => ({ piles, answer: solve(piles).alice }));
}

/**
 * Goes through Vite, which knows TypeScript and `?raw`.
 * @param {string} name
 * @returns {Promise<any>}
 */
async function importPageModule(name) {
  return (await runnerImport(join(root, "www/core/code", name))).module;
}
