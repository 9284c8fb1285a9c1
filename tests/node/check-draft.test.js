import { beforeEach, expect, test, vi } from "vitest";
import { loadDraft, saveDraft } from "../../www/apps/check/draft.ts";

const KEY = "stone-game:check";
let items;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
});

test("a save keeps the other fields, in the documented format", () => {
  items.set(KEY, '{"version":1,"python":"a","input":"1,2"}');
  expect(saveDraft({ javascript: "b" })).toBe(true);
  const draft = { python: "a", input: "1,2", javascript: "b" };
  expect(JSON.parse(items.get(KEY))).toEqual({ version: 1, ...draft });
  expect(loadDraft()).toEqual(draft);
});

test.each(['{"version":2,"python":"a"}', '{"version":1,"python":5}', "{", "null"])(
  "%s is not read, and not lost",
  (stored) => {
    items.set(KEY, stored);
    expect(loadDraft()).toEqual({});
    saveDraft({ python: "b" });
    expect([loadDraft(), items.get(`${KEY}:unreadable`)]).toEqual([{ python: "b" }, stored]);
  },
);
