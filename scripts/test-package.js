// `npm run test:package`: packs the npm package and the crate, and uses them as a stranger would.

import { build } from "./lib/build.js";
import { run } from "./lib/shell.js";

await build();
run("cargo", ["package", "--locked", "--allow-dirty", "--target-dir=target/crate"]);
// One after the other, because each builds again.
for (const name of ["package", "start"]) {
  run("node", ["--test", "--test-reporter=spec", `tests/package/${name}.test.js`]);
}
