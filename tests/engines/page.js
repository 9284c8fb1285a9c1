// One browser for all of a file's tests, and what they do in it. `ENGINE` names the browser.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { DIST, serve } from "../browser/serve.js";
import { START } from "./drivers.js";

/** WebDriver reports no uncaught errors, so a copy of each page collects its own. */
const COLLECTOR = `<script>
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
</script>`;

const copy = mkdtempSync(join(tmpdir(), "stone game-"));
const folder = pathToFileURL(`${copy}/`);
let stop;
export let driver;
export let site;

beforeAll(async () => {
  cpSync(DIST, copy, { recursive: true });
  for (const path of ["index.html", "embed.html"].map((name) => join(copy, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replace("<title>", `${COLLECTOR}<title>`));
  }
  site = await serve({ folder });
  [driver, stop] = await START[process.env.ENGINE]();
  await driver.manage().window().setRect({ width: 1440, height: 960 });
});

afterEach(async () => {
  const errors = await driver.executeScript("return errors");
  await driver.get("about:blank");
  expect(errors).toEqual([]);
});

afterAll(async () => {
  await stop?.();
  site?.close();
  rmSync(copy, { recursive: true });
});

/** From `file://`, unless `base` is the site's address. */
export const open = (fragment, base = folder) =>
  driver.get(`${new URL("index.html", base)}#${fragment}`);

/** Runs in the page: what matches, in the document and in its elements. */
function matches(selector) {
  const figures = [...document.querySelectorAll("stone-game, .check-figure")].map(
    (each) => each.shadowRoot,
  );
  return [document, ...figures].flatMap((root) => [...root.querySelectorAll(selector)]);
}

/** Runs `use` in the page, on the elements that match. */
export const withAll = (selector, use, ...args) =>
  driver.executeScript(
    `const [selector, ...args] = arguments; return (${use})((${matches})(selector), ...args)`,
    selector,
    ...args,
  );

export const eventually = (read, timeout = 45_000) => expect.poll(read, { timeout });

export const shown = (selector, timeout) =>
  eventually(
    () => withAll(selector, (parts) => parts.map((part) => part.textContent.trim())),
    timeout,
  );

/** With a real mouse, on the first match that is visible and starts with `text`, once it rests. */
export async function click(selector, text = "") {
  const restingCentre = async (parts, text) => {
    const part = parts.find((part) => part.checkVisibility() && part.textContent.startsWith(text));
    if (!part) return null;
    part.scrollIntoView({ block: "nearest" });
    const centre = () => {
      const box = part.getBoundingClientRect();
      return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    const { x, y } = centre();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const now = centre();
    return part.isConnected && now.x === x && now.y === y ? now : null;
  };
  const find = () => withAll(selector, restingCentre, text);
  const place = await driver.wait(find, 45_000, `Nothing is ${selector} "${text}"`, 50);
  await driver
    .actions({ async: true })
    .move({ ...place, duration: 0 })
    .press()
    .release()
    .perform();
}

export const press = (...keys) =>
  driver
    .actions({ async: true })
    .sendKeys(...keys)
    .perform();

/** Replaces the text of the field that has the focus. */
export async function retype(text) {
  await driver
    .actions({ async: true })
    .keyDown(Key.CONTROL)
    .sendKeys("a")
    .keyUp(Key.CONTROL)
    .perform();
  await press(text);
}
