// The map of the whole search, in place of the graph and in the cache panel.

import { stoneGame } from "../node/command.js";
import { statesOf } from "./states.js";
import {
  button,
  drawn,
  expect,
  expectAccessible,
  expectWhole,
  game,
  open,
  pilesOf,
  seek,
  stepOf,
  test,
} from "./support.js";

const PILES = pilesOf(30);
const STATES = statesOf(PILES);
const MIDDLE = STATES[150];

const mapIn = (page, panel = ".tree") => page.locator(`${panel} .state-map`);
const caption = (page, panel) => mapIn(page, panel).locator("p");
const nameOf = ({ player, i, m }) => `${player}, i = ${i}, M = ${m}`;
/** Each M has a row for Alice, and then one for Bob. */
const rowOf = ({ player, m }) => 2 * (m - 1) + (player === "Alice" ? 0 : 1);
const placesOf = (states) => states.map((state) => `${rowOf(state)} ${state.i}`).sort();
const stateAt = (player, i, m) => STATES.find((each) => nameOf(each) === nameOf({ player, i, m }));

/** The cells that a path of horizontal runs covers. */
async function cellsOf(path) {
  const runs = [...(await path.getAttribute("d")).matchAll(/M(\d+) (\d+)h(\d+)/g)];
  const cells = runs.flatMap(([, i, row, length]) =>
    Array.from({ length: Number(length) }, (_, more) => `${row} ${Number(i) + more}`),
  );
  return cells.sort();
}

/** Where a state's cell is painted in the window. */
function centreOf(map, state, row = rowOf(state)) {
  return map.locator(".solved").evaluate(
    (cells, [i, row]) => {
      const { x, y } = new DOMPoint(i + 0.5, row).matrixTransform(cells.getScreenCTM());
      return [x, y];
    },
    [state.i, row],
  );
}

test("it fills with exactly the states that are stored", async ({ page }) => {
  await open(page, `view=graph&piles=${PILES}`);
  for (const step of [0, MIDDLE.step - 1, MIDDLE.step, STATES.at(-1).step]) {
    await seek(page, step);
    const stored = STATES.filter((state) => state.step <= step);
    await expect(caption(page)).toHaveText(`${stored.length} of ${STATES.length} states stored`);
    expect(await cellsOf(mapIn(page).locator(".solved"))).toEqual(placesOf(stored));
  }
  await expect(mapIn(page)).toContainText("mover can take all");
});

test("the count of stored states has their colour beside it, and only with a cache", async ({
  page,
}) => {
  const swatch = () =>
    caption(page).evaluate((line) => getComputedStyle(line, "::before").backgroundColor);
  await open(page, `view=graph&piles=${PILES}&step=${MIDDLE.step}`);
  await expect(mapIn(page).locator(".solved")).toHaveCSS("stroke", await swatch());
  await open(page, `view=graph&piles=${PILES}&algorithm=brute-force&step=100`);
  expect(await swatch()).toBe("rgba(0, 0, 0, 0)");
});

test("the ring is on the active call, at the end of the stack's line", async ({ page }) => {
  await open(page, `view=graph&piles=${PILES}&step=${MIDDLE.step}`);
  const ring = await mapIn(page).locator(".ring").boundingBox();
  const [x, y] = await centreOf(mapIn(page), MIDDLE);
  expect(Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y)).toBeLessThan(1);
  const line = await mapIn(page).locator(".call-stack").getAttribute("d");
  expect(line.split("L")).toHaveLength(MIDDLE.path.length + 1);
});

test("the stack has the players' marks only where they do not run together", async ({ page }) => {
  await open(page, `view=graph&piles=${PILES}&step=20`);
  await expect(mapIn(page).locator(".frames")).toHaveCount(2);
  await open(page, `view=graph&piles=${pilesOf(1000)}&step=600`);
  await expect(mapIn(page).locator(".call-stack")).toHaveCount(1);
  await expect(mapIn(page).locator(".frames")).toHaveCount(0);
});

test("in the suffix form a cached value is said to be the mover's", async ({ page }) => {
  await open(page, "solution=suffix&step=end");
  await expect(button(page, "i = 0, M = 1: the mover gets 10")).toBeVisible();
});

for (const [panel, view] of [
  [".tree", "graph"],
  [".cache", "tree"],
]) {
  test(`pointing names a state and its value, and a click goes to its step: ${panel}`, async ({
    page,
  }) => {
    await open(page, `view=${view}&piles=${PILES}&step=${MIDDLE.step}`);
    const states = STATES.filter((_, place) => place % 40 === 0);
    for (const state of states) {
      await page.mouse.move(...(await centreOf(mapIn(page, panel), state)));
      const value = state.step <= MIDDLE.step ? `Alice gets ${state.value}` : "not stored yet";
      await expect(caption(page, panel)).toHaveText(`${nameOf(state)}: ${value}`);
    }
    await page.mouse.click(...(await centreOf(mapIn(page, panel), STATES[200])));
    expect(await stepOf(game(page))).toBe(String(STATES[200].step));
  });
}

test("in the suffix form, so does pointing at an outlined state that takes all", async ({
  page,
}) => {
  // At i = 14 with M = 8 the 16 piles left are in reach. The caller is at i = 6 with M = 4.
  await open(page, `view=graph&solution=suffix&piles=${PILES}&step=call:2.4`);
  const place = (i, m) => centreOf(mapIn(page), { i }, m - 1);
  await page.mouse.move(...(await place(14, 8)));
  const left = PILES.slice(14).reduce((sum, stones) => sum + stones);
  await expect(caption(page)).toHaveText(`i = 14, M = 8: the mover takes all ${left}`);
  await page.mouse.move(...(await place(25, 8)));
  await expect(caption(page)).toContainText("states stored");
  // The cache holds no such state.
  await expect(page.getByRole("button", { name: "takes all" })).toHaveCount(0);
  await page.mouse.click(...(await place(14, 8)));
  const step = await game(page).evaluate(({ current: { kind, i, m } }) => [kind, i, m]);
  expect(step).toEqual(["return", 14, 8]);
});

test("Shift and arrows choose a state, and Enter goes to its step", async ({ page }) => {
  const start = stateAt("Alice", 20, 3);
  await open(page, `view=graph&piles=${PILES}&step=${start.step}`);
  await mapIn(page).focus();
  for (const [key, state] of [
    ["ArrowRight", stateAt("Alice", 21, 3)],
    ["ArrowDown", stateAt("Bob", 21, 3)],
    ["ArrowLeft", stateAt("Bob", 20, 3)],
    ["ArrowUp", start],
    ["ArrowUp", stateAt("Bob", 20, 2)],
  ]) {
    await page.keyboard.press(`Shift+${key}`);
    await expect(caption(page)).toContainText(`${nameOf(state)}:`);
  }
  await expect(caption(page)).toHaveAttribute("aria-live", "polite");
  expect(await stepOf(game(page))).toBe(String(start.step));
  await page.keyboard.press("Enter");
  const { step } = stateAt("Bob", 20, 2);
  expect(await stepOf(game(page))).toBe(String(step));
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(game(page))).toBe(String(step + 1));
});

test("in the tree's place, it takes those keys whatever has the focus", async ({ page }) => {
  const start = stateAt("Alice", 20, 3);
  await open(page, `view=graph&piles=${PILES}&step=${start.step}`);
  await page.keyboard.press("Enter");
  await expect(caption(page)).toContainText(`${nameOf(start)}:`);
  await button(page, "Back").click();
  await button(page, "Next").click();
  // A choice belongs to the step that is drawn, and no person is quicker than a frame.
  await drawn(page);
  await page.keyboard.press("Shift+ArrowRight");
  const beside = stateAt("Alice", 21, 3);
  await expect(caption(page)).toContainText(`${nameOf(beside)}:`);
  await page.keyboard.press("Enter");
  expect(await stepOf(game(page))).toBe(String(beside.step));
});

test("a table that has become a map leaves the keys to it", async ({ page }) => {
  await open(page, "solution=table");
  await game(page).evaluate((element, piles) => Object.assign(element, { piles }), PILES);
  await drawn(page);
  await page.keyboard.press("Shift+ArrowUp");
  await expect(caption(page)).toContainText("dp[28][1]");
  await expect(page.getByRole("region", { name: "Selected cell" })).toHaveCount(0);
});

test("a screen reader gets a summary", async ({ page }) => {
  await open(page, `view=graph&piles=${PILES}&step=${MIDDLE.step}`);
  const { player, i, m } = MIDDLE;
  const summary = await mapIn(page).getAttribute("aria-label");
  expect(summary).toContain(`151 of ${STATES.length} states stored`);
  expect(summary).toMatch(new RegExp(`The active call, \\D*${player}\\D+${i}\\D+${m}\\b`));
  await expectAccessible(page);
});

for (const [count, width, height] of [
  [100, 360, 640],
  [1000, 360, 640],
  [1000, 1440, 860],
]) {
  test(`${count} piles at ${width} px are drawn whole, in few elements`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, `view=graph&piles=${pilesOf(count)}&step=${2 * count * count}`);
    const { cached } = await game(page).evaluate((element) => element.current);
    await expect(caption(page)).toContainText(`${cached.toLocaleString("en")} of `);
    for (const part of [".solved", ".future", ".ring", ".region"]) {
      await expectWhole(mapIn(page).locator(part));
    }
    expect(await mapIn(page).locator("*").count()).toBeLessThan(100);
    await seek(page, "end");
    await expect(caption(page)).toHaveText(/^([\d,]+) of \1 states stored$/);
    await expectAccessible(page);
  });
}

test("the graph becomes the map once it would not be readable", async ({ page }) => {
  await open(page, `view=graph&piles=${pilesOf(9)}`);
  await expect(page.locator(".graph")).toBeVisible();
  await expect(mapIn(page)).toHaveCount(0);
  await expect(page.locator(".legend")).toContainText("Select a card");
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(mapIn(page)).toBeVisible();
  await expect(page.locator(".graph")).toHaveCount(0);
  await expect(page.locator(".legend")).not.toContainText("Select a card");
});

test("the cache panel is a table while all of it fits", async ({ page }) => {
  await open(page, "step=end");
  const names = await page
    .locator(".cache button")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  expect(names.sort()).toEqual(
    statesOf([2, 7, 9, 4, 4])
      .map((state) => `${nameOf(state)}: Alice gets ${state.value}`)
      .sort(),
  );
  await expect(mapIn(page, ".cache")).toHaveCount(0);
});

test("a larger cache is the map, over the values near the active call", async ({ page }) => {
  const states = statesOf(pilesOf(100));
  await open(page, `piles=${pilesOf(100)}`);
  for (const place of [300, 3000]) {
    const state = states[place];
    await seek(page, state.step);
    await expect(caption(page, ".cache")).toContainText(`${(place + 1).toLocaleString("en")} of`);
    await expect(page.locator(".cache .lit")).toHaveAccessibleName(
      `${nameOf(state)}: Alice gets ${state.value}`,
    );
    await expectWhole(page.locator(".cache .lit"));
  }
  const name = await page.locator(".cache .done:not(.lit)").first().getAttribute("aria-label");
  const near = states.find((state) => name === `${nameOf(state)}: Alice gets ${state.value}`);
  await button(page, name).click();
  expect(await stepOf(game(page))).toBe(String(near.step));
});

test("the map is drawn once, and beside it the cache panel has more values", async ({ page }) => {
  await open(page, `piles=${PILES}&step=${MIDDLE.step}`);
  const values = page.locator(".cache .done");
  await expect(mapIn(page, ".cache")).toBeVisible();
  const underMap = await values.count();

  await button(page, "Graph").click();
  await expect(mapIn(page)).toBeVisible();
  await expect(mapIn(page, ".cache")).toHaveCount(0);
  await expect(page.locator(".cache .key")).toHaveText(["just returned"]);
  await expectWhole(page.locator(".cache .lit"));
  const names = await values.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  expect(names.length).toBeGreaterThan(underMap);
  const stored = STATES.slice(0, 151).map((state) => `${nameOf(state)}: Alice gets ${state.value}`);
  expect(stored).toEqual(expect.arrayContaining(names));

  await button(page, "Tree").click();
  await expect(mapIn(page, ".cache")).toBeVisible();
});

for (const options of [
  "view=graph&panels=cache",
  "view=tree&panels=tree,cache",
  "view=graph&panels=tree,cache",
]) {
  test(`the screen and an export each have one map: ${options}`, async ({ page }) => {
    await open(page, `piles=${PILES}&${options}`, "embed.html");
    await expect(page.locator(".map")).toHaveCount(1);
    const flags = options.split("&").map((option) => `--${option}`);
    const { stdout } = stoneGame(["figure", PILES.join(" "), ...flags]);
    await page.goto(`data:image/svg+xml,${encodeURIComponent(stdout)}`);
    await expect(page.locator(".sg-map")).toHaveCount(1);
  });
}

test("an exported figure has the same map", async ({ page }) => {
  const flags = ["--view", "graph", "--step", String(MIDDLE.step)];
  const { stdout } = stoneGame(["figure", PILES.join(" "), ...flags]);
  await page.goto(`data:image/svg+xml,${encodeURIComponent(stdout)}`);
  const stored = page.locator(".sg-map .sg-solved");
  await expect(stored).toHaveCount(2);
  const [solved, symbol] = await stored.all();
  expect(await cellsOf(solved)).toEqual(placesOf(STATES.slice(0, 151)));
  for (const cell of [solved, symbol]) await expect(cell).toHaveCSS("stroke", "rgb(246, 177, 47)");
  await expect(page.locator("text", { hasText: `151 of ${STATES.length} states` })).toBeVisible();
});

test("the map keeps the highlight of the graph that it replaces", async ({ page }) => {
  // Four moves of 1 lead to Alice at i = 4, and 2, 4, 8 and 16 to the end of the game.
  await open(page, `piles=${pilesOf(30)}&view=graph&highlight=1.1.1.1 2.4.8.16&step=call:1.1.1.1`);
  const [mark, ring] = [".highlight", ".ring"].map((part) => page.locator(`.tree .map ${part}`));
  const centre = async (part) => {
    const { x, y, width, height } = await part.boundingBox();
    return [x + width / 2, y + height / 2].map((each) => expect.closeTo(each, 0));
  };
  const { x, y, width, height } = await mark.boundingBox();
  expect([x + width / 2, y + height / 2]).toEqual(await centre(ring));
});

test("a table's legend follows it from values to the map", async ({ page }) => {
  const legend = page.locator(".legend li");
  await open(page, "solution=table");
  await expect(legend.first()).toContainText("Every value");
  await open(page, `piles=${pilesOf(100)}&solution=table`);
  await expect(legend).toHaveText([
    "filled",
    "filled, but no game gets here",
    "to come",
    "read now",
    "right of it, the mover takes all",
    "best line, at the end",
  ]);
});

test("the legend draws a stored state as the map does, and not as a card's dot", async ({
  page,
}) => {
  for (const view of ["view=graph", "solution=table"]) {
    await open(page, `piles=${pilesOf(100)}&step=end&${view}`);
    const cells = page.locator(".tree .map .solved").first();
    const colour = await cells.evaluate((cells) => getComputedStyle(cells).stroke);
    const symbol = page.locator(".legend li", { hasText: /stored|filled$/ }).locator("i");
    await expect(symbol).toHaveCSS("background-color", colour);
    await expect(symbol).toHaveCSS("border-radius", "0px");
  }
});

test("a click between two pixels goes to the state that is named", async ({ page }) => {
  const piles = pilesOf(100);
  const states = statesOf(piles);
  await open(page, `piles=${piles}`);
  const box = await mapIn(page, ".cache").boundingBox();
  for (let offset = 0; offset < 8; offset++) {
    const [x, y] = [box.x + 0.8 * box.width, box.y + 0.4 * box.height].map(Math.round);
    await page.mouse.move(x + offset + 0.9, y + offset + 0.9);
    await drawn(page);
    const named = await caption(page, ".cache").textContent();
    const state = states.find((each) => new RegExp(`^${nameOf(each)}\\b`).test(named));
    await page.mouse.down();
    await page.mouse.up();
    expect(await stepOf(game(page))).toBe(String(state.step));
    await drawn(page);
  }
});

test("the ring on a corner cell is clear of the axes' labels", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `piles=${pilesOf(100)}&solution=table&step=end`);
  const map = page.locator(".tree .map");
  const boxOf = (part) => part.evaluate((element) => element.getBoundingClientRect().toJSON());
  const ring = await boxOf(map.locator(".ring"));
  const stroke = 1.2;
  expect((await boxOf(map.getByText("i=0"))).right).toBeLessThan(ring.left - stroke);
  // The baseline, as these labels have no descenders.
  const baseline = Number(await map.getByText("M=1").getAttribute("y"));
  const [cy, r] = await Promise.all(
    ["cy", "ry"].map((name) => map.locator(".ring").getAttribute(name)),
  );
  expect(baseline).toBeLessThan(cy - r - stroke);
});

test("the region's name stays inside a map that has only M = 1", async ({ page }) => {
  await open(page, `piles=${PILES}&mistake=range-too-short`);
  await expect(page.getByText("mover can take all")).toBeInViewport({ ratio: 1 });
});

test("tiny states that are asked for share a hollow outline", async ({ page }) => {
  await open(page, `piles=${pilesOf(1000)}&view=graph&step=90000000`);
  const { i, m } = await game(page).evaluate((element) => element.current);
  const asked = Array.from({ length: 2 * m }, (_, k) => [i + k + 1, Math.max(m, k + 1)]);
  const lies = await mapIn(page).evaluate((map, asked) => {
    const [outline, ring] = [".asked", ".ring"].map((name) => map.querySelector(`svg ${name}`));
    const { width, height } = map.querySelector(".takes-all").getBBox();
    const [[firstI, firstM]] = asked;
    return asked.map(([i, m]) => {
      const x = ring.cx.baseVal.value + ((i - firstI + 1) * width) / 1000;
      const y = ring.cy.baseVal.value + ((m - firstM) * height) / 500;
      return outline.isPointInFill({ x, y }) && !outline.isPointInStroke({ x, y });
    });
  }, asked);
  expect(lies).toEqual(Array(2 * m).fill(true));
});

test("a base case has no place, so its caller's ring is dashed", async ({ page }) => {
  await open(page, `piles=${PILES}&view=graph`);
  const ring = mapIn(page).locator(".ring");
  // Single piles until one is left, so that the next call has none.
  await seek(page, `call:${PILES.slice(1).fill(1).join(".")}`);
  await expect(ring).toHaveCSS("stroke-dasharray", "none");
  const place = await ring.boundingBox();
  await button(page, "Next").click();
  await expect(ring).not.toHaveCSS("stroke-dasharray", "none");
  expect((await ring.boundingBox()).x).toBeCloseTo(place.x, 0);
});

test("a map with room for them writes the values that are stored so far", async ({ page }) => {
  const piles = [4, 7, 6, 1, 1, 6, 7, 4];
  const states = statesOf(piles);
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `piles=${piles}&view=graph`);
  for (const count of [5, states.length]) {
    await seek(page, states[count - 1].step);
    const written = await mapIn(page).locator(".result").allTextContents();
    const stored = states.slice(0, count).map(({ value }) => String(value));
    expect(written.sort()).toEqual(stored.sort());
  }
});

test("among written values, a dot marks each call on the stack that has none", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  // The stack is Alice, Bob, Alice, Bob, and the last has just stored its value.
  await open(page, "piles=4,7,6,1,1,6,7,4&view=graph&step=return:1.2.1");
  await expect(mapIn(page).locator(".result").first()).toBeVisible();
  await expect(mapIn(page).locator(".frames.alice")).toHaveAttribute("d", /^(M[^M]+){2}$/);
  await expect(mapIn(page).locator(".frames.bob")).toHaveAttribute("d", /^M[^M]+$/);
});

const TWELVE = "piles=3,9,1,2,7,4,8,1,5,6,2,4&view=graph";

test("in brute force, each open call has its dot, though its state has a value", async ({
  page,
}) => {
  await open(page, `${TWELVE}&algorithm=brute-force&step=call:1.1.2.1.1.3.1`);
  const paths = await mapIn(page)
    .locator(".frames")
    .evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  // The seven callers. The active call has the ring.
  expect(paths.join().match(/M/g).length).toBeGreaterThanOrEqual(7);
});

test("a map that shows results is solved, whatever the step", async ({ page }) => {
  const all = statesOf([3, 9, 1, 2, 7, 4, 8, 1, 5, 6, 2, 4]).length;
  await open(page, TWELVE);
  const toCome = page.locator(".legend").getByText("to come");
  await expect(toCome).toBeVisible();
  await game(page).evaluate((element) => (element.values = "all"));
  await expect(caption(page)).toHaveText(`${all} of ${all} states stored`);
  await expect(mapIn(page)).toHaveAccessibleName(new RegExp(`${all} of ${all} states`));
  await expect(mapIn(page).locator(".future")).toHaveAttribute("d", "");
  await expect(toCome).toHaveCount(0);
  await game(page).evaluate((element) => (element.values = "none"));
  await expect(caption(page)).toHaveText(`0 of ${all} states stored`);
});

test("a state that the keys chose is let go with the focus", async ({ page }) => {
  await open(page, `${TWELVE}&step=200`);
  await mapIn(page).focus();
  await page.keyboard.press("Shift+ArrowRight");
  await expect(mapIn(page).locator(".cursor:not(.highlight)")).toHaveCount(1);
  await page.keyboard.press("Tab");
  await expect(mapIn(page).locator(".cursor:not(.highlight)")).toHaveCount(0);
  await expect(caption(page)).toHaveText("27 of 56 states stored");
});

test("beside the map, a tall cache keeps the rows just above the active call", async ({ page }) => {
  await open(page, `${TWELVE}&step=call:1.1.1.1.1.1.1.1.2`);
  await expect(page.locator(".cache .grid .done")).toHaveCount(4);
});

test("a table's map names each region beside that region's own edge", async ({ page }) => {
  await open(page, `piles=${pilesOf(100)}&solution=table&step=51315`);
  const [takesAll, unreached, line, region] = await Promise.all(
    [".region.all", ".region:not(.all)", ".takes-all-line", "path.unreached"].map((name) =>
      mapIn(page).locator(name).boundingBox(),
    ),
  );
  // At i = 0 the mover takes all from M = 50, and no game has a greater M than 50 at the last i.
  const middle = line.x + line.width;
  for (const words of [takesAll, unreached]) expect(Math.abs(words.x - middle)).toBeLessThan(20);
  expect(takesAll.y - line.y).toBeLessThan(20);
  expect(region.y + region.height - unreached.y).toBeLessThan(25);
});

test("the keys lead down every M, and the count is back after a step", async ({ page }) => {
  await open(page, `piles=${pilesOf(30)}&view=graph&step=end`);
  const heading = page.locator(".tree .state-map .heading p");
  for (let press = 0; press < 30; press++) await page.keyboard.press("Shift+ArrowDown");
  await expect(heading).toContainText(/M ?= ?1[45]\b/);
  await page.keyboard.press("Enter");
  await expect(heading).toHaveText(/^\d+ of \d+ states stored$/);
});
