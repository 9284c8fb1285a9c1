// `npm test`: sets up, builds, and runs every check.

import { build, checkBudget } from "./lib/build.js";
import { ensureChromium } from "./lib/setup.js";
import { run } from "./lib/shell.js";

await build();
ensureChromium();

run("cargo", ["fmt", "--all", "--check"]);
for (const features of ["--features=web", "--no-default-features"]) {
  run("cargo", [
    "clippy",
    "--locked",
    "--workspace",
    "--all-targets",
    features,
    "--",
    "-Dwarnings",
  ]);
}
run("npx", ["biome", "ci", "--error-on-warnings"]);
run("npx", ["tsc"]);
run("cargo", ["test", "--locked", "--features=web"]);
run("npx", ["vitest", "run", "--dir", "tests/node"]);
run("npx", ["playwright", "test"]);
checkBudget();
