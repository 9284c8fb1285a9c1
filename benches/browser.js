// The rows that need a browser: drawing, loading, and memory over a long visit.

import { chromium } from "@playwright/test";
import { figureRows } from "./figures.js";
import { median } from "./harness.js";
import { randomBelow, randomPiles, randomSource } from "./inputs.js";
import { fits, scales, withinFrame } from "./report.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./report.js").Row} Row */

const PAGE = new URL("../dist/index.html", import.meta.url);
const ROUNDS = 5;
const RUNS = [
  "algorithm=memo",
  "algorithm=brute-force",
  "solution=suffix",
  "solution=suffix&algorithm=brute-force",
  "solution=table",
];

/** @returns {Promise<{ version: string, rows: Row[] }>} */
export async function browserRows() {
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
  /** @type {Row[]} */
  const rows = [];
  for (const run of RUNS) {
    const [smallSteps = [], steps = []] = await redraws(browser, run, [5, 100], "step");
    const [smallJumps = [], jumps = []] = await redraws(browser, run, [5, 1000], "jump");
    const what = `a step and its redraw, 100 piles, ${run}`;
    rows.push(
      scales([what, median(steps)], ["itself at 5", median(smallSteps)], 3),
      withinFrame(what, steps),
      scales(
        [`a jump and its redraw, 1,000 piles, ${run}`, median(jumps)],
        ["itself at 5", median(smallJumps)],
        10,
      ),
    );
  }
  rows.push(await loadRow(browser), ...(await figureRows(browser)), ...(await memoryRows(browser)));
  const version = browser.version();
  await browser.close();
  return { version, rows };
}

/**
 * Opens the page, with all its panels, in a context of its own, so that nothing is cached.
 * @param {Browser} browser
 * @param {number} count of piles
 * @param {string} [run] its settings, as in a link
 * @returns {Promise<{ page: Page, firstTree: number }>} and the milliseconds until the tree was painted
 */
async function visit(browser, count, run = "") {
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
  await page.addInitScript(() => {
    const firstTree = new Promise((resolve) => {
      const look = () => {
        const figure = document.querySelector("stone-game")?.shadowRoot;
        if (figure?.querySelector("[data-path], .bottom-up, .map"))
          setTimeout(() => resolve(performance.now()));
        else requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    });
    Object.assign(window, { firstTree });
  });
  await page.goto(`${PAGE}#piles=${randomPiles(count)}&${run}`);
  return { page, firstTree: await page.evaluate("firstTree") };
}

/**
 * The milliseconds of many moves, for each number of piles, taken in turns.
 * @param {Browser} browser
 * @param {string} run
 * @param {number[]} counts of piles
 * @param {"step" | "jump"} move
 */
async function redraws(browser, run, counts, move) {
  const random = randomSource();
  const sides = [];
  for (const count of counts) {
    const { page } = await visit(browser, count, run);
    sides.push({ page, samples: /** @type {number[]} */ ([]) });
  }
  for (let round = -1; round < ROUNDS; round++) {
    for (const { page, samples } of sides) {
      const steps = await page.evaluate(
        () => document.querySelector("stone-game")?.totals?.steps ?? 0n,
      );
      // A run of fewer steps than are timed is gone through again.
      const start = steps > 40n ? randomBelow(steps - 40n, random) : 0n;
      const indices = Array.from({ length: 41 }, (_, k) =>
        move === "step" ? (start + BigInt(k)) % steps : randomBelow(steps, random),
      );
      const [, ...times] = await page.evaluate(timeSeeks, indices);
      // The first round only warms up.
      if (round >= 0) samples.push(...times);
    }
  }
  for (const { page } of sides) await page.close();
  return sides.map(({ samples }) => samples);
}

/**
 * Runs in the page. Each time is the call itself, plus its frame from the first callback until
 * the main thread has styled, laid out and painted. The wait for that frame is not counted.
 * @param {bigint[]} indices
 */
async function timeSeeks(indices) {
  const times = [];
  for (const index of indices) {
    /** @type {Promise<number>} */
    const frame = new Promise((resolve) =>
      requestAnimationFrame(() => {
        const start = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        port2.postMessage(null);
      }),
    );
    const start = performance.now();
    document.querySelector("stone-game")?.seek(index);
    times.push(performance.now() - start + (await frame));
  }
  return times;
}

/** @param {Browser} browser */
async function loadRow(browser) {
  /** @type {Record<5 | 100, number[]>} */
  const samples = { 5: [], 100: [] };
  for (let round = 0; round < 11; round++) {
    for (const count of /** @type {const} */ ([5, 100])) {
      const { page, firstTree } = await visit(browser, count);
      samples[count].push(firstTree);
      await page.close();
    }
  }
  return scales(
    ["load to first tree, 100 piles", median(samples[100])],
    ["itself at 5", median(samples[5])],
    1.5,
  );
}

/**
 * What the JavaScript heap, the DOM and the wasm memory gain together, after a warm-up.
 * @param {Browser} browser
 */
async function memoryRows(browser) {
  const { page } = await visit(browser, 100);
  const devtools = await page.context().newCDPSession(page);
  const megabytes = async () => {
    // Running animations hold their elements, and the DOM is freed a collection or two after script.
    await page.waitForTimeout(1000);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
    const prototype = await devtools.send("Runtime.evaluate", {
      expression: "WebAssembly.Memory.prototype",
    });
    const { objects } = await devtools.send("Runtime.queryObjects", {
      prototypeObjectId: prototype.result.objectId ?? "",
    });
    const wasm = await devtools.send("Runtime.callFunctionOn", {
      objectId: objects.objectId,
      functionDeclaration: "function () { return this[0].buffer.byteLength; }",
    });
    return (usedSize + embedderHeapUsedSize + wasm.result.value) / 1e6;
  };
  const rows = [];
  for (const [what, times] of /** @type {const} */ ([
    ["steps", 10_000],
    ["inputs", 1000],
  ])) {
    await page.evaluate(repeat, { what, times: 1000, piles: randomPiles(100) });
    const before = await megabytes();
    await page.evaluate(repeat, { what, times, piles: randomPiles(100) });
    rows.push(
      fits(
        `memory gained in ${times.toLocaleString("en")} ${what}`,
        (await megabytes()) - before,
        1,
      ),
    );
  }
  return rows;
}

/**
 * Runs in the page. It draws every input, and every fifth step.
 * @param {{ what: "steps" | "inputs", times: number, piles: number[] }} task
 */
async function repeat({ what, times, piles }) {
  const element = document.querySelector("stone-game");
  for (let turn = 0; element && turn < times; turn++) {
    if (what === "steps") element.next();
    else element.piles = piles.slice(turn % piles.length);
    if (what === "inputs" || turn % 5 === 0) await new Promise(requestAnimationFrame);
  }
}
