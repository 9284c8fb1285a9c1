// `npm run test:hosts`: builds each example with its real tool, in `build/hosts`, and uses it in
// Chromium. Further arguments go to Playwright.

import { build } from "./lib/build.js";
import { buildExamples } from "./lib/hosts.js";
import { ensureChromium } from "./lib/setup.js";
import { run } from "./lib/shell.js";

await build();
ensureChromium();
buildExamples();
run("npx", ["playwright", "test", "--config=tests/hosts", ...process.argv.slice(2)]);
