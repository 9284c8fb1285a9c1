import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Session } from "../../www/state/session.ts";
import { placeOf } from "../../www/state/settings-text.ts";
import { INITIAL, nextState } from "../../www/state/state.ts";

const write = (by) => (writes) => ({ kind: "write", writes, by });
const [author, user] = [write("author"), write("user")];
const after = (...actions) => actions.reduce(nextState, nextState(INITIAL, author({})));
const ones = (count) => Array(count).fill(1);
const subjects = ({ problems }) => [...problems.keys()];

test("no action changes the state that it starts from, and each gives the same result twice", () => {
  const writes = fc.record(
    {
      piles: fc.constantFrom("3,1,2", "3,x", ones(8), ones(201), ones(1001), null),
      algorithm: fc.constantFrom("memo", "brute-force", "fast"),
      mistake: fc.constantFrom(null, "m-equals-x", "no-bounds-check"),
      step: fc.constantFrom("7", "end", "call:2.9", "soon"),
      to: fc.constantFrom("5", null),
      root: fc.constantFrom("2", "9"),
    },
    { requiredKeys: [] },
  );
  const action = fc.oneof(
    writes.map(author),
    writes.map(user),
    fc.constantFrom(3n, "hit:1", "x").map((step) => ({ kind: "seek", step })),
  );
  const facts = ({ run, problems, ...rest }) =>
    structuredClone({ ...rest, run: run?.settings, problems: [...problems].join() });
  const property = fc.property(fc.array(action, { maxLength: 6 }), action, (earlier, last) => {
    const state = after(...earlier);
    const before = facts(state);
    const next = nextState(state, last);
    expect(facts(state)).toEqual(before);
    expect(facts(nextState(state, last))).toEqual(facts(next));
    expect(next.settings).toMatchObject(next.run.settings);
    expect(next.first <= next.current.index && next.current.index <= next.last).toBe(true);
  });
  fc.assert(property, { seed: 1140, numRuns: 60 });
});

test("a bad value leaves the last good one, and its run", () => {
  const good = after(author({ piles: "3,1,2", step: 4 }));
  const bad = nextState(good, author({ piles: "3,x", speed: -1 }));
  expect([bad.run, bad.current, bad.settings]).toEqual([good.run, good.current, good.settings]);
  expect([subjects(bad), bad.givenPiles]).toEqual([["piles", "speed"], "3,x"]);
});

test("a user's new algorithm keeps the call, and an author's keeps the step that was set", () => {
  const start = [author({ step: 5 }), { kind: "seek", step: "call:2.2" }];
  expect(after(...start, user({ algorithm: "brute-force" })).current.path).toEqual([2, 2]);
  expect(after(...start, author({ algorithm: "brute-force" })).current.index).toBe(5n);
});

test("a user's new piles start a new search and a new game", () => {
  const { current, settings } = after(author({ step: 9, moves: "1.2" }), user({ piles: "4,4" }));
  expect([current.index, settings.moves]).toEqual([0n, ""]);
});

test("piles that are too many for a mistake get their turn without it", () => {
  const waiting = after(user({ mistake: "m-equals-x" }), user({ piles: ones(201) }));
  expect([waiting.settings.piles.length, subjects(waiting)]).toEqual([5, ["run"]]);
  const freed = nextState(waiting, user({ mistake: null }));
  expect([freed.settings.piles.length, subjects(freed)]).toEqual([201, []]);
});

test("a user's refused mistake goes with its piles, and so does its message", () => {
  const refused = after(user({ piles: ones(201) }), user({ mistake: "m-equals-x" }));
  expect(subjects(refused)).toEqual(["choice"]);
  const next = nextState(refused, user({ piles: "1,2" }));
  expect(subjects(next)).toEqual([]);
  expect(next.settings.mistake).toBeNull();
});

test("piles that are too many to explore stay in the link, and hold up no other choice", () => {
  const state = after(user({ piles: ones(1001) }), user({ algorithm: "brute-force" }));
  expect([state.run.totals.calls, subjects(state)]).toEqual([21n, ["run"]]);
  expect(placeOf(state)).toEqual({ piles: ones(1001).join(), algorithm: "brute-force" });
});

test("a listener hears of a refusal once, in the state that stays", () => {
  const session = new Session({ piles: ones(201) });
  session.flush();
  const heard = [];
  session.subscribe(({ after }) => heard.push(after));
  session.choose({ mistake: "m-equals-x" });
  expect(heard).toEqual([session.state]);
});

test("switching away and back returns to the same step, unless the user has stepped", () => {
  const [cached, plain] = ["memo", "brute-force"].map((algorithm) => user({ algorithm }));
  const seek = (step) => ({ kind: "seek", step });
  // This call lies below a hit of the cached run.
  const deep = after(plain, seek("call:2.1.1"));
  const away = nextState(deep, cached);
  expect(away.current.path).toEqual([2, 1]);
  expect(nextState(away, plain).current).toEqual(deep.current);

  const round = [user({ solution: "table" }), user({ solution: "minimax" }), plain];
  expect(round.reduce(nextState, away).current).toEqual(deep.current);
  expect([seek(1n), plain].reduce(nextState, away).current.index).toBe(1n);
});

test.each([user, author])("a step that a run lacks is forgotten with that run", (writer) => {
  const lacking = author({ piles: "1,2,3", step: "hit:1" });
  expect(subjects(after(lacking))).toEqual(["step"]);
  expect(subjects(after(lacking, writer({ piles: ones(8) })))).toEqual([]);
});

test("illegal moves are a problem in Play, for as long as they are illegal", () => {
  // Of five piles, the second move finds only three.
  const tooMany = author({ mode: "play", moves: "2.4" });
  expect(after(tooMany).problems.get("moves").message).toMatch(/^Move 2 takes 4 piles/);
  expect(subjects(after(tooMany, author({ moves: "2.4" })))).toEqual(["moves"]);
  expect(subjects(after(author({ moves: "2.4" }), user({ mode: "play" })))).toEqual(["moves"]);
  for (const cure of [{ piles: ones(6) }, { moves: "2.3" }, { mode: "explore" }]) {
    expect(subjects(after(tooMany, author(cure)))).toEqual([]);
  }
});

test("an unknown chapter leaves the last good one in force", () => {
  const state = after(author({ chapter: "cost" }), author({ chapter: "nowhere" }));
  expect(state.settings.chapter).toBe("cost");
  expect(state.problems.get("chapter").message).toMatch(/"nowhere".*rules, greedy/);
  expect(subjects(nextState(state, user({ mode: "play" })))).toEqual([]);
});

test("the slowest speeds wait, though no timer is that long", () => {
  vi.useFakeTimers();
  const session = new Session({ speed: 1e-9 });
  session.auto.setVisible(true);
  session.auto.play();
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  expect(session.index).toBe(0n);
});
