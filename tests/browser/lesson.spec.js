import { readFileSync } from "node:fs";
import {
  button,
  card,
  drawn,
  embed,
  expect,
  expectAccessible,
  expectWhole,
  game,
  open,
  pilesOf,
  test,
} from "./support.js";

const CHAPTERS = ["rules", "greedy", "tree", "minimax", "code", "bug", "cache", "cost", "suffix"];

const lesson = (page, chapter, more = "") => open(page, `mode=lesson&chapter=${chapter}&${more}`);
const heading = (page) => page.getByRole("heading", { level: 2 });
const prose = (page) => page.locator(".prose");
const task = (page) => page.locator(".task");
const feedback = (page) => task(page).getByRole("status");
const listing = (page) => page.locator(".listing pre");
const expectDone = (page) => expect(task(page)).toContainText("Done");
const expectUndone = (page) => expect(task(page)).toContainText("Your turn");

async function press(page, ...names) {
  for (const name of names) await button(game(page), String(name)).click();
}

async function copied(page) {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
  });
  await page.getByTitle("Copy a complete LeetCode submission").click();
  return page.evaluate(() => window.copied);
}

/** Alice's stones from a state on, by the plain recursion. */
function dfs(piles, alice = true, i = 0, m = 1) {
  const worths = [];
  for (let x = 1, total = 0; x <= 2 * m && i + x <= piles.length; x++) {
    total += piles[i + x - 1];
    worths.push((alice ? total : 0) + dfs(piles, !alice, i + x, Math.max(m, x)));
  }
  return worths.length === 0 ? 0 : (alice ? Math.max : Math.min)(...worths);
}

test("each chapter has its link, and Next leads through them to the explorer", async ({ page }) => {
  await open(page, "mode=lesson");
  for (const [place, name] of CHAPTERS.entries()) {
    await expect(heading(page)).toContainText(`${place + 1}. `);
    if (place > 0) {
      await expect(page).toHaveURL(new RegExp(`chapter=${name}`));
      await expect(heading(page)).toBeFocused();
    }
    await page.locator(".lesson footer button").click();
  }
  await expect(card(page, "")).toBeVisible();
  await page.goBack();
  await expect(heading(page)).toContainText("9. ");
});

test("an unknown chapter is reported, and the first one opens", async ({ page }) => {
  await lesson(page, "nope");
  await expect(page.getByRole("alert")).toContainText(`"nope". Use one of: ${CHAPTERS.join(", ")}`);
  await expect(heading(page)).toContainText("1. ");
  await game(page).evaluate((element) => Object.assign(element, { chapter: "cost" }));
  await expect(heading(page)).toContainText("8. ");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("rules: M grows only with a larger move, and the game can be played by keyboard", async ({
  page,
}) => {
  await lesson(page, "rules");
  await press(page, "Take 1");
  await expect(feedback(page)).toContainText("M stays 1");
  await press(page, "Take 2");
  await expect(feedback(page)).toContainText("M grows to 2");
  await expectUndone(page);
  await page.keyboard.press("Enter");
  await expect(feedback(page)).toContainText("Alice has 10 and Bob 16");
  await expectDone(page);
  await expect(button(page, "Play again")).toBeFocused();
});

test("greedy gets 9, and the best opening 10", async ({ page }) => {
  await lesson(page, "greedy");
  await expect(prose(page)).toContainText("Alice gets 9. With best play she gets 10.");
  await press(page, "Take 2");
  await expect(feedback(page)).toContainText("Alice ends with 9: 1 short");
  await expectUndone(page);
  await press(page, "Take 1");
  await expect(page.locator(".game").last()).toContainText("Alice 10Bob 16");
  await expectDone(page);
});

test("greedy stays done while the other opening is tried", async ({ page }) => {
  await lesson(page, "greedy");
  await press(page, "Take 1", "Take 2");
  await expect(feedback(page)).toContainText("1 short of her best");
  await expectDone(page);
});

test("greedy: the prose holds when greedy is right, or too high", async ({ page }) => {
  const piles = [1, 1, 1, 1, 1, 1, 50, 1, 1, 50];
  await lesson(page, "greedy", `piles=${piles}`);
  await expect(prose(page)).toContainText(`gets 104. With best play she gets ${dfs(piles)}.`);
  await expect(prose(page)).toContainText("too high");
  await lesson(page, "greedy", "piles=9,9,1");
  await expect(prose(page)).toContainText("happens to get the right answer");
  await press(page, "Use 2, 7, 9, 4, 4");
  await expect(prose(page)).toContainText("Alice gets 9.");
  await expect(page.locator(".offer")).toHaveCount(0);
});

test("tree: each part of a state changes its value", async ({ page }) => {
  const piles = [2, 7, 9, 4, 4];
  await lesson(page, "tree");
  await expect(prose(page)).toContainText("21 cards");
  await expect(page.locator("[data-path]")).toHaveCount(21);
  for (const [part, state] of [
    ["the turn", [false, 2, 1]],
    ["i", [true, 3, 1]],
    ["M", [true, 2, 2]],
  ]) {
    await expectUndone(page);
    await press(page, `Change ${part}`);
    await expect(feedback(page)).toContainText(`she gets ${dfs(piles, ...state)}, not 13`);
  }
  await expectDone(page);
});

test("minimax: a wrong value gets its reason, and a right one enters the tree", async ({
  page,
}) => {
  await lesson(page, "minimax");
  await press(page, 24);
  await expect(feedback(page)).toContainText("Do not add the stones that Bob takes");
  await press(page, 13);
  await expect(feedback(page)).toContainText("Another move leaves Alice less");
  await expect(card(page, "1")).not.toContainText("8");
  await press(page, 8);
  await expect(card(page, "1")).toContainText("8");
  await press(page, "Next question");
  await expect(card(page, "")).not.toContainText("10");
  await press(page, 10);
  await expect(feedback(page)).toContainText("max(2 + 8, 9 + 0) = 10");
  await expect(card(page, "")).toContainText("10");
  await expectDone(page);
});

test("code: the answers build a solution that runs", async ({ page }) => {
  await lesson(page, "code", "language=javascript");
  await press(page, 0, "Next question", "2M − 1");
  // One pile a turn: 2 + 9 + 4.
  await expect(feedback(page)).toContainText("answers 15, not 10");
  for (const [answer, line] of [
    ["2M", "X <= 2 * M"],
    ["piles[i + X − 1]", "total += piles"],
    ["i + X > n", "break"],
    ["max(M, X)", "Math.min(best, rest)"],
    ["Infinity", "Infinity"],
  ]) {
    await expect(listing(page)).not.toContainText(line);
    await press(page, answer);
    await expect(listing(page)).toContainText(line);
    if (answer !== "Infinity") await press(page, "Next question");
  }
  await expectDone(page);
  const solution = new Function(`${await copied(page)}; return stoneGameII`)();
  expect(solution(pilesOf(9))).toBe(dfs(pilesOf(9)));
  for (const language of ["python", "java", "cpp", "rust"]) {
    await page.getByLabel("Language").selectOption(language);
    await drawn(page);
    await expect(listing(page)).not.toContainText("…");
  }
});

test("bug: finding the line mends the tree", async ({ page }) => {
  await lesson(page, "bug");
  await expect(card(page, "")).toBeVisible();
  await expect(page.getByText("does not add her stones")).toBeHidden();
  await press(page, "best = min(best, rest)");
  await expect(feedback(page)).toContainText("Not quite");
  await expect(card(page, "")).toHaveText(/M=1\s*0$/);
  await press(page, "best = max(best, rest)");
  await expect(feedback(page)).toContainText("best = max(best, total + rest)");
  await expect(card(page, "")).toContainText("10");
  await expectDone(page);
});

test("cache: 131 calls become 54, and the figure steps on its own", async ({ page }) => {
  await lesson(page, "cache");
  await expect(card(page, "2.1")).toHaveAttribute("data-source", "search");
  await press(page, "Add the cache");
  await expect(card(page, "2.1")).toHaveAttribute("data-source", "cache");
  await expect(feedback(page)).toContainText("54 calls, not 131");
  await press(page, "Auto-step");
  await expect(card(page, "2.2")).toHaveAttribute("aria-current", "step");
  expect(await game(page).evaluate(({ piles, step }) => `${piles} ${step}`)).toBe("2,7,9,4,4 0");
});

for (const [width, count] of [
  [1366, 8],
  [700, 1000],
  [360, 100],
]) {
  test(`cache: both calls of the repeat show at ${width} px, ${count} piles`, async ({ page }) => {
    await page.setViewportSize({ width, height: 650 });
    await lesson(page, "cache", `piles=${pilesOf(count)}`);
    await page.getByRole("tree").scrollIntoViewIfNeeded();
    for (const path of ["1.2", "2.1"])
      await expect(card(page, path)).toBeInViewport({ ratio: 0.999 });
    await press(page, "Add the cache");
    await expect(page.locator(".origin")).toHaveCount(1);
    await page.getByRole("tree").press("Home");
    await expect(page.locator(".marked")).toHaveCount(0);
  });
}

test("on a laptop, all that a task is about is in sight", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  for (const chapter of ["tree", "bug"]) {
    await lesson(page, chapter);
    await expect(page.locator("[data-path]")).toHaveCount(21);
    for (const part of await page.locator(".figure > *, .task").all())
      await expect(part).toBeInViewport({ ratio: 0.999 });
  }
});

test("bug: a phone has the code, then the whole tree, then the question", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await lesson(page, "bug");
  await expect(page.locator("[data-path]")).toHaveCount(21);
  const parts = [listing(page), page.getByRole("tree"), task(page)];
  const tops = await Promise.all(parts.map(async (part) => (await part.boundingBox()).y));
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
});

test("a wrong answer is struck out, and its reason comes into view", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await lesson(page, "suffix", "language=javascript");
  await press(page, 24);
  await expectWhole(feedback(page));
  await expect(task(page).locator(".missed")).toHaveText(["24"]);
  await press(page, 16);
  await expect(task(page).locator(".missed")).toHaveCount(0);
});

test("a phone shows each line of a listing whole", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await lesson(page, "suffix", "language=java");
  const box = page.getByRole("group", { name: "Listing" });
  expect(await box.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("the hint names a key only where that works without the focus", async ({ page }) => {
  await lesson(page, "suffix", "solution=table");
  await expect(page.locator(".narration")).toContainText("Press Next to start.");
  await open(page);
  await expect(page.locator(".narration")).toContainText("Press Next or → to start.");
});

test("cache: it uses chosen piles, and says when they have no repeat", async ({ page }) => {
  await lesson(page, "cache", "piles=1,2,3,4");
  await press(page, "Add the cache");
  await expect(card(page, "2.1")).toHaveAttribute("data-source", "cache");
  await lesson(page, "cache", "piles=1,2,3");
  await expect(prose(page)).toContainText("no state that needs solving comes twice");
  await page.locator(".offer button").click();
  await expect(prose(page)).toContainText("131 calls");
});

test("cost: the counts, and what doubling does", async ({ page }) => {
  await lesson(page, "cost");
  await expect(prose(page)).toContainText(/here 9,.*here 50,/);
  await press(page, "4 times");
  await expect(page.getByRole("table")).not.toContainText("82,563");
  await press(page, "8 times");
  await expect(page.getByRole("table")).toContainText("82,563");
  await expectDone(page);
});

test("suffix: a value converts, the table fills, and both forms can be copied", async ({
  page,
}) => {
  const file = (form) =>
    readFileSync(new URL(`../../listings/${form}/solution.rs`, import.meta.url), "utf8").replace(
      / +\/\/: .*/g,
      "",
    );
  await lesson(page, "suffix", "language=rust");
  await press(page, 8);
  await expectUndone(page);
  await press(page, 16);
  await expect(feedback(page)).toContainText("max(26 − 16, 26 − 17) = 10");
  expect(await copied(page)).toBe(file("suffix"));

  await press(page, "Bottom-up table", "Next");
  await expect(page).toHaveURL(/solution=table/);
  await page.reload();
  await press(page, 9);
  await expectUndone(page);
  await press(page, 10);
  await expectDone(page);
  const table = [0, 1, 2, 3, 4].flatMap((i) =>
    [1, 2, 3, 4, 5].map((m) => String(dfs([2, 7, 9, 4, 4], true, i, m))),
  );
  await expect(page.locator(".entry")).toHaveText(table);
  expect(await copied(page)).toBe(file("table"));
});

test("a figure keeps its step over a reload and Back, but not over a change of its code", async ({
  page,
}) => {
  const step = page.getByLabel("Step number");
  await lesson(page, "cache");
  const described = Number(await step.inputValue());
  await press(page, "Next", "Next");
  await page.reload();
  await expect(step).toHaveValue(String(described + 2));
  await press(page, "8. The cost");
  await expect(page).toHaveURL(/chapter=cost/);
  await page.goBack();
  await expect(step).toHaveValue(String(described + 2));
  await press(page, "Add the cache", "Remove the cache");
  await expect(step).toHaveValue(String(described));
});

test("suffix: where the first mover takes all, the question is about that call", async ({
  page,
}) => {
  await lesson(page, "suffix", "piles=2,7");
  await expect(task(page)).toContainText("suffix[0] is 9. What is dfs(0, 1) in this form?");
  await press(page, 0);
  await expect(feedback(page)).toContainText("That is Bob's share, and Alice moves.");
  await press(page, 9);
  await expectDone(page);
  await expect(feedback(page)).not.toContainText("max(");
});

test("the user's mistake and algorithm do not leak into the lesson", async ({ page }) => {
  await lesson(page, "greedy", "mistake=range-too-short&algorithm=brute-force");
  await expect(prose(page)).toContainText("Alice gets 9. With best play she gets 10.");
});

for (const count of [1, 2, 3, 12, 1000]) {
  test(`every chapter works at 360 px on ${count} piles`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 740 });
    await lesson(page, "rules", `piles=${pilesOf(count)}`);
    for (const place of CHAPTERS.keys()) {
      await expect(heading(page)).toContainText(`${place + 1}. `);
      await task(page).getByRole("button").first().click();
      await expect(feedback(page)).not.toBeEmpty();
      if (CHAPTERS[place] === "suffix") {
        await press(page, "Bottom-up table");
        // The table of one pile has a single step.
        if (count > 1) await press(page, "Next");
        await expect(page.locator(".narration")).not.toBeEmpty();
      }
      await expect(page.locator(".lesson")).not.toContainText(/undefined|NaN|null|false/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await page.locator(".lesson footer button").click();
    }
  });
}

for (const width of [360, 1100]) {
  test(`in a host ${width} px wide, no chapter changes the element's height`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await embed(page, '<stone-game mode="lesson"></stone-game>');
    const heights = new Set();
    for (const [place, chapter] of CHAPTERS.entries()) {
      await game(page).evaluate((element, name) => element.setAttribute("chapter", name), chapter);
      await expect(heading(page)).toContainText(`${place + 1}. `);
      await task(page).getByRole("button").first().click();
      heights.add((await game(page).boundingBox()).height);
    }
    expect(heights.size).toBe(1);
  });
}

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 360],
]) {
  test(`every chapter passes axe: ${colorScheme}, ${width} px`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 860 });
    for (const chapter of CHAPTERS) {
      await lesson(page, chapter);
      await task(page).getByRole("button").first().click();
      await expectAccessible(page);
    }
    await press(page, "Bottom-up table", "Next");
    await expectAccessible(page);
  });
}

test("on a laptop, a chapter's tree fits the window however long its prose is", async ({
  page,
}) => {
  for (const viewport of [
    { width: 1280, height: 600 },
    { width: 1366, height: 650 },
  ]) {
    await page.setViewportSize(viewport);
    for (const chapter of ["tree", "minimax", "bug"]) {
      await lesson(page, chapter);
      await expect(page.locator("[data-path]")).toHaveCount(21);
      for (const part of await page.locator(".figure > *").all()) await expectWhole(part);
    }
  }
});

for (const solution of ["minimax", "table"]) {
  test(`the last chapter leads to the form that it shows, from ${solution}`, async ({ page }) => {
    await lesson(page, "suffix", `solution=${solution}`);
    await press(page, "Explore the whole search");
    await expect(page).toHaveURL(solution === "table" ? /solution=table/ : /solution=suffix/);
    await expect(page.locator(".lesson")).toHaveCount(0);
  });
}

test("an embedded lesson offers no way out that has no way back", async ({ page }) => {
  await embed(page, '<stone-game mode="lesson" chapter="cost"></stone-game>');
  await press(page, "Next: The published form");
  await expect(heading(page)).toContainText("9. ");
  await expect(button(page, "Explore the whole search")).toHaveCount(0);
});

for (const count of [12, 100]) {
  test(`tree: a phone has both moves of ${count} large piles, dashed card too`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await lesson(page, "tree", `piles=${Array(count).fill(9000)}`);
    // The root, its two moves, and their two and four replies.
    await expect(page.locator(".card")).toHaveCount(9);
    await expect(page.locator(".card.repeat")).toHaveCount(1);
  });
}

test("a greedy chapter's game can be read to its last turn", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  // Both take all that they may: 2, 4, 8, 16 and 32 piles, and then the last 38.
  await lesson(page, "greedy", `piles=${pilesOf(100)}`);
  const last = page.getByRole("group", { name: "Both greedy: turns" }).getByRole("row").last();
  await last.scrollIntoViewIfNeeded();
  await expect(last).toContainText("max(32, 38) = 38");
  await expectWhole(last);
});

test("a long game of the greedy chapter prints inside its box", async ({ page }) => {
  await lesson(page, "greedy", `piles=${pilesOf(100)}`);
  await button(page, "Take 1").click();
  await page.emulateMedia({ media: "print" });
  const own = page.locator(".game").last();
  const [box, table] = [await own.boundingBox(), await own.locator("table").boundingBox()];
  expect(table.y + table.height).toBeLessThan(box.y + box.height);
});

test("a lone move and a lone stone are not in the plural", async ({ page }) => {
  await lesson(page, "minimax", "piles=3,1");
  await expect(task(page)).toContainText("Its move takes 1 stone, and leads to 0.");
});
