import MISTAKES from "../data/mistakes.json" with { type: "json" };
import {
  activeCard,
  button,
  card,
  centreOf,
  drawn,
  embed,
  expect,
  expectAccessible,
  expectWhole,
  game,
  open,
  pilesOf,
  stepOf,
  test,
} from "./support.js";

const side = (page, algorithm) => page.locator(`.side[data-algorithm="${algorithm}"]`);
const counters = (page) => page.locator(".side > p span b");
const lap = (page, name) => page.locator(".race tbody tr").filter({ hasText: name }).locator("td");
const MEASURED = /^[\d.,]+ [nµm]?s(mean of [\d,]+ runs|one run)$/;
/** On a few piles, the machine decides whether a cache wins. */
const MEASURED_CACHE = new RegExp(`${MEASURED.source}|^[\\d.,]+ [nµm]?stoo few piles to pay off$`);

/** Each dot, and each skipped branch, is one subpath. */
const marks = (paths) =>
  paths.evaluateAll(
    (all) => all.flatMap((path) => path.getAttribute("d").match(/M/g) ?? []).length,
  );

async function race(page) {
  await button(page, "Run the race").click();
  await expect(lap(page, "3-D array")).toHaveCount(2, { timeout: 20_000 });
}

test("it offers 8 piles, whose trees are both whole on screen", async ({ page }) => {
  await open(page, "mode=compare");
  await button(page, "Try 8 piles: 131 calls against 54").click();
  await button(page, "Last").click();
  await expect(counters(page)).toHaveText(["131", "54", "77"]);
  const [bruteForce, memo] = [side(page, "brute-force"), side(page, "memo")];
  expect(await marks(bruteForce.locator(".dots"))).toBe(131);
  expect(await marks(memo.locator(".dots"))).toBe(54);
  expect(await marks(memo.locator(".dots.hit"))).toBe(14);
  expect(await marks(memo.locator(".skipped"))).toBe(77);
  for (const each of [bruteForce, memo]) {
    await expect(each.locator(".overview")).toBeInViewport({ ratio: 1 });
  }
});

test("one step of a hit is a whole subtree of brute force", async ({ page }) => {
  await open(page, "mode=compare&step=call:2.1");
  await expect(counters(page)).toHaveText(["15", "14", "1"]);
  await page.keyboard.press("ArrowRight");
  await expect(counters(page)).toHaveText(["18", "14", "4"]);
  expect(await marks(page.locator(".skipped"))).toBe(4);
  const [left, right] = await page
    .locator(".ring")
    .evaluateAll((rings) => rings.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value]));
  expect(right).toEqual(left);
});

test("inside a hit's subtree, saved is only what brute force has made so far", async ({ page }) => {
  await open(page, "mode=compare&algorithm=brute-force&step=call:2.1.1");
  await expect(counters(page)).toHaveText(["16", "14", "2"]);
});

test("following brute force, the cached search waits at its hit", async ({ page }) => {
  await open(page, "mode=compare&step=call:2.1");
  await button(page, "Cards").click();
  await button(page, "Brute force").click();
  await button(page, "Next").click();
  await expect(activeCard(side(page, "brute-force"))).toHaveAttribute("data-path", "2.1.1");
  await expect(activeCard(side(page, "memo"))).toHaveAttribute("data-path", "2.1");
  await expect(activeCard(side(page, "memo"))).toHaveAttribute("data-source", "cache");
});

test("the legend of cards has the marks of both sides, and Dots stands in for Fit", async ({
  page,
}) => {
  for (const algorithm of ["memo", "brute-force"]) {
    await open(page, `mode=compare&piles=${pilesOf(12)}&algorithm=${algorithm}&step=200`);
    await button(page, "Cards").click();
    await expect(activeCard(page)).toHaveCount(2);
    for (const words of ["stored", "cache hit", "solved again"]) {
      await expectWhole(page.locator(".legend li", { hasText: words }));
    }
    await expect(button(page, "Fit")).toHaveCount(0);
  }
});

test("at a hit, the cards of both sides are level", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, `mode=compare&piles=${pilesOf(12)}&step=hit:20`);
  await button(page, "Cards").click();
  await expect(activeCard(page)).toHaveCount(2);
  const topOf = async (name) =>
    (await activeCard(side(page, name)).locator(".face").boundingBox()).y;
  expect(await topOf("memo")).toBeCloseTo(await topOf("brute-force"), 0);
});

test("a branch says how many calls are above it, and a whole tree does not", async ({ page }) => {
  // Twelve piles make 1,769 calls, so that is the branch once 88 have been taken one by one.
  await open(page, `mode=compare&piles=${pilesOf(100)}&step=100`);
  await expect(page.locator(".overview text")).toHaveText(Array(2).fill("↑ 88 calls above"));
  await open(page, `mode=compare&piles=${pilesOf(12)}&step=12`);
  await expect(side(page, "brute-force")).toContainText("All 1,769 calls");
  await expect(page.locator(".overview text")).toHaveCount(0);
});

test("a subtree that the active call is not in has no ring", async ({ page }) => {
  await open(page, "mode=compare&root=2&step=call:1.1");
  await expect(side(page, "brute-force")).toContainText("this step is elsewhere");
  await expect(page.locator(".ring")).toHaveCount(0);
  await game(page).evaluate((element) => element.seek("call:2.1"));
  await expect(page.locator(".ring")).toHaveCount(2);
});

test("its switches are within reach at every width", async ({ page }) => {
  for (const width of [360, 560, 700]) {
    await page.setViewportSize({ width, height: 800 });
    await open(page, "mode=compare");
    if (width === 360) await page.getByRole("button", { name: "More" }).click();
    for (const name of ["Cards", "With a cache"]) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
  }
});

test("a phone draws the cards of the stepped search alone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "mode=compare&step=36");
  await page.getByRole("button", { name: "More" }).click();
  await button(page, "Cards").click();
  await expect(page.locator(".side")).toHaveAttribute("data-algorithm", "memo");
  await expect(page.locator(".legend")).not.toContainText("calls saved");
  await button(page, "Brute force").click();
  await expect(page.locator(".side")).toHaveAttribute("data-algorithm", "brute-force");
});

test("so does a window too low for one tree of cards above the other", async ({ page }) => {
  await open(page, "mode=compare&step=20");
  await button(page, "Cards").click();
  for (const [width, height, trees] of [
    [560, 640, 1],
    [560, 900, 2],
    [640, 640, 1],
    [700, 640, 2],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(activeCard(page)).toHaveCount(trees);
    // The move that the step weighs.
    for (const weighed of await card(page, "1.1.2").all()) await expectWhole(weighed);
    await expect(card(page, "1.1.2")).toHaveCount(trees);
  }
});

test("a click on a dot goes to its return", async ({ page }) => {
  await open(page, "mode=compare");
  const { x, y } = await centreOf(side(page, "memo").locator(".ring"));
  await page.mouse.click(x, y);
  expect(await stepOf(game(page))).toBe("49");
});

test("a wrong key is the cached search's alone, whose answer is given", async ({ page }) => {
  const { smallest, wrong, right } = MISTAKES.find(({ mistake }) => mistake === "key-without-m");
  const link = "mode=compare&algorithm=brute-force&mistake=key-without-m";
  await open(page, `${link}&piles=${smallest}`);
  await expect(page.locator(".lead p")).toHaveText(
    `Wrong code: The cache key lacks M. The cached search gives ${wrong}, not ${right}.`,
  );
  await open(page, `${link}&piles=2,7,9,4,4`);
  await expect(page.locator(".lead p")).toContainText("happens to give the right 10.");
});

test("a mistake is drawn, and named", async ({ page }) => {
  for (const [mistake, words] of [
    ["key-without-m", "Wrong code: The cache key lacks M"],
    ["no-bounds-check", "Both trees have the mistake"],
    ["m-equals-x", "Both trees have the mistake"],
  ]) {
    await open(page, `mode=compare&piles=${pilesOf(8)}&step=end&mistake=${mistake}`);
    await expect(page.getByText(words)).toBeVisible();
    const calls = await game(page).evaluate(({ totals }) => Number(totals.calls));
    expect(await marks(side(page, "memo").locator(".dots:not(.future)"))).toBe(calls);
  }
});

test("the chart is on a log scale, and has its counts as text", async ({ page }) => {
  await open(page, `mode=compare&piles=${pilesOf(8)}`);
  await expect(page.locator(".chart")).toHaveAccessibleName(
    /n = 8: .* 131\. .* 54\. .* 128\. .* 24\./,
  );
  // 2n² grows fourfold whenever n doubles, so each doubling climbs the same height.
  const heights = await page
    .locator(".bound polyline")
    .evaluate(({ points }) => [2, 4, 8, 16].map((n) => points[n - 1].y));
  expect(heights[0] - heights[1]).toBeGreaterThan(5);
  expect(heights[2] - heights[3]).toBeCloseTo(heights[0] - heights[1], 2);
  await button(page, "Table").click();
  const row = page.locator(".growth tbody tr").last().locator("th, td");
  await expect(row).toHaveText(["20", "394,261", "710", "800", "167"]);
});

test("the chart gives the counts for the user's own piles", async ({ page }) => {
  const counts = [".bruteForce", ".memo", ".bound", ".states"].map((curve) =>
    page.locator(`.chart ${curve} .count`),
  );
  const labels = () => Promise.all(counts.map((count) => count.textContent()));
  await open(page, "mode=compare");
  await expect(page.locator(".own-counts b")).toHaveText(["21", "17", "9"]);
  await page.getByRole("button", { name: /^Try 8/ }).click();
  await expect(page.locator(".own-counts")).toContainText("n = 8");
  await expect(page.locator(".own-counts b")).toHaveText(["131", "54", "24"]);
  // The curves end at 20 piles, so they have no counts.
  await expect(page.locator(".chart .count")).toHaveCount(0);
  await open(page, `mode=compare&piles=${pilesOf(20)}`);
  await expect.poll(labels).toEqual(["394,261", "710", "800", "167"]);
});

for (const count of [1, 12, 30, 100, 1000]) {
  test(`with ${count} piles, the chart's labels are whole and apart at 360 px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await open(page, `mode=compare&piles=${pilesOf(count)}`);
    const faults = () =>
      page.locator(".chart").evaluate((chart) => {
        const frame = chart.getBoundingClientRect();
        const labels = [...chart.querySelectorAll("text")];
        const boxes = labels.map((label) => label.getBoundingClientRect());
        const crosses = (a, b) =>
          a !== b &&
          a.left < b.right &&
          b.left < a.right &&
          a.top + 2 < b.bottom &&
          b.top + 2 < a.bottom;
        const isBad = (box) =>
          box.right > frame.right ||
          box.top < frame.top ||
          boxes.some((other) => crosses(box, other));
        return labels.filter((_, index) => isBad(boxes[index])).map((label) => label.textContent);
      });
    expect(await faults()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    // Wider than any usual font, and on every machine. The table's button redraws the chart.
    await page.addStyleTag({ content: "stone-game { --stone-game-font: monospace }" });
    await button(page, "Table").click();
    await button(page, "Table").click();
    expect(await faults()).toEqual([]);
  });
}

test("the race runs all four on small piles, and new piles clear it", async ({ page }) => {
  await open(page, "mode=compare");
  await race(page);
  await expect(lap(page, "Greedy")).toHaveText(["9✗ should be 10", MEASURED]);
  // Otherwise a score above the best would seem to beat it.
  await expect(page.getByRole("rowheader", { name: "Greedy" })).toContainText("both");
  await expect(lap(page, "Brute force")).toHaveText(["10✓ right", MEASURED]);
  for (const name of ["Hash map", "3-D array"]) {
    await expect(lap(page, name)).toHaveText(["10✓ right", MEASURED_CACHE]);
  }
  await page.getByRole("button", { name: /^Try 8/ }).click();
  await expect(lap(page, "Greedy")).toHaveText(["–"]);
});

test("Cards, Table and the race outlast a visit to another tab", async ({ page }) => {
  await open(page, "mode=compare");
  await button(page, "Cards").click();
  await button(page, "Table").click();
  await race(page);
  await button(page, "Play").click();
  await expect(page.locator(".race")).toHaveCount(0);
  await button(page, "Compare").click();
  await expect(button(page, "Cards")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".growth table")).toBeVisible();
  await expect(lap(page, "3-D array")).toHaveText(["10✓ right", MEASURED_CACHE]);
});

test("the race projects what would take long, and says so", async ({ page }) => {
  await open(page, `mode=compare&piles=${pilesOf(100)}`);
  await race(page);
  await expect(lap(page, "Brute force")).toHaveText([
    "not run",
    /^≈ \d\.\d × 10¹[²³⁴⁵⁶] yearsprojected from 21 piles$/,
  ]);
  await expect(lap(page, "Hash map")).toHaveText([/^\d+✓ right$/, MEASURED]);

  await open(page, `mode=compare&piles=${pilesOf(1000)}`);
  await race(page);
  await expect(lap(page, "Greedy")).toHaveText([/^\d+/, MEASURED]);
  await expect(lap(page, "3-D array")).toHaveText(["not run", /projected from 200 piles$/]);
});

test("in a host it keeps its height, and shows the panels asked for", async ({ page }) => {
  await embed(page, '<stone-game mode="compare"></stone-game>');
  const { height } = await game(page).boundingBox();
  await game(page).evaluate((element, piles) => {
    Object.assign(element, { piles, step: "hit:500" });
  }, pilesOf(100));
  await drawn(page);
  await race(page);
  await button(page, "Table").click();
  await button(page, "Cards").click();
  expect((await game(page).boundingBox()).height).toBe(height);

  await game(page).evaluate((element) => element.setAttribute("panels", "tree"));
  await expect(page.locator(".costs, .controls")).toHaveCount(0);
  await expect(page.locator(".side")).toHaveCount(2);
});

for (const colorScheme of ["light", "dark"]) {
  test(`it is accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page, "mode=compare&step=hit:2");
    await expectAccessible(page);
    await race(page);
    await button(page, "Table").click();
    await button(page, "Cards").click();
    await expectAccessible(page);
  });
}

test("the switches keep their buttons inside them at every width", async ({ page }) => {
  await open(page, `mode=compare&piles=${pilesOf(9)}`);
  const overflow = (all) => all.map((each) => each.scrollWidth - each.clientWidth);
  for (let width = 700; width <= 1000; width += 20) {
    await page.setViewportSize({ width, height: 600 });
    await drawn(page);
    expect(await page.locator(".lead .segments").evaluateAll(overflow), `${width}`).toEqual([0, 0]);
  }
});

test("the side that follows names no step of its own, and leads back to the same step", async ({
  page,
}) => {
  await open(page, "piles=4,2,9,7,5,3,1,8,6,4,2,9&step=900&mode=compare&algorithm=brute-force");
  await button(page, "Cards").click();
  await page.getByRole("button", { name: "Computed earlier. Go there" }).click();
  expect(Number(await stepOf(game(page)))).toBeLessThan(900);
  await page.getByRole("button", { name: "Back to the hit" }).click();
  expect(await stepOf(game(page))).toBe("900");
});

test("the trees and the chart name the suffix form, whose counts differ", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `mode=compare&solution=suffix&piles=${pilesOf(1000)}&step=end`);
  const heading = side(page, "brute-force").locator("> p");
  await expect(heading).toContainText("suffix sums");
  expect(await heading.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expect(page.locator(".growth header")).toContainText("suffix sums");
});

test("the page shows that a chart follows the trees", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, "mode=compare");
  await expectWhole(page.getByText("How the work grows"));
  await expectWhole(button(page, "Next"));
});

test("a cache that loses the race says why, and one that wins does not", async ({ page }) => {
  // A clock that the test drives, so that each contender takes as long as the test says.
  await page.addInitScript(() => {
    let now = 0;
    performance.now = () => {
      const laps = document.querySelector("stone-game").shadowRoot.querySelectorAll(".race td b");
      now += [100, 200, 300, 100][laps.length] ?? 100;
      return now;
    };
  });
  await open(page, "mode=compare");
  await button(page, "Run the race").click();
  await expect(lap(page, "3-D array").last()).toHaveText("100 msone run");
  await expect(lap(page, "Hash map").last()).toHaveText("300 mstoo few piles to pay off");
});

for (const algorithm of ["brute-force", "memo"]) {
  test(`the keys walk the tree that was clicked: ${algorithm}`, async ({ page }) => {
    const other = algorithm === "memo" ? "brute-force" : "memo";
    await open(page, `mode=compare&step=end&algorithm=${other}`);
    await button(page, "Cards").click();
    await card(side(page, algorithm), "1").click();
    await page.keyboard.press("Shift+ArrowDown");
    await expect(card(side(page, algorithm), "1.1")).toHaveAttribute("aria-selected", "true");
    await expect(side(page, other).locator(".detail")).toHaveCount(0);
  });
}

test("a call below a hit offers no step of the cached search", async ({ page }) => {
  await open(page, `piles=${pilesOf(8)}&mode=compare&step=return:2.1`);
  await button(page, "Cards").click();
  // Taking 2 piles and then 1 repeats the state after 1 and then 2.
  await card(side(page, "brute-force"), "2.1").click();
  await button(page, "Go to call").click();
  await button(page, "Go to return").click();
  const current = await game(page).evaluate(({ current }) => [current.kind, current.path]);
  expect(current).toEqual(["return", [2, 1]]);
  await button(page, "First child").click();
  for (const name of ["Go to call", "Go to return"])
    await expect(button(page, name)).toBeDisabled();
});

test("the list of keys offers a selection only with cards", async ({ page }) => {
  for (const [shape, count] of [
    ["Dots", 0],
    ["Cards", 1],
  ]) {
    await open(page, "mode=compare");
    await button(page, shape).click();
    await page.keyboard.press("?");
    const keys = page.getByRole("region", { name: "Keys" });
    await expect(keys).toContainText("One step on");
    await expect(keys.getByText("Select the active call")).toHaveCount(count);
  }
});
