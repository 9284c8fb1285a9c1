import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NOTICES, writeNotices } from "./notices.js";
import { root } from "./shell.js";

const SOURCE = join(root, "node_modules/pyodide");
const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** What Pyodide compiles in. Its package does not say, so check this list when upgrading it. */
const PARTS = /** @type {const} */ ([
  ["CPython", "Python-2.0.1", "Copyright (c) 2001 Python Software Foundation; All Rights Reserved"],
  ["Emscripten", "MIT", "Copyright (c) the Emscripten authors"],
  ["musl", "MIT", "Copyright (c) Rich Felker, et al."],
  ["LLVM's runtime libraries", "Apache-2.0", "The LLVM Project, with the LLVM exception"],
  ["hiwire", "MPL-2.0", "Source: https://github.com/pyodide/hiwire"],
  ["libffi", "MIT", "Copyright (c) Anthony Green, Red Hat, Inc and others"],
  [
    "Expat",
    "MIT",
    "Copyright (c) Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers",
  ],
  ["HACL*", "MIT", "Copyright (c) INRIA, CMU, Microsoft Corporation and the HACL* contributors"],
  ["mpdecimal", "BSD-2-Clause", "Copyright (c) Stefan Krah"],
  ["zlib", "Zlib", "Copyright (c) Jean-loup Gailly and Mark Adler"],
  ["bzip2", "bzip2-1.0.6", "Copyright (c) Julian R Seward"],
  ["XZ Utils", "0BSD", "Lasse Collin and others"],
  ["Zstandard", "BSD-3-Clause", "Copyright (c) Meta Platforms, Inc. and affiliates"],
  ["SQLite", "blessing", "In the public domain"],
]);

/** Fills `dist/pyodide/`. The page reads `sizes.json` to know what to fetch, and how much. */
export function copyPyodide() {
  const { version, license, homepage } = JSON.parse(read("package.json"));
  const banner = `/*! Pyodide ${version} | ${license} licence | See ${NOTICES} */`;
  const folder = join(root, "dist/pyodide");
  mkdirSync(folder, { recursive: true });
  for (const name of FILES) {
    if (name.endsWith(".mjs")) writeFileSync(join(folder, name), `${banner}\n${read(name)}`);
    else copyFileSync(join(SOURCE, name), join(folder, name));
  }
  const sizes = FILES.map((name) => [name, statSync(join(folder, name)).size]);
  writeFileSync(join(folder, "sizes.json"), JSON.stringify(Object.fromEntries(sizes)));

  const preface =
    "This folder holds Pyodide, unchanged but for the first line of each script.\n" +
    "Python's notices for smaller parts are at https://docs.python.org/3/license.html.";
  writeNotices("dist/pyodide", preface, [
    { name: "Pyodide", version, identifier: license, credit: `Source: ${homepage}` },
    ...PARTS.map(([name, identifier, credit]) => ({ name, identifier, credit })),
  ]);
}

/** @param {string} name */
function read(name) {
  return readFileSync(join(SOURCE, name), "utf8");
}
