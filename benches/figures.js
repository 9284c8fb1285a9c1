// What the figures that are off screen add to a page.

import { readFileSync } from "node:fs";
import { median } from "./harness.js";
import { scales } from "./report.js";

const SCRIPT = readFileSync(new URL("../dist/stone-game.js", import.meta.url), "utf8");
const SECTION = `<stone-game piles="2,7,9,4,4" step="36"></stone-game><p style="height:20em">Prose.</p>`;
const WIDTHS = [800, 700, 900, 760, 880, 720];
const ROUNDS = 9;
/** Off-screen figures take their new height once a resize has ended, and that counts too. */
const CATCH_UP_TIME = 500;

/**
 * @param {import("@playwright/test").Browser} browser
 * @returns {Promise<import("./report.js").Row[]>}
 */
export async function figureRows(browser) {
  /** @type {Record<number, { loading: number, resizing: number }[]>} */
  const samples = { 1: [], 50: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const count of [1, 50]) samples[count].push(await visit(browser, count));
  }
  return /** @type {const} */ (["loading", "resizing"]).map((what) => {
    const time = (/** @type {number} */ count) => median(samples[count].map((each) => each[what]));
    return scales([`${what} a page of 50 figures`, time(50)], ["a page of one", time(1)], 2);
  });
}

/**
 * The main thread's milliseconds of work, with only the first figure on screen.
 * @param {import("@playwright/test").Browser} browser
 * @param {number} count of figures
 */
async function visit(browser, count) {
  const page = await browser.newPage({ viewport: { width: 900, height: 800 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const work = async () => {
    await page.evaluate(async () => {
      for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    });
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  };
  const start = await work();
  await page.setContent(`<!doctype html>${SECTION.repeat(count)}<script>${SCRIPT}</script>`);
  const loaded = await work();
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    await work();
  }
  await page.waitForTimeout(CATCH_UP_TIME);
  const resized = await work();
  await page.close();
  return { loading: loaded - start, resizing: (resized - loaded) / WIDTHS.length };
}
