import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";

test("npm start serves the built page at the address that it prints", async (context) => {
  const server = spawn("npm", ["start"], {
    cwd: new URL("../../", import.meta.url),
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
    // In a group of its own, so that npm's child ends with it.
    detached: true,
  });
  context.after(() => process.kill(-server.pid));
  let address;
  for await (const line of createInterface(server.stdout)) {
    address = line.match(/http:\S+/)?.[0];
    if (address) break;
  }
  assert.match(await (await fetch(address)).text(), /src="page.js"/);
  assert((await fetch(new URL("stone-game.js", address))).ok);
});
