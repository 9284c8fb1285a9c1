// `npm run test:engines`: the main paths, in Firefox and in WebKit. With an engine's name it runs
// that one, and further arguments go to Vitest.

import { build } from "./lib/build.js";
import { ensureFirefox, ensureWebKit } from "./lib/setup.js";
import { fail, run } from "./lib/shell.js";

const VITEST = [
  "vitest",
  "run",
  "--dir=tests/engines",
  "--testTimeout=180000",
  "--hookTimeout=120000",
];

/** @type {Record<string, (args: string[]) => void>} */
const ENGINES = {
  firefox(args) {
    ensureFirefox();
    run("npx", [...VITEST, ...args]);
  },

  webkit(args) {
    ensureWebKit();
    // Without a GPU, its compositor now and then crashes in Mesa's software driver.
    process.env.WEBKIT_DISABLE_COMPOSITING_MODE = "1";
    process.env.WEBKIT_SKIA_ENABLE_CPU_RENDERING = "1";
    // It has no headless mode.
    const screen = "--server-args=-screen 0 1600x1100x24";
    run("xvfb-run", ["--auto-servernum", screen, "npx", ...VITEST, ...args]);
  },
};

const [chosen, ...args] = process.argv.slice(2);
const names = Object.keys(ENGINES);
await build();
for (const name of chosen ? [chosen] : names) {
  const test =
    ENGINES[name] ?? fail(`There is no engine "${name}". Choose from ${names.join(", ")}.`);
  process.env.ENGINE = name;
  test(args);
}
