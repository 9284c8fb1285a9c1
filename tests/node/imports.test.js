import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const filesIn = (folder) =>
  readdirSync(new URL(`../../${folder}`, import.meta.url), { recursive: true });

/** The first column of the table under a heading of the architecture page, in order. */
function layers(heading) {
  const [section] = read("docs/architecture.md").split(`## ${heading}`)[1].split("\n#");
  return [...section.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) => cell.match(/\w+/g));
}

test.each([
  ["TypeScript", "www", /\.tsx?$/, /(?:from|import) "(?:\.\.\/)+(\w+)\//g],
  ["Rust", "src", /\.rs$/, /\bcrate::([a-z]+)(?=::|;)/g],
])(
  "%s imports point one way, as the architecture page says",
  (heading, folder, extension, pattern) => {
    const order = layers(heading);
    const backward = filesIn(folder)
      .filter((file) => extension.test(file) && file !== "lib.rs")
      .flatMap((file) => {
        const own = order.indexOf(file.match(/^\w+/)[0]);
        if (own < 0) return `${file} is in no documented layer`;
        const used = [...read(`${folder}/${file}`).matchAll(pattern)].map(([, name]) => name);
        return used
          .filter((name) => order.indexOf(name) > own)
          .map((name) => `${file} uses ${name}`);
      });
    expect(backward).toEqual([]);
  },
);

test("only the wrapper touches the generated bindings", () => {
  const users = filesIn("www").filter(
    (file) => /\.tsx?$/.test(file) && read(`www/${file}`).includes("build/wasm"),
  );
  expect(users).toEqual(["core/wasm.ts"]);
});
