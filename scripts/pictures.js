// `npm run pictures`: remakes the README's pictures from the real page.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "./lib/build.js";
import { ensureChromium } from "./lib/setup.js";
import { root } from "./lib/shell.js";

const SCREENSHOT = "docs/images/screenshot.png";
const ANIMATION = "docs/images/search.gif";

await build();
ensureChromium();
// Imported late, because the set-up may have only just installed it.
const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
const page = await browser.newPage({
  viewport: { width: 1440, height: 860 },
  colorScheme: "light",
  reducedMotion: "reduce",
});
/** @param {string} name */
const press = (name) => page.getByRole("button", { name, exact: true }).click();

await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#step=36`);
await page.locator('[aria-current="step"]').waitFor();
await page.screenshot({ path: join(root, SCREENSHOT) });

await press("Share and embed");
await press("Picture");
const download = page.waitForEvent("download", { timeout: 120_000 });
await press("Download GIF");
await (await download).saveAs(join(root, ANIMATION));

await browser.close();
console.log(`Wrote ${SCREENSHOT} and ${ANIMATION}.`);
