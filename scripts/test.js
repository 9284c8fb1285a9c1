// `npm test` runs every suite. With a suite's name it runs that one, and further arguments go to
// the suite's own runner.

import { build, checkBudget } from "./lib/build.js";
import { ensureChromium, ensureProgram, ensureRust } from "./lib/setup.js";
import { fail, run } from "./lib/shell.js";

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const SUITES = {
  async lint() {
    // The TypeScript imports the generated bindings.
    await build();
    checkBudget();
    run("cargo", ["fmt", "--all", "--check"]);
    for (const features of ["--features=check", "--no-default-features"]) {
      const targets = ["--workspace", "--all-targets", features];
      run("cargo", ["clippy", "--locked", ...targets, "--", "-Dwarnings"]);
    }
    run("npx", ["biome", "ci", "--error-on-warnings"]);
    run("npx", ["tsc"]);
  },

  async rust(args) {
    ensureRust();
    run("cargo", ["test", "--locked", "--features=web", ...args]);
  },

  async node(args) {
    await build();
    ensureProgram("rsvg-convert", "librsvg2-bin", "librsvg");
    run("npx", ["vitest", "run", "--dir", "tests/node", ...args]);
  },

  async browser(args) {
    await build();
    ensureChromium();
    run("npx", ["playwright", "test", ...args]);
  },
};

const [chosen, ...args] = process.argv.slice(2);
const names = Object.keys(SUITES);
for (const name of chosen ? [chosen] : names) {
  const suite =
    SUITES[name] ?? fail(`There is no suite "${name}". Choose from ${names.join(", ")}.`);
  const start = performance.now();
  await suite(args);
  console.log(`${name}: passed in ${Math.round((performance.now() - start) / 1000)} s`);
}
