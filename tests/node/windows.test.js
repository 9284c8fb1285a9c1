// The scripts' Windows branches, in a Node that is told that it runs there.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";

const SHELL = new URL("../../scripts/lib/shell.js", import.meta.url);
const folder = mkdtempSync(join(tmpdir(), "Program Files-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs `code` with the scripts' `shell` module, and gives the JSON that it prints. */
function asWindows(code) {
  const script = `Object.defineProperty(process, "platform", { value: "win32" });
    process.execPath = ${JSON.stringify(join(folder, "node.exe"))};
    const shell = await import("${SHELL}");
    ${code}`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

describe.skipIf(process.platform === "win32")("simulated", () => {
  test("npm and npx get each argument whole", () => {
    symlinkSync(process.execPath, join(folder, "node.exe"));
    const bin = join(folder, "node_modules/npm/bin");
    mkdirSync(bin, { recursive: true });
    const args = ["C:\\My Code\\a.wasm", "R&D", "%PATH%"];
    for (const command of ["npm", "npx"]) {
      const echo = "console.log(JSON.stringify(process.argv.slice(2)))";
      writeFileSync(join(bin, `${command}-cli.js`), echo);
      expect(asWindows(`shell.run("${command}", ${JSON.stringify(args)})`)).toEqual(args);
    }
  });

  test("conda's programs are found in its Windows folders", () => {
    const prefix = join(folder, "env");
    const programs = ["python.exe", "Library/bin/cargo.exe", "Scripts/pip.exe"];
    const find = `console.log(JSON.stringify([shell.activate(${JSON.stringify(prefix)}),
      ...["python", "cargo", "pip"].map((name) => shell.findProgram(name))]))`;
    expect(asWindows(find)).toEqual([false, null, null, null]);
    const paths = programs.map((program) => join(prefix, program));
    for (const path of paths) {
      mkdirSync(join(path, ".."), { recursive: true });
      writeFileSync(path, "", { mode: 0o755 });
    }
    expect(asWindows(find)).toEqual([true, ...paths]);
  });
});

test("a checkout has LF even where git is set to CRLF", () => {
  const args = ["-c", "core.autocrlf=true", "cat-file", "--filters", "HEAD:package.json"];
  expect(String(execFileSync("git", args))).not.toContain("\r");
});
