// Installs the built package outside the checkout, and runs it there. Every path has a space.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { NOTICES } from "../../scripts/lib/notices.js";
import { root } from "../../scripts/lib/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "stone game-"));
const tarball = join(scratch, `stone-game-${manifest(".").version}.tgz`);
const LIBRARIES = {
  react: `@types/react@${manifest("examples/react").devDependencies["@types/react"]}`,
  preact: `preact@${manifest("node_modules/preact").version}`,
};

before(() => sh(root, "npm", "pack", "--ignore-scripts", "--pack-destination", scratch));
after(() => rmSync(scratch, { recursive: true }));

test("publint finds nothing", () => {
  assert.match(sh(root, "npx", "publint", "run", tarball, "--strict"), /All good/);
});

test("attw finds nothing", () => {
  const entries = ["--entrypoints", ".", "./element"];
  sh(root, "npx", "attw", tarball, "--profile=esm-only", ...entries);
});

describe("from a tarball, with no Rust", () => {
  const folder = newProject();
  const installed = (path) => join(folder, "node_modules", path);
  before(() => install(folder, tarball, { PATH: pathWithoutRust() }));

  testInstallation(folder);

  test("it brings no other package, no editor and no Pyodide", () => {
    const visible = (path) => readdirSync(installed(path)).filter((name) => !name.startsWith("."));
    assert.deepEqual(visible(""), ["stone-game"]);
    assert.deepEqual(visible("stone-game/dist"), [NOTICES, "stone-game.js"]);
    for (const file of visible("stone-game/lib").filter((name) => name.endsWith(".js"))) {
      const code = readFileSync(installed(`stone-game/lib/${file}`), "utf8");
      assert.ok(!/pyodide|cm-editor/i.test(code), file);
    }
  });

  test("its types declare only the three functions", () => {
    const types = readFileSync(installed("stone-game/lib/types/core/functions.d.ts"), "utf8");
    assert.deepEqual(types.match(/(?<=declare function )\w+/g), ["parsePiles", "solve", "explore"]);
  });

  test("a bundler keeps the element, which exports nothing", async () => {
    const { build } = await import("vite");
    const { output } = await build({
      root: folder,
      logLevel: "error",
      build: { write: false, rolldownOptions: { input: join(folder, "plain.ts") } },
    });
    assert.ok(output[0].code.includes("customElements.define("));
  });
});

for (const [name, library] of Object.entries(LIBRARIES)) {
  test(`its JSX types work with ${name} alone`, () => {
    const folder = newProject();
    install(folder, [tarball, library]);
    checkTypes(folder, `${name}.tsx`);
  });
}

describe("from a git URL", () => {
  const folder = newProject();
  before(() => {
    // A repository of the files as they stand, committed or not.
    const repository = join(scratch, "stone-game.git");
    const git = (...args) => sh(root, "git", "--git-dir", repository, "--work-tree=.", ...args);
    sh(root, "git", "init", "--bare", repository);
    git("add", "--all");
    git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Snapshot");
    install(folder, `git+${pathToFileURL(repository)}`, {
      // npm clones and builds in its cache, so this is also the build from a path with a space.
      npm_config_cache: join(scratch, "npm cache"),
      // The build tool's dependencies need not be compiled again.
      CARGO_TARGET_DIR: join(root, "target"),
    });
  });

  testInstallation(folder);
});

function testInstallation(folder) {
  test("the functions run, and the element imports without a DOM", () => {
    sh(folder, process.execPath, "functions.js");
  });

  test("the command line runs", () => {
    const command = (...args) => sh(folder, join(folder, "node_modules/.bin/stone-game"), ...args);
    assert.equal(JSON.parse(command("solve", "2,7,9,4,4", "--json")).alice, 10);
    command("figure", "2,7,9,4,4", "--step", "36", "-o", "figure.svg");
    assert.match(readFileSync(join(folder, "figure.svg"), "utf8"), /<svg.*i=0 M=1/s);
  });

  test("the classic script is there", () => {
    const script = sh(
      folder,
      process.execPath,
      "-p",
      "require.resolve('stone-game/dist/stone-game.js')",
    );
    assert.ok(readFileSync(script.trim(), "utf8").includes("customElements.define("));
  });

  test("the licences are there", () => {
    const read = (path) => readFileSync(join(folder, "node_modules/stone-game", path), "utf8");
    assert.match(read("LICENSE"), /^MIT/);
    assert.match(read(`lib/${NOTICES}`), /^iconv-lite /m);
    assert.match(read(`dist/${NOTICES}`), /^num-bigint /m);
  });

  test("its types need neither React nor Preact", () => checkTypes(folder, "plain.ts"));
}

function checkTypes(folder, file) {
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--jsx", "react-jsx"];
  sh(folder, join(root, "node_modules/.bin/tsc"), ...options, "--skipLibCheck", "false", file);
}

function newProject() {
  const folder = mkdtempSync(join(scratch, "project-"));
  cpSync(new URL("consumer", import.meta.url), folder, { recursive: true });
  return folder;
}

function install(cwd, packages, env = {}) {
  const args = ["install", "--no-audit", "--no-fund", packages].flat();
  succeed("npm", args, { cwd, env: { ...process.env, ...env } });
}

function pathWithoutRust() {
  const hasRust = (folder) => ["cargo", "rustc"].some((name) => existsSync(join(folder, name)));
  const folders = process.env.PATH.split(delimiter);
  return folders.filter((folder) => !hasRust(folder)).join(delimiter);
}

function manifest(folder) {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
}

function sh(cwd, command, ...args) {
  return succeed(command, args, { cwd });
}

/** Returns what the command printed. */
function succeed(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: "utf8",
    ...options,
  });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}
