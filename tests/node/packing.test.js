import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import fc from "fast-check";
import { compress } from "lzma1";
import { expect, test } from "vitest";
import { unpackLzma } from "../../www/core/lzma.ts";

const built = (name) => readFileSync(new URL(`../../build/wasm/${name}`, import.meta.url));

test("the packed wasm unpacks to the built module", () => {
  const packed = Buffer.from(built("packed.txt").toString(), "base64");
  expect(built("stone_game_bg.wasm").equals(unpackLzma(packed))).toBe(true);
});

test("repeats of any length and distance survive packing", () => {
  const phrases = fc.array(fc.uint8Array({ minLength: 1, maxLength: 400, size: "max" }), {
    minLength: 1,
    maxLength: 8,
  });
  const order = fc.array(fc.nat(), { minLength: 1, maxLength: 40, size: "max" });
  const survives = fc.property(phrases, order, (phrases, order) => {
    const bytes = Buffer.concat(order.map((pick) => phrases[pick % phrases.length]));
    return bytes.equals(unpackLzma(compress(bytes, 3)));
  });
  fc.assert(survives, { seed: 1140, numRuns: 20 });
});

test("the wasm names no folder of the machine that built it", () => {
  const wasm = built("stone_game_bg.wasm");
  const folders = [join(homedir(), ".cargo"), process.env.CARGO_HOME, process.cwd() + sep];
  expect(folders.filter((folder) => folder && wasm.includes(folder))).toEqual([]);
});
