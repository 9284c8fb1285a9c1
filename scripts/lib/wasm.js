import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.js";
import { output, root, run } from "./shell.js";

const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
];

/** What the generated bindings have that nothing here needs, and the bundler would keep. */
const UNUSED = [
  // The asynchronous loader.
  ", __wbg_init as default",
  // Support for `using`.
  /^if \(Symbol\.dispose\).*\n/gm,
  // Stand-ins for what every supported browser has.
  /\(typeof FinalizationRegistry === 'undefined'\)\n.*\n +: /g,
  /^if \(!\('encodeInto' in cachedTextEncoder\)\) \{[\s\S]*?^\}/m,
  // The way to pass a string to a module that cannot reallocate.
  /^ {4}if \(realloc === undefined\) \{[\s\S]*?^ {4}\}/m,
  // The check of an argument's class, which only typed code passes.
  /^ +_assertClass\(.*\n/gm,
  // Clearing what is still empty, as the module starts only once.
  /^ {4}cached\w+Memory0 = null;\n/gm,
  // The warning about an older way to call `initSync`.
  / else \{\n +console\.warn\('using deprecated parameters for `initSync.*\n +\}/,
];

/**
 * Compiles the crate, and writes the module and its bindings to `build/wasm`, and those of Check my
 * code to `build/wasm/check`.
 * @param {{ simd?: boolean }} [options] without SIMD, the benchmark's baseline, in `build/no-simd`
 * @returns {Promise<string>} the folder
 */
export async function buildWasm({ simd = true } = {}) {
  const folder = join(root, simd ? "build/wasm" : "build/no-simd");
  await buildModule("web", folder, simd);
  if (simd) await buildModule("check", join(folder, "check"), simd);
  return folder;
}

/**
 * @param {"web" | "check"} feature
 * @param {string} folder
 * @param {boolean} simd
 */
async function buildModule(feature, folder, simd) {
  const compiled = compile(feature, simd);
  const [module, bindings] = [join(folder, "stone_game_bg.wasm"), join(folder, "stone_game.js")];
  run("cargo", ["run", "--locked", "--quiet", "--package=xtask", "--", compiled, folder]);
  dropUnused(bindings);
  // Only the embedded script has a budget that is worth the time.
  if (feature === "web") {
    const features = [...FEATURES, ...(simd ? ["simd"] : [])].map((name) => `--enable-${name}`);
    optimize(module, features);
    shortenNames(module, bindings, features);
  }
  writeFileSync(join(folder, "packed.txt"), await pack(readFileSync(module)));
}

/**
 * @param {string} feature
 * @param {boolean} simd
 * @returns {string} the path of the compiled module
 */
function compile(feature, simd) {
  const target = join(root, simd ? "target" : "target/no-simd");
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [
    `-Ctarget-feature=${simd ? "+" : "-"}simd128`,
    // Even at level `s`, a function marked `#[inline]` is copied up to a cost of 325.
    "-Cllvm-args=-inlinehint-threshold=150",
    // Strength reduction trades a loop's multiplications for more counters, which weigh more.
    "-Cllvm-args=-disable-lsr",
    // These copy or move code to save a few instructions at run time, and the result packs worse.
    "-Cllvm-args=-enable-pre=false -enable-load-pre=false -disable-licm-promotion",
    // Panics name their source files, and the package should not show where it was built.
    `--remap-path-prefix=${cargoHome}=cargo`,
  ];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const build = ["build", "--locked", "--lib", `--features=${feature}`, "--profile=wasm"];
  run("cargo", [...build, `--target=${WASM_TARGET}`, `--target-dir=${target}`], { env });
  return join(target, WASM_TARGET, "wasm/stone_game.wasm");
}

/** @param {string} bindings */
function dropUnused(bindings) {
  let code = readFileSync(bindings, "utf8");
  for (const part of UNUSED) code = code.replace(part, "");
  writeFileSync(bindings, code);
}

/**
 * @param {string} module
 * @param {string[]} features
 */
function optimize(module, features) {
  // Inlining renumbers a function's locals, so that code which looked alike packs worse.
  const inlining = "--one-caller-inline-max-function-size=8";
  const passes = ["-Os", "--flatten", "--rereloop", "-Os", "--gufa", "-Os", inlining];
  // The first kilobyte is the far end of the stack, so small sums may become a load's offset.
  passes.push("--low-memory-unused", "--coalesce-locals-learning", "--reorder-locals");
  // Copies of one generic function pack better side by side.
  passes.push("--reorder-functions-by-name");
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  run("npx", ["wasm-opt", ...passes, ...strip, ...features, module, "-o", module]);
}

/**
 * The module and its bindings both spell out every import and export, and no minifier sees both.
 * @param {string} module
 * @param {string} bindings
 * @param {string[]} features
 */
function shortenNames(module, bindings, features) {
  // Without the levels, writing the module again would undo what its last writing saved.
  const pass = [
    // The first writing leaves a little to tidy.
    "--simplify-locals-nostructure",
    "--precompute-propagate",
    "--optimize-instructions",
    "--coalesce-locals-learning",
    "--vacuum",
    "--minify-imports-and-exports-and-modules",
    "--reorder-locals",
    "--optimize-level=2",
    "--shrink-level=1",
  ];
  /** @type {{ imports: [string, string, string][], exports: [string, string][] }} */
  const renamed = JSON.parse(
    output("npx", ["wasm-opt", ...pass, ...features, module, "-o", module]),
  );
  const shortNames = new Map([
    // The pass moves all imports to one namespace, `a`.
    ['"./stone_game_bg.js"', "a"],
    // The members that the bindings' classes keep to themselves.
    ["__wbg_ptr", "_p"],
    ["__destroy_into_raw", "_d"],
    ["__wrap", "_w"],
    ...renamed.imports.map(([, name, short]) => /** @type {const} */ ([name, short])),
    ...renamed.exports.map(
      ([name, short]) => /** @type {const} */ ([`wasm.${name}`, `wasm.${short}`]),
    ),
  ]);
  const code = readFileSync(bindings, "utf8");
  const shortened = code.replace(/"[\w./]+"|(wasm\.)?\w+/g, (name) => shortNames.get(name) ?? name);
  writeFileSync(bindings, shortened);
}

/**
 * What `www/core/wasm.ts` unpacks.
 * @param {Uint8Array} bytes
 */
async function pack(bytes) {
  // Imported late, because the set-up may have only just installed it.
  const { Zstd } = await import("@hpcc-js/wasm-zstd");
  return Buffer.from((await Zstd.load()).compress(bytes, 19)).toString("base64");
}
