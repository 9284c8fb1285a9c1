// Does to a copy of each example what its recipe tells an author to do.

import { copyFileSync, cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensureCrate, ensurePackages, installFromApt, toolFolder } from "./setup.js";
import { activate, attempt, fail, root, run } from "./shell.js";

const MDBOOK = "0.5.2";
const HOSTS = join(root, "build/hosts");

/** Leaves `mkdocs` and `jupyter` on PATH: they need an address, so their tests start them. */
export function buildExamples() {
  ensureCrate("mdbook", MDBOOK);
  ensurePythonTools();
  rmSync(HOSTS, { recursive: true, force: true });
  cpSync(join(root, "examples"), HOSTS, { recursive: true });
  for (const folder of ["html", "mdbook", "mkdocs/docs", "reveal", "jupyter"]) {
    copyFileSync(join(root, "dist/stone-game.js"), join(HOSTS, folder, "stone-game.js"));
  }
  run("mdbook", ["build", join(HOSTS, "mdbook")]);
  ensurePackages(join(HOSTS, "reveal"));
  buildReact();
}

function buildReact() {
  const cwd = join(HOSTS, "react");
  run("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", cwd]);
  const tarballs = readdirSync(cwd).filter((name) => name.endsWith(".tgz"));
  run("npm", ["install", "--include=dev", "--no-audit", "--no-fund", ...tarballs], { cwd });
  run("npx", ["tsc", "--project", cwd]);
  run("npm", ["run", "build"], { cwd });
}

function ensurePythonTools() {
  const prefix = toolFolder("venv");
  const create = () => attempt("python3", ["-m", "venv", prefix]);
  const exists = ["bin/pip", "Scripts/pip.exe"].some((pip) => existsSync(join(prefix, pip)));
  if (!exists && !create() && !(installFromApt(["python3-venv"]) && create())) {
    fail("The hosts test needs Python 3 with venv. Install it, then run this command again.");
  }
  activate(prefix);
  const lists = ["mkdocs", "jupyter"].flatMap((name) => [
    "-r",
    `examples/${name}/requirements.txt`,
  ]);
  run("pip", ["install", "--quiet", "--disable-pip-version-check", ...lists]);
}
