// The built command, run as a user runs it.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  linkSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLI, stoneGame } from "./command.js";

vi.setConfig({ testTimeout: 60_000 });

const PILES = "2,7,9,4,4";
const SOLVED = { status: 0, stdout: '{"alice":10,"bob":16,"moves":[1,2,2]}\n', stderr: "" };
const HUNDRED = Array(100).fill(1).join(" ");

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const jsonLines = ({ stdout }) => stdout.trimEnd().split("\n").map(JSON.parse);

/** A folder that lasts as long as the test. */
function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "stone-game-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function expectRefusal({ status, stdout, stderr }, words) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^stone-game: .*\n$/);
  expect(stderr).toContain(words);
}

test("--version is the package's, and --help names every flag", () => {
  expect(stoneGame(["--version"]).stdout).toBe(`${JSON.parse(read("package.json")).version}\n`);
  const help = stoneGame(["figure", "--help"]);
  expect(help.status).toBe(0);
  for (const command of ["solve", "trace", "figure"]) {
    const [, listed] = stoneGame([command, "--nothing"]).stderr.split("It has");
    for (const flag of listed.match(/--\w+/g)) expect(help.stdout).toContain(flag);
  }
});

test.each([
  [[], "A command is missing"],
  [["constructor"], 'no command "constructor"'],
  [["solve"], "standard input: No piles"],
  [["solve", "2,x"], '"x" is not a number'],
  [["solve", "2", "-7"], "cannot be negative"],
  [["solve", "2", "--file", "piles.txt"], "not both"],
  [["solve", "--file", "missing.txt"], "Cannot read missing.txt: no such file"],
  [["solve", "--file", "."], "it is a folder"],
  [["solve", "--file", "--json"], "--file needs a value"],
  [["solve", PILES, "--json=no"], "--json takes no value"],
  [["solve", PILES, "--count", "1"], 'no option "--count"'],
  [["trace", PILES, "--count", "1.5"], '--count cannot be "1.5"'],
  [["trace", PILES, "--count", "1", "--count", "2"], "given twice"],
  [["trace", PILES, "--from", "50"], "49"],
  [["trace", PILES, "--algorithm", "greedy"], "memo, brute-force"],
  [["figure", PILES, "--step", "50"], "49"],
  [["figure", PILES, "--step", "1", "--to", "2"], "not both"],
  [["figure", PILES, "--from", "5", "--to", "2"], "after --to"],
  [["figure", HUNDRED, "--from", "0", "--to", "1000"], "the limit is 1000"],
  [["figure", PILES, "--root", "9.9"], "9"],
  [["figure", PILES, "--panels", "controls"], "at least one of these panels"],
  [["figure", PILES, "--mode", "play"], "explore or compare"],
  [["figure", PILES, "--mode", "compare", "--solution", "table"], "no trees to compare"],
  [["figure", PILES, "--to", "2", "-o", "-"], "cannot go to standard output"],
  [["solve", CLI], "put --file before its name"],
  [["figure", PILES, "-o", "tree.png"], "writes SVG"],
  [["figure", PILES, "-o", "."], "Cannot write .: it is a folder"],
])("refuses %j, and writes nothing", (args, words) => {
  const cwd = scratch();
  expectRefusal(stoneGame(args, { cwd }), words);
  expect(readdirSync(cwd)).toEqual([]);
});

test("piles on both sides of an option are read, with a warning", () => {
  const parted = stoneGame(["solve", "2", "7", "9", "--json", "4", "4"]);
  expect(JSON.parse(parted.stdout).alice).toBe(10);
  expect(parted.stderr).toContain('"4" is read as part of the piles');
  expect(stoneGame(["solve", "--json", "2", "7", "9"]).stderr).toBe("");
});

test("a lone pile after a caption is read, with a warning", () => {
  const figure = (...words) => stoneGame(["figure", "--caption", "Step", ...words]);
  expect(figure("3").stderr).toContain('"3" is read as part of the piles');
  expect(figure("3", "2,7,9").stderr).toContain('"3" is read as part of the piles');
  expect(stoneGame(["figure", "--highlight", "1", "2", "2,7,9"]).stderr).toContain('"2" is read');
  for (const piles of [["2,7,9"], ["2", "7", "9"]]) expect(figure(...piles).stderr).toBe("");
});

test("a figure replaces any file but the one that its piles were read from", () => {
  const cwd = scratch();
  const path = join(cwd, "p.csv");
  writeFileSync(path, PILES);
  linkSync(path, join(cwd, "link.csv"));
  const figure = (...args) => {
    const input = openSync(path);
    onTestFinished(() => closeSync(input));
    return stoneGame(["figure", ...args, "-o", "./p.csv"], { cwd, stdio: [input] });
  };
  for (const args of [["--file", "p.csv"], ["--file", "link.csv"], ["--file", "-"], ["-"], []]) {
    expectRefusal(figure(...args), "replace");
    expect(readFileSync(path, "utf8")).toBe(PILES);
  }
  expect(figure("3,1,2").status).toBe(0);
  expect(readFileSync(path, "utf8")).toContain("<svg");
});

describe("input", () => {
  const sheet = (end) => ["Höhe der Stapel", "stones", 2, 7, 9, 4, 4, ""].join(end);
  const little = (text) => Buffer.from(text, "utf16le");

  test.each([
    ["UTF-8", Buffer.from(sheet("\n"))],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${sheet("\r\n")}`)],
    ["UTF-16LE", little(sheet("\r"))],
    ["UTF-16LE with a mark", little(`\ufeff${sheet("\r\n")}`)],
    ["UTF-16BE", little(sheet("\n")).swap16()],
    ["UTF-16BE with a mark", little(`\ufeff${sheet("\r")}`).swap16()],
    ["UTF-16 with a Chinese title", little(`一堆石子\n${PILES}`)],
    ["UTF-16LE of digits alone", little(PILES)],
    ["UTF-16BE of digits alone", little(PILES).swap16()],
    ["UTF-8 with form feeds", Buffer.from("2，7，9，4，4\f")],
    ["a title that starts like a bitmap", Buffer.from(`BMW\n${PILES}`)],
    ["Windows-1252", Buffer.from(sheet("\r\n"), "latin1")],
    ["1 MB in UTF-16", little(`\ufeff${PILES.padEnd(1e6)}`)],
  ])("reads %s from a file and from standard input", (_, input) => {
    const file = join(scratch(), "piles.csv");
    writeFileSync(file, input);
    expect(stoneGame(["solve", "--json", "--file", file])).toEqual(SOLVED);
    expect(stoneGame(["solve", "--json"], { input })).toEqual(SOLVED);
  });

  test("reads piles that the shell has split", () => {
    expect(stoneGame(["solve", "2,", "7,", "9,", "4,", "4", "--json"])).toEqual(SOLVED);
  });

  test.each([
    ["a workbook", Buffer.from("PK\x03\x04 2 7 9"), "Save the piles as CSV"],
    ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), "Save the piles as CSV"],
    ["gzip", gzipSync(PILES), "Unpack it first"],
    ["UTF-32", Buffer.from("2\0\0\0 \0\0\0"), "UTF-32"],
    ["half a character", little("2,7,94").subarray(0, -1), "cut short"],
    ["just over 1 MB", PILES.padEnd(1e6 + 1), "1 MB"],
  ])("refuses %s", (_, input, words) => {
    expectRefusal(stoneGame(["solve"], { input }), words);
  });

  test("quotes a file's control characters harmlessly", () => {
    const result = stoneGame(["solve"], { input: "2, 7\x1bc, 9" });
    expectRefusal(result, "standard input");
    expect(result.stderr).not.toContain("\x1b");
  });

  test("refuses a huge input without waiting for its end", async () => {
    const child = spawn(process.execPath, [CLI, "solve"]);
    child.stdin.on("error", () => {}).write("1 ".repeat(2e6));
    const [[message], [status]] = await Promise.all([
      once(child.stderr, "data"),
      once(child, "exit"),
    ]);
    expect([status, String(message)]).toEqual([2, expect.stringContaining("1 MB")]);
  });
});

describe("trace", () => {
  test("--json prints the worked example", () => {
    const steps = JSON.parse(read("tests/data/steps.json"));
    const printed = jsonLines(stoneGame(["trace", PILES, "--json"]));
    const big = ({ index, calls, hits }) => ({
      index: `${index}`,
      calls: `${calls}`,
      hits: `${hits}`,
    });
    expect(printed).toMatchObject(steps.map((step) => ({ ...step, ...big(step) })));
  });

  test.each([
    [
      ["--from", "48", "--count", "5"],
      ["48", "49"],
    ],
    [["--count", "0"], []],
    [["--mistake", "index-off-by-one", "--from", "end"], ["5"]],
  ])("%j prints steps %j", (flags, indices) => {
    const { status, stdout } = stoneGame(["trace", PILES, ...flags]);
    expect([status, stdout.match(/^\d+/gm) ?? []]).toEqual([0, indices]);
  });

  test("counts exactly past 2⁶⁴", () => {
    const flags = ["--algorithm", "brute-force", "--from", `${2n ** 70n}`, "--count", "2"];
    const steps = jsonLines(stoneGame(["trace", HUNDRED, "--json", ...flags]));
    expect(steps.map(({ index }) => BigInt(index))).toEqual([2n ** 70n, 2n ** 70n + 1n]);
  });

  test("streams an endless run, and ends quietly when its pipe closes", async () => {
    const child = spawn(process.execPath, [CLI, "trace", HUNDRED, "--algorithm", "brute-force"]);
    const errors = child.stderr.toArray();
    const [first] = await once(child.stdout, "data");
    expect(String(first)).toMatch(/^0\tcall\tdfs\(Alice, 0, 1\)\t/);
    child.stdout.destroy();
    expect([await once(child, "exit"), await errors]).toEqual([[0, null], []]);
  });
});

describe("figure", () => {
  test("prints what it would write", () => {
    const cwd = scratch();
    const args = ["figure", PILES, "--step", "return:2.1", "--caption", "- a <hit>"];
    stoneGame([...args, "-o", "hit.svg"], { cwd });
    const { stdout } = stoneGame(args);
    expect(stdout).toBe(readFileSync(join(cwd, "hit.svg"), "utf8"));
    expect(stdout).toMatch(/^<svg .*aria-current="step" data-path="2\.1".*- a &lt;hit>/);
  });

  test("writes a range as numbered stills of one size", () => {
    const cwd = scratch();
    const { stdout } = stoneGame(["figure", HUNDRED, "--to", "10"], { cwd });
    const names = readdirSync(cwd).sort();
    expect([names.length, names[0], names[10]]).toEqual([11, "figure-00.svg", "figure-10.svg"]);
    expect(stdout).toBe(`${names.join("\n")}\n`);
    const stills = names.map((name) => readFileSync(join(cwd, name), "utf8"));
    expect(new Set(stills).size).toBe(11);
    expect(new Set(stills.map((svg) => /viewBox="[^"]+"/.exec(svg)[0])).size).toBe(1);
  });

  test("a range into a folder gets names that start with no dash", () => {
    const cwd = scratch();
    stoneGame(["figure", PILES, "--from", "8", "--to", "9", "-o", "slides/"], { cwd });
    expect(readdirSync(join(cwd, "slides")).sort()).toEqual(["figure-8.svg", "figure-9.svg"]);
    stoneGame(["figure", PILES, "--from", "9", "--to", "9", "-o", "."], { cwd });
    expect(readdirSync(cwd).sort()).toEqual(["figure-9.svg", "slides"]);
  });

  test("steps of 300 digits get short names, which still sort", () => {
    const cwd = scratch();
    const range = ["--from", `${10n ** 299n - 1n}`, "--to", `${10n ** 299n}`];
    const flags = ["--algorithm", "brute-force", "--panels", "counters", ...range];
    const { stdout } = stoneGame(["figure", "1 ".repeat(1000), ...flags], { cwd });
    const names = [
      "figure-0-999999999999_999999999999.svg",
      "figure-1-100000000000_000000000000.svg",
    ];
    expect([stdout, readdirSync(cwd).sort()]).toEqual([`${names.join("\n")}\n`, names]);
  });
});

test.skipIf(process.platform === "win32").each(["docs/command-line.md", "docs/sharing.md"])(
  "the commands of %s print what it shows",
  (doc) => {
    const cwd = scratch();
    const shim = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`;
    writeFileSync(join(cwd, "stone-game"), shim, { mode: 0o755 });
    const env = { ...process.env, PATH: `${cwd}:${process.env.PATH}` };
    const examples = [...read(doc).matchAll(/^\$ (.*)\n((?:(?!\$ |```).*\n)*)/gm)];
    expect(examples.length).toBeGreaterThan(0);
    for (const [, command, shown] of examples) {
      const { stdout, stderr } = spawnSync("sh", ["-c", command], { cwd, env, encoding: "utf8" });
      expect(stdout + stderr, command).toBe(shown);
    }
  },
);
