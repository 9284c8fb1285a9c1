import { expect, test, vi } from "vitest";
import { Session } from "../../www/state/session.ts";
import { stepName } from "../../www/state/step-name.ts";
import { wandering } from "../../www/state/tour.ts";

const stopsOf = (...all) => all.map((writes) => ({ key: {}, writes }));
const STORY = stopsOf({ step: "5" }, { step: "update:1.2" }, { step: "hit:2" }, { step: "end" });
const placeOf = (session) => [session.state.tour?.stop, Number(session.index)];
const messages = (session) => [...session.state.problems.values()].map(({ message }) => message);

function walk(session, ...directions) {
  return directions.map((direction) => {
    session.move(direction);
    return placeOf(session);
  });
}

test("a figure opens at its first stop, and moves from stop to stop", () => {
  const session = new Session({ stops: STORY, step: 9 });
  expect(placeOf(session)).toEqual([0, 5]);
  expect(walk(session, -1, 1, 1, 1, 1, -1).join(" ")).toBe("0,5 1,31 2,36 3,49 3,49 2,36");
  expect(placeOf(new Session({ stops: STORY, stop: "2" }))).toEqual([2, 36]);
  expect(placeOf(new Session({ stops: STORY, stop: 99 }))).toEqual([3, 49]);
});

test("a wanderer comes back to the stop, or goes on to the next", () => {
  const from = (step, direction) => {
    const session = new Session({ stops: STORY, stop: 1 });
    session.seek(step);
    expect(placeOf(session)).toEqual([1, step]);
    return walk(session, direction)[0];
  };
  expect([from(33, -1), from(33, 1), from(20, 1), from(20, -1)].join(" ")).toBe(
    "1,31 2,36 1,31 0,5",
  );
});

test("a stop's settings hold for it alone, and one without a step keeps the last", () => {
  const stops = stopsOf(
    { step: "call:2", piles: "1,2,3", hide: "future" },
    {},
    { solution: "suffix" },
  );
  const session = new Session({ stops, hide: "minimax" });
  const seen = stops.map((_, stop) => {
    session.choose({ stop });
    const { piles, hide, solution } = session.settings;
    return `${piles.length} ${hide} ${solution} ${session.state.current.path}`;
  });
  expect(seen).toEqual(["3 future minimax 2", "5 minimax minimax 2", "5 minimax suffix 2"]);
  expect(messages(session)).toEqual([]);
});

test("an author's write reaches the stops that do not override it", () => {
  const session = new Session({ stops: stopsOf({ step: "end", piles: "1,2" }, {}) });
  session.flush();
  session.write({ piles: "5,5,5" });
  expect(session.settings.piles).toEqual([1, 2]);
  session.move(1);
  expect([session.settings.piles, session.state.current.value]).toEqual([[5, 5, 5], 10]);
});

test("a write that changes nothing leaves a wanderer alone, and a stop undoes a reader's piles", () => {
  const session = new Session({ stops: STORY, stop: 99 });
  session.seek(7);
  session.write({ piles: [2, 7, 9, 4, 4], theme: "dark" });
  expect(placeOf(session)).toEqual([3, 7]);
  session.choose({ piles: "1,2" });
  expect(wandering(session.state)).toBe(1);
  expect([walk(session, -1), session.settings.piles.length]).toEqual([[[3, 49]], 5]);
});

test.each([
  [{ step: "soon" }, /"soon" is not a step/],
  [{ step: "call:9" }, /no/],
  [{ piles: "1,x" }, /x/],
  [{ hide: "bob" }, /hide cannot be/],
  [{ solution: "suffix", mistake: "forgot-total" }, /belongs to the minimax/],
])("the bad stop %j says so, shows the figure's run, and spoils no other", (bad, message) => {
  const stops = stopsOf({ step: "3", piles: "1,2,3" }, bad, { step: "end" });
  const session = new Session({ stops });
  expect(messages(session)).toEqual([expect.stringMatching(/^Stop 2 of 3: /)]);
  session.move(1);
  expect(messages(session)).toEqual([expect.stringMatching(message)]);
  expect(session.state.run.totals.calls).toBe(17n);
  expect([walk(session, 1), messages(session)]).toEqual([[[2, 49]], []]);
});

test("the figure's own refusal outlasts a move", () => {
  const session = new Session({ stops: STORY, depth: "deep" });
  session.move(1);
  expect(messages(session)).toEqual([expect.stringMatching(/^depth cannot be/)]);
});

test("the reader keeps a stop while others come and go", () => {
  const [a, b, c, d] = STORY;
  const session = new Session({ stops: [b, c], stop: 1, piles: "2,7,9,4,4" });
  const after = (...stops) => {
    session.flush();
    session.write({ stops });
    return placeOf(session);
  };
  expect(after(a, b, c, d)).toEqual([2, 36]);
  expect(after(c, d)).toEqual([0, 36]);
  expect(after(d)).toEqual([0, 49]);
  expect(after()).toEqual([undefined, 0]);
  expect(walk(session, 1)).toEqual([[undefined, 1]]);
});

test("a stop that is asked for before it is parsed is reached once it is", () => {
  const session = new Session({ stops: STORY.slice(0, 1), stop: 2 });
  session.flush();
  session.write({ stops: STORY });
  expect(placeOf(session)).toEqual([2, 36]);
});

test("auto-stepping goes by stops, however fast, and ends at the last", () => {
  vi.useFakeTimers();
  const session = new Session({ stops: STORY, speed: 1000 });
  session.auto.setVisible(true);
  session.auto.play();
  const seen = new Set();
  session.subscribe(() => seen.add(Number(session.index)));
  vi.runAllTimers();
  vi.useRealTimers();
  expect([[...seen], session.auto.isPlaying]).toEqual([[31, 36, 49], false]);
});

const RUNS = [
  {},
  { algorithm: "brute-force" },
  { solution: "suffix", piles: "3,1,4,1,5,9,2,6,5" },
  { solution: "table" },
  { mistake: "index-off-by-one" },
  { mistake: "key-without-m" },
];

function stepsOf(writes) {
  const { run } = new Session(writes).state;
  return [run, Array.from({ length: Number(run.totals.steps) }, (_, k) => run.step(BigInt(k)))];
}

test.each(RUNS)("in %j, each step's name leads back to it", (writes) => {
  const [run, steps] = stepsOf(writes);
  const found = steps.map((step) => run.resolve(stepName(run, step), true));
  expect(found).toEqual(steps.map(({ index }) => index));
});

test("the first example's key moments have their names", () => {
  const [run, steps] = stepsOf({});
  expect([1, 31, 36, 49].map((k) => stepName(run, steps[k])).join(" ")).toBe(
    "call:1 update:1.2 hit:2 end",
  );
});

test("a table's update has a name wherever a game reaches its cell", () => {
  const [run, steps] = stepsOf({ solution: "table", piles: "1 2 3 4 5 6 7 8 9 10 11 12 13 14" });
  const reached = new Set(["0 1"]);
  for (const cell of reached) {
    const [i, m] = cell.split(" ").map(Number);
    for (let x = 1; x <= 2 * m && i + x < 14; x++) reached.add(`${i + x} ${Math.max(m, x)}`);
  }
  for (const step of steps.filter(({ kind }) => kind === "update")) {
    const name = stepName(run, step);
    expect(name.startsWith("update:"), name).toBe(reached.has(`${step.i} ${step.m}`));
    expect(run.resolve(name, true)).toBe(step.index);
  }
});

test.each([
  ["minimax", /\b(max|min)\b/, [{}, { solution: "suffix" }]],
  ["repeats", /again|before|last time/, [{ algorithm: "brute-force" }]],
  [
    "mistake",
    /mistake|wrong|right code|false|lucky/i,
    ["forgot-total", "key-without-player", "no-bounds-check"].map((mistake) => ({ mistake })),
  ],
])("with hide=%s, no explanation gives it away", (hide, telling, runs) => {
  for (const writes of runs) {
    const [run, steps] = stepsOf(writes);
    const told = (hide) =>
      steps
        .map(({ index }) => run.panels.status(index, hide))
        .map(({ lead, body }) => `${lead.text} ${body}`)
        .join("\n");
    expect(told("")).toMatch(telling);
    expect(told(hide)).not.toMatch(telling);
  }
});

test.each(["highlight", "root"])(
  "a reader's own piles are not blamed for the author's %s",
  (name) => {
    const session = new Session({ stops: stopsOf({ [name]: "1.2" }, {}) });
    session.choose({ piles: "1,2" });
    expect([session.settings.piles, messages(session)]).toEqual([[1, 2], []]);
    session.move(1);
    expect(messages(session)).toEqual([]);
    // The author is still told.
    expect(messages(new Session({ piles: "1,2", [name]: "1.2" }))).toEqual([
      expect.stringContaining("path 1.2 leads nowhere"),
    ]);
  },
);

test("a stop whose step is left out by from and to says so", () => {
  const stops = stopsOf({}, { step: "call:2" }, { step: "5" }, { step: "end" }, { piles: "1,2" });
  expect(messages(new Session({ stops, from: 20, to: 40 }))).toEqual([
    "Stop 3 of 5: Step 5 is left out, as from and to keep 20 to 40.",
    "Stop 4 of 5: Step 49 is left out, as from and to keep 20 to 40.",
  ]);
  expect(messages(new Session({ stops: stopsOf({ step: "999" }) }))).toEqual([]);
});

test("a reader's bad piles go when a stop or the author brings good ones", () => {
  const ways = [(session) => session.move(1), (session) => session.write({ piles: [4, 4, 4] })];
  for (const leave of ways) {
    const session = new Session({ stops: stopsOf({ step: "1" }, { step: "2" }) });
    session.choose({ piles: "1,x" }, "typing");
    expect(messages(session)).toHaveLength(1);
    leave(session);
    expect(messages(session)).toEqual([]);
    expect(session.state.givenPiles).toEqual(session.settings.piles);
  }
});

test("an author's piles replace a reader's, even if the figure had them before", () => {
  const session = new Session({ stops: STORY });
  session.choose({ piles: "1,2,3" });
  session.write({ piles: [2, 7, 9, 4, 4] });
  expect(session.settings.piles).toEqual([2, 7, 9, 4, 4]);
  // Written again, as a framework does, they leave a wanderer in peace.
  session.seek(20);
  session.write({ piles: [2, 7, 9, 4, 4] });
  expect(placeOf(session)).toEqual([0, 20]);
});

test("a first stop without a step of its own follows the figure's at once", () => {
  const session = new Session({ stops: stopsOf({}, { step: "end" }), step: 4 });
  expect(placeOf(session)).toEqual([0, 4]);
  session.write({ step: 7, stop: 0 });
  expect(placeOf(session)).toEqual([0, 7]);
  expect(walk(session, 1, -1).join(" ")).toBe("1,49 0,7");
});
