// `npm run test:package`: packs the npm package and the crate, and uses them as a stranger would.

import { build } from "./lib/build.js";
import { run } from "./lib/shell.js";

await build();
run("cargo", ["package", "--locked", "--allow-dirty", "--target-dir=target/crate"]);
const files = ["package", "start"].map((name) => `tests/package/${name}.test.js`);
run("node", ["--test", "--test-reporter=spec", ...files]);
