// Each function makes one tool available, and does nothing when it already is.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, findProgram, output, prependToPath, root, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/**
 * @param {string} [folder] a folder with a `package-lock.json`
 */
export function ensurePackages(folder = root) {
  const installed = join(folder, "node_modules/.package-lock.json");
  const wanted = join(folder, "package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(wanted).mtimeMs) return;
  // Without scripts, because `prepare` is this very build.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"], {
    cwd: folder,
  });
}

export function ensureRust() {
  if (existsSync(condaBin("rust"))) prependToPath(condaBin("rust"));
  if (hasWasmTarget()) return;
  if (findProgram("rustup") && attempt("rustup", ["target", "add", WASM_TARGET])) return;
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  if (installFromConda("rust", packages) && hasWasmTarget()) return;
  fail(
    `Stone Game needs Rust with the ${WASM_TARGET} target.\n` +
      "Install rustup (https://rustup.rs) or micromamba, then run this command again.",
  );
}

/** Sets `CHROME_PATH`, unless Playwright's own Chromium is to be used. */
export function ensureChromium() {
  if (process.env.CHROME_PATH) return;
  // The full browser builds its own toolbar for every test, which costs more than most tests do.
  const shell = "chromium-headless-shell";
  if (!findProgram(shell)) installFromApt([shell]);
  const path = findProgram(shell, "chromium", "chromium-browser", "google-chrome");
  if (path) process.env.CHROME_PATH = path;
  else run("npx", ["playwright", "install", "chromium"]);
}

/** Sets `FIREFOX_PATH`. */
export function ensureFirefox() {
  const find = () => findProgram("firefox", "firefox-esr");
  const install = () => installFromApt(["firefox-esr"]) || installFromConda("firefox", ["firefox"]);
  const path = process.env.FIREFOX_PATH ?? find() ?? (install() ? find() : undefined);
  process.env.FIREFOX_PATH = path ?? fail("Install Firefox, or name it in FIREFOX_PATH.");
}

/**
 * Installs conda-forge packages into an ignored folder of the project, and puts them on PATH.
 * @param {string} name
 * @param {string[]} packages
 * @returns {boolean} whether they are available
 */
export function installFromConda(name, packages) {
  if (!existsSync(condaBin(name))) {
    const conda = findProgram("micromamba", "mamba", "conda");
    const prefix = join(root, ".toolchain", name);
    const args = ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", ...packages];
    if (!conda || !attempt(conda, args)) return false;
  }
  prependToPath(condaBin(name));
  return true;
}

/**
 * @param {string[]} packages
 * @returns {boolean} whether they were installed, which takes root
 */
export function installFromApt(packages) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  return (
    attempt("apt-get", ["update", "-qq"]) &&
    attempt("apt-get", ["install", "-y", "-qq", ...packages])
  );
}

/** @param {string} name */
function condaBin(name) {
  return join(root, ".toolchain", name, "bin");
}

function hasWasmTarget() {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
}
