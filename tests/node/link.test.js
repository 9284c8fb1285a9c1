import fc from "fast-check";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../../www/state/link.ts";
import { MISTAKES } from "../../www/state/mistakes.ts";
import { Session } from "../../www/state/session.ts";
import { PANELS } from "../../www/state/settings.ts";
import { settingsAsText } from "../../www/state/settings-text.ts";

const SEEDED = { seed: 1140, numRuns: 300 };

const path = fc
  .array(fc.integer({ min: 1, max: 4 }), { maxLength: 3 })
  .map((moves) => moves.join("."));
const address = fc.oneof(
  fc.bigInt({ min: 0n, max: 10n ** 40n }),
  fc.constant("end"),
  path.map((moves) => `call:${moves}`),
);
const stones = fc.oneof(fc.integer({ min: 1, max: 999 }), fc.integer({ min: 1, max: 1e9 }));
const writes = fc.record(
  {
    piles: fc.array(stones, { minLength: 1, maxLength: 6 }),
    algorithm: fc.constantFrom("memo", "brute-force"),
    mistake: fc.constantFrom(...Object.keys(MISTAKES)),
    step: address,
    from: address,
    loop: fc.boolean(),
    speed: fc.constantFrom(0.25, 1, 30),
    panels: fc.subarray([...PANELS], { minLength: 1 }),
    root: path,
    depth: fc.nat(5),
    values: fc.constantFrom("run", "none", "all", 0, 3),
    highlight: fc.array(path.filter(Boolean), { maxLength: 3 }),
    quiz: fc.boolean(),
    moves: path,
  },
  { requiredKeys: [] },
);

function settingsOf(writes) {
  const session = new Session(writes);
  const { settings } = session;
  session.release();
  return settings;
}

test("settings come back from their link, even if it was encoded again", () => {
  const property = fc.property(writes, (writes) => {
    const settings = settingsOf(writes);
    const link = writeLink(settingsAsText(settings));
    for (const fragment of [link, encodeURI(link), `#${encodeURIComponent(link.slice(1))}`]) {
      const { values, faults } = readLink(fragment);
      expect([settingsOf(values), faults]).toEqual([settings, []]);
    }
  });
  fc.assert(property, SEEDED);
});

test("a link cut anywhere still opens, and keeps the settings before the cut", () => {
  const link = writeLink({
    piles: "[1, 500]",
    algorithm: "brute-force",
    step: "call:2",
    theme: "dark",
  });
  for (let length = 0; length <= link.length; length++) {
    const settings = settingsOf(readLink(link.slice(0, length)).values);
    if (length >= link.indexOf("&step"))
      expect(settings).toMatchObject({ piles: [1, 500], algorithm: "brute-force" });
  }
});

test("a value with a stray percent sign is refused, not carried into the next link", () => {
  const { settings, problems } = new Session(readLink("chapter=%%2").values).state;
  expect([settings.chapter, [...problems.keys()]]).toEqual(["", ["chapter"]]);
});
