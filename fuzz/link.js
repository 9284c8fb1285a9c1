// Fuzzes the link reader and the settings behind it: `node fuzz/link.js SECONDS [SEED]`, after a build.
//
// Whatever the fragment, opening it must not throw, and the link of what opened must open the same.

import assert from "node:assert/strict";
import fc from "fast-check";
import { createServer } from "vite";

const [seconds = 600, seed = Date.now()] = process.argv.slice(2).map(Number);

const vite = await createServer({
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const { readLink, writeLink } = await vite.ssrLoadModule("/www/state/link.ts");
const { Session } = await vite.ssrLoadModule("/www/state/session.ts");
const { NAMES, PANELS, MODE_NAMES } = await vite.ssrLoadModule("/www/state/settings.ts");
const { settingsAsText } = await vite.ssrLoadModule("/www/state/settings-text.ts");

const WORDS = [
  "end",
  "call:",
  "return:",
  "hit:",
  "brute-force",
  "m-equals-x",
  "no-bounds-check",
  "all",
  "__proto__",
];
const MARKS = [..."&=#%+,.:[]- ", "%25", "%2", "%26", "%3D", "%FF", "%E2%82", "&amp;", "\ud800"];
const piece = fc.oneof(
  { weight: 4, arbitrary: fc.nat(4).map(String) },
  { weight: 3, arbitrary: fc.constantFrom(...MARKS) },
  fc.constantFrom(...WORDS, ...PANELS, ...MODE_NAMES),
  fc.bigInt().map(String),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const value = fc.oneof(
  fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("")),
  fc
    .tuple(
      fc.constantFrom("", ...WORDS),
      fc.array(fc.integer({ min: 1, max: 3 })),
      fc.constantFrom(".", ","),
    )
    .map(([word, numbers, mark]) => word + numbers.join(mark)),
);
const pairs = fc.array(fc.tuple(fc.constantFrom(...NAMES), value), { maxLength: 6 });
const fragment = fc.tuple(pairs, fc.nat(3), fc.nat(8)).map(([pairs, encodings, cut]) => {
  let text = pairs.map((pair) => pair.join("=")).join("&");
  for (let times = 1; times < encodings; times++) text = encodeURIComponent(text.toWellFormed());
  return text.slice(0, text.length - (cut > 4 ? cut - 4 : 0));
});

/** @param {string} fragment @returns {string} the link of what it opens */
function open(fragment) {
  const session = new Session();
  session.choose(readLink(fragment).values, "link");
  session.release();
  assert(session.state.first <= session.index && session.index <= session.state.last);
  return writeLink(settingsAsText({ ...session.settings, step: String(session.index) }));
}

const property = fc.property(fragment, (fragment) => {
  const link = open(fragment);
  assert.equal(open(link), link);
});
const result = fc.check(property, {
  seed,
  numRuns: Infinity,
  interruptAfterTimeLimit: seconds * 1000,
});
await vite.close();
console.log(
  result.failed
    ? fc.defaultReportMessage(result)
    : `${result.numRuns} links, seed ${seed}: no fault`,
);
process.exitCode = result.failed ? 1 : 0;
