// `npm run test:firefox`: the main paths, in the Firefox that people install.

import { build } from "./lib/build.js";
import { ensureFirefox } from "./lib/setup.js";
import { run } from "./lib/shell.js";

await build();
ensureFirefox();
run("npx", [
  "vitest",
  "run",
  "--dir",
  "tests/firefox",
  "--testTimeout=120000",
  "--hookTimeout=120000",
]);
