// Each function makes one tool available, and does nothing when it already is.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { activate, attempt, fail, findProgram, output, root, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const GECKODRIVER = "0.37.1";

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
  activate(toolFolder("rust"));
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

/** Sets `FIREFOX_PATH` and `GECKODRIVER_PATH`. */
export function ensureFirefox() {
  const find = () => findProgram("firefox", "firefox-esr");
  const install = () => installFromApt(["firefox-esr"]) || installFromConda("firefox", ["firefox"]);
  const path = process.env.FIREFOX_PATH ?? find() ?? (install() ? find() : undefined);
  process.env.FIREFOX_PATH = path ?? fail("Install Firefox, or name it in FIREFOX_PATH.");
  if (!findProgram("geckodriver")) ensureCrate("geckodriver", GECKODRIVER);
  process.env.GECKODRIVER_PATH = findProgram("geckodriver");
}

export function ensureWebKit() {
  const isThere = () => findProgram("WebKitWebDriver") && findProgram("xvfb-run");
  const packages = ["webkit2gtk-driver", "xvfb", "xauth"];
  if (isThere() || (installFromApt(["--no-install-recommends", ...packages]) && isThere())) return;
  fail(`The WebKit tests need Linux, with Debian's ${packages.join(", ")} or their like.`);
}

/**
 * Takes a program from PATH, else from apt, else from conda-forge.
 * @param {string} program
 * @param {string} aptPackage
 * @param {string} condaPackage
 */
export function ensureProgram(program, aptPackage, condaPackage) {
  const works = () => output(program, ["--version"]) !== "";
  if (works() || (installFromApt([aptPackage]) && works())) return;
  if (installFromConda(condaPackage, [condaPackage]) && works()) return;
  fail(`The tests need ${program}. Install it, then run this command again.`);
}

/**
 * Takes a Rust program from conda-forge, else compiles it.
 * @param {string} name
 * @param {string} version
 */
export function ensureCrate(name, version) {
  if (installFromConda(name, [`${name}=${version}`])) return;
  run("cargo", ["install", "--locked", `${name}@${version}`, "--root", toolFolder(name)]);
  activate(toolFolder(name));
}

/**
 * Installs conda-forge packages into an ignored folder of the project, and puts them on PATH.
 * @param {string} name
 * @param {string[]} packages
 * @returns {boolean} whether they are available
 */
function installFromConda(name, packages) {
  const prefix = toolFolder(name);
  if (activate(prefix)) return true;
  // On Windows, PATH often has only their `.bat` files.
  const conda =
    findProgram("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  const args = ["create", "-q", "-y", "-p", prefix, "-c", "conda-forge", ...packages];
  return conda !== undefined && attempt(conda, args) && activate(prefix);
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
export function toolFolder(name) {
  return join(root, ".toolchain", name);
}

function hasWasmTarget() {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
}
