import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { DIST } from "./serve.js";

export { DIST, expect };

/** Every test also fails on an uncaught error or a console error. A test that expects one takes it out of `errors`. */
export const test = base.extend({
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a built page from `file://`, and waits until it has drawn. */
export async function open(page, fragment = "", file = "index.html") {
  await page.goto("about:blank");
  await page.goto(`${new URL(file, DIST)}#${fragment}`);
  await drawn(page);
}

/** A blank page with this markup, followed by the embeddable script. */
export async function embed(page, html) {
  await page.setContent(`<!doctype html><html lang="en"><title>Host</title><main>${html}</main>`);
  await page.addScriptTag({ path: fileURLToPath(new URL("stone-game.js", DIST)) });
  await drawn(page);
}

/** Drawing follows a change in the next frame, and a resize in the one after. */
export function drawn(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

export const game = (page) => page.locator("stone-game").first();
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const card = (scope, path) => scope.locator(`[data-path="${path}"]`);
export const activeCard = (scope) => scope.locator('[aria-current="step"]');
export const stepOf = (element) => element.evaluate((element) => String(element.step));

export async function seek(page, step) {
  await game(page).evaluate((element, step) => element.seek(step), step);
  await drawn(page);
}

/** Irregular piles from 1 to 99. */
export const pilesOf = (count) =>
  Array.from({ length: count }, (_, i) => 1 + ((31 * i * i + 17 * i + 5) % 99));

/** The path that takes one pile so many times. */
export const ones = (count) => Array(count).fill(1).join(".");

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The tap carries its own time, in seconds, which a busy machine cannot stretch. */
export async function tapAt(page, point, timestamp) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  await send("touchStart", [point]);
  await send("touchEnd", []);
  await drawn(page);
}

/** A fraction of a pixel may be lost to rounding. */
export const expectWhole = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

export async function expectApart(one, other, message) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  const overlaps = (at, size) => a[at] < b[at] + b[size] && b[at] < a[at] + a[size];
  expect(overlaps("x", "width") && overlaps("y", "height"), message).toBe(false);
}

export async function expectAccessible(page) {
  // Without `preload`, which would fetch the style sheet and fail on `file://`.
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page })
    .options({ preload: false, resultTypes: ["violations"] })
    // The usual mode opens a second page to merge the results of frames, even if there are none.
    .setLegacyMode(page.frames().length === 1)
    .withTags(tags)
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found).toEqual([]);
}
