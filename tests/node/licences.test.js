import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const at = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");
const noticesIn = (folder) => read(`${folder}/THIRD-PARTY-NOTICES.txt`);
const namesIn = (folder) =>
  Array.from(noticesIn(folder).matchAll(/^={80}\n(\S+).*\n={80}$/gm), ([, name]) => name);

test.each([
  ["dist", "MIT"],
  ["lib", "MIT"],
  ["dist/pyodide", "MPL-2.0"],
])("each script in %s starts with a line that names %s", (folder, licence) => {
  const scripts = readdirSync(at(folder)).filter((name) => /\.m?js$/.test(name));
  expect(scripts.length).toBeGreaterThan(1);
  for (const name of scripts) {
    const [line] = read(`${folder}/${name}`)
      .replace(/^#!.*\n/, "")
      .split("\n", 1);
    expect(line, name).toMatch(new RegExp(`^/\\*! .*${licence} licence.*NOTICES.txt \\*/$`));
  }
});

test("the notices name what the source imports, and no build tool", () => {
  const importsOf = (folder) =>
    readdirSync(at(folder), { recursive: true })
      .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
      .flatMap((file) => [
        ...read(`${folder}/${file}`).matchAll(
          /^import (?!type).*"(?!node:)((?:@[\w-]+\/)?[\w-]+)/gm,
        ),
      ])
      .map(([, name]) => name);
  const crates = ["num-bigint", "num-traits", "wasm-bindgen", "talc"];
  const [site, modules] = [namesIn("dist"), namesIn("lib")];
  expect([...site, ...modules]).toEqual(expect.arrayContaining(importsOf("www")));
  expect(site).toEqual(expect.arrayContaining([...crates, "preact", "gifenc", "@codemirror/view"]));
  expect(modules).toEqual(expect.arrayContaining([...crates, "iconv-lite", "safer-buffer"]));
  for (const tool of ["vite", "proptest", "syn"]) expect([...site, ...modules]).not.toContain(tool);
});

test("the notices have the licences' own words", () => {
  expect(read("dist/LICENSE.txt")).toBe(read("LICENSE"));
  expect(noticesIn("dist")).toContain(read("node_modules/preact/LICENSE").trim());
  expect(noticesIn("lib")).toMatch(/^wasm-bindgen .*\n=+\n[^=]*Alex Crichton/m);
  expect(noticesIn("dist/pyodide")).toContain("Mozilla Public License Version 2.0");
  expect(noticesIn("dist/pyodide")).toContain("PYTHON SOFTWARE FOUNDATION LICENSE");
});
