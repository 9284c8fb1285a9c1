import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { banner } from "./notices.js";
import { root } from "./shell.js";

/** @typedef {import("./notices.js").Notice} Notice */

const LICENCES = "licences.json";
/** The modules of the npm package, by their names in `www/entries`. */
const MODULES = ["index", "element", "cli"];
/** The one script with a budget. */
const EMBEDDED = "stone-game";
/** Its one long string of base64. */
const PACKED_WASM = /["`][\w+/=]{1000,}["`]/;

/**
 * Fills `lib/`, the npm package's modules. They share chunks, and so one wasm instance.
 * @returns {Promise<Notice[]>} the libraries in them
 */
export async function bundlePackage() {
  rmSync(join(root, "lib"), { recursive: true, force: true });
  const entry = Object.fromEntries(MODULES.map((name) => [name, `www/entries/${name}.ts`]));
  const { esmExternalRequirePlugin } = await import("vite");
  // The command line's decoder gets these with `require`, which a module does not have.
  const builtins = esmExternalRequirePlugin({ external: ["buffer", "string_decoder"] });
  return bundle({
    outDir: "lib",
    lib: { entry, formats: ["es"], fileName: "[name]" },
    rolldownOptions: { external: [/^node:/], plugins: [builtins] },
  });
}

/**
 * Builds a classic script, which unlike a module also runs from `file://`.
 * @param {string} name its name in `www/entries` and in `dist/`
 * @param {string} [global] the variable that gets its exports
 * @returns {Promise<Notice[]>} the libraries in it
 */
export async function bundleScript(name, global = "unused") {
  const entry = `www/entries/${name}.ts`;
  const libraries = await bundle({
    outDir: "dist",
    lib: {
      entry,
      name: global,
      formats: ["iife"],
      fileName: () => `${name}.js`,
      cssFileName: name,
    },
  });
  const path = join(root, "dist", `${name}.js`);
  const code = readFileSync(path, "utf8");
  writeFileSync(path, asAscii(name === EMBEDDED ? await minifyAgain(code) : code));
  return libraries;
}

/**
 * Terser finds 0.6 kB that the bundler's minifier leaves. Its own names would pack worse.
 * @param {string} code
 */
async function minifyAgain(code) {
  const { minify } = await import("terser");
  // It would move the packed wasm in among the code, which then gzips worse. A call stays put.
  const [packed] = /** @type {RegExpExecArray} */ (PACKED_WASM.exec(code));
  const options = { ecma: /** @type {const} */ (2020), compress: { passes: 2 }, mangle: false };
  const result = await minify(code.replace(packed, "packedWasm()"), options);
  return /** @type {string} */ (result.code).replace("packedWasm()", packed);
}

/**
 * A classic script is decoded as its host page is, and that may not be as UTF-8.
 * @param {string} code
 */
function asAscii(code) {
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** @param {string} path @returns {number} kilobytes */
export function gzippedSize(path) {
  return gzipSync(readFileSync(join(root, path))).length / 1000;
}

/**
 * @param {import("vite").BuildOptions & { outDir: string }} options
 * @returns {Promise<Notice[]>}
 */
async function bundle(options) {
  // Imported late, because the set-up may have only just installed it.
  const { build } = await import("vite");
  await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    // Calls that list their children are smaller than the default's, which name them.
    oxc: { jsx: { runtime: "classic", pragma: "jsxElement", pragmaFrag: "jsxFragment" } },
    build: {
      // Older targets would rewrite `light-dark()`, which must follow the host's colour scheme.
      target: ["chrome123", "firefox128", "safari17.5"],
      emptyOutDir: false,
      license: { fileName: LICENCES },
      ...options,
      rolldownOptions: {
        ...options.rolldownOptions,
        transform: { inject: { jsxElement: ["preact", "h"], jsxFragment: ["preact", "Fragment"] } },
        output: { postBanner: banner() },
      },
    },
  });
  const path = join(root, options.outDir, LICENCES);
  const libraries = JSON.parse(readFileSync(path, "utf8"));
  rmSync(path);
  return libraries;
}
