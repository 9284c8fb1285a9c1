import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const filesIn = (folder) =>
  readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true });

/** The first column of the table under a heading of the architecture page, in order. */
function layers(heading) {
  const [section] = read("docs/architecture.md").split(`## ${heading}`)[1].split("\n#");
  return [...section.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) => cell.match(/[\w/]+/g));
}

const typeScriptImports = (file, text) =>
  Array.from(text.matchAll(/(?:from|import) "(\.[^"]+)"/g), ([, path]) =>
    posix.join(posix.dirname(file), path),
  );
const rustImports = (_, text) =>
  Array.from(text.matchAll(/\bcrate::([a-z]+)(?=::|;)/g), ([, name]) => name);

test.each([
  ["TypeScript", "www", /\.tsx?$/, typeScriptImports],
  ["Rust", "src", /\.rs$/, rustImports],
])("%s imports point one way, as the architecture page says", (heading, folder, kind, imports) => {
  const order = layers(heading);
  const layerOf = (path) => order.findIndex((name) => new RegExp(`^${name}\\b`).test(path));
  const backward = filesIn(folder)
    .filter((file) => kind.test(file) && file !== "lib.rs")
    .flatMap((file) => {
      if (layerOf(file) < 0) return `${file} is in no documented layer`;
      return imports(file, read(`${folder}/${file}`))
        .filter((path) => layerOf(path) > layerOf(file))
        .map((path) => `${file} uses ${path}`);
    });
  expect(backward).toEqual([]);
});

test("only the wrappers touch the generated bindings", () => {
  const users = filesIn("www").filter(
    (file) => /\.tsx?$/.test(file) && read(`www/${file}`).includes("build/wasm"),
  );
  expect(users).toEqual(["core/check-wasm.ts", "core/wasm.ts"]);
});
