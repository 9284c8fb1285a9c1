import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { decompress } from "fzstd";
import { expect, test } from "vitest";

const built = (name) => readFileSync(new URL(`../../build/wasm/${name}`, import.meta.url));

test("the packed wasm unpacks to the built module", () => {
  const packed = Buffer.from(built("packed.txt").toString(), "base64");
  expect(built("stone_game_bg.wasm").equals(decompress(packed))).toBe(true);
});

test("the wasm names no folder of the machine that built it", () => {
  const wasm = built("stone_game_bg.wasm");
  const folders = [join(homedir(), ".cargo"), process.env.CARGO_HOME, process.cwd() + sep];
  expect(folders.filter((folder) => folder && wasm.includes(folder))).toEqual([]);
});
