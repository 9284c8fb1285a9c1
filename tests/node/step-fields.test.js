// Share's step fields, key by key.

import { expect, test } from "vitest";
import { StepFields } from "../../www/apps/share/step-fields.ts";
import { Session } from "../../www/state/session.ts";

function fieldsAt(writes) {
  const session = new Session(writes);
  const fields = new StepFields(session);
  const type = (field, text) => {
    for (let keys = 0; keys <= text.length; keys++) fields.type(field, text.slice(0, keys));
  };
  const shown = () => [session.index, session.state.first, session.state.last].map(Number);
  return { session, fields, type, shown };
}

test.each([
  ["from", "to"],
  ["to", "from"],
])("a range moves past its own end and back, typed %s first", (...order) => {
  const { fields, type, shown } = fieldsAt({ step: 36 });
  for (const [range, step] of [
    [{ from: 10, to: 20 }, 20],
    [{ from: 30, to: 40 }, 36],
    [{ from: 1, to: 2 }, 2],
  ]) {
    for (const field of order) type(field, String(range[field]));
    expect([fields.fault, ...shown()]).toEqual([null, step, range.from, range.to]);
    expect(order.map((field) => fields.text(field))).toEqual(
      order.map((field) => `${range[field]}`),
    );
  }
});

test("a step outside the range waits for it, and a later range takes the step along", () => {
  const { fields, type, shown } = fieldsAt({ step: 15, from: 10, to: 20 });
  type("step", "35");
  expect(fields.fault).toEqual({ field: "step", message: "The range ends earlier, at step 20." });
  type("to", "40");
  expect([fields.fault, fields.address, ...shown()]).toEqual([null, "35", 35, 10, 40]);
  type("from", "36");
  expect([fields.fault, fields.address, fields.text("step")]).toEqual([null, "hit:2", "hit:2"]);
});

test("a bad field stays a fault while another is typed", () => {
  const { fields, type } = fieldsAt({ step: 36 });
  type("step", "99");
  type("from", "3");
  expect([fields.fault?.field, fields.text("step")]).toEqual(["step", "99"]);
});

test("stepping the preview replaces what was typed", () => {
  const { session, fields, type } = fieldsAt({});
  type("step", "nonsense");
  session.seek(31n);
  expect([fields.fault, fields.text("step")]).toEqual([null, "update:1.2"]);
});

test.each([
  {},
  { solution: "table" },
  { mistake: "no-bounds-check" },
  { piles: Array(30).fill(1) },
])("every address opens its own step, and is short: %j", (writes) => {
  const { session, fields } = fieldsAt(writes);
  for (let index = 0n; index <= session.state.last && index < 60n; index++) {
    session.seek(index);
    expect(session.state.run.resolve(fields.address, true)).toBe(index);
    expect(fields.address.length).toBeLessThanOrEqual(24);
  }
});
