import { readFileSync } from "node:fs";
import { statesOf } from "./states.js";
import {
  activeCard,
  button,
  card,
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

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const MISTAKES = JSON.parse(read("../data/mistakes.json"));

const sign = (page) => page.locator(".sign.wrong");
const verdict = (wrong, right) =>
  `It ${wrong === "crash" ? "crashes" : `gives ${wrong}`}; the right answer is ${right}.`;

async function choose(page, mistake) {
  await button(page, "More").click();
  await page.getByLabel("Mistake").selectOption(mistake);
}

/** Compares what can be seen of the two runs' public steps, one by one. */
const firstDifference = (page, mistake) =>
  page.evaluate((mistake) => {
    const runs = [{}, { mistake }].map((options) => StoneGame.explore([2, 7, 9, 4, 4], options));
    const facts = ({ kind, path, m, source, value, text }) =>
      String([kind, path, source !== "base" && m, value, text.match(/\(\d+ stones?\)/)]);
    let index = 0;
    while (facts(runs[0].step(index)) === facts(runs[1].step(index))) index++;
    return String(index);
  }, mistake);

for (const { mistake, smallest, wrong, right, "on 2,7,9,4,4": value } of MISTAKES) {
  test(`${mistake} shows its line, its answer and its first difference`, async ({ page }) => {
    await page.setViewportSize({ width: 1200, height: 900 });
    await embed(page, "<stone-game></stone-game>");
    await choose(page, mistake);
    await page.keyboard.press("Escape");
    await expect(page.locator(".code .changed").first()).toContainText("← mistake");
    await button(page, "First difference").click();
    expect(await stepOf(game(page))).toBe(await firstDifference(page, mistake));
    await expect(page.locator(".narration")).toContainText("The right code");

    if (value === 10) {
      await expect(sign(page)).toContainText("happens to give the right answer, 10");
      await button(page, "Smallest failing piles").click();
      await expect(page.getByLabel("Piles", { exact: true }).first()).toHaveValue(
        smallest.join(", "),
      );
    }
    const [given, due] = value === 10 ? [wrong, right] : [value, 10];
    await expect(sign(page)).toContainText(verdict(given, due));
    await page.keyboard.press("End");
    for (const view of ["tree", "graph"]) {
      await game(page).evaluate((element, view) => Object.assign(element, { view }), view);
      await expect(page.locator(".graph")).toHaveCount(view === "graph" ? 1 : 0);
      await expect(activeCard(page).locator(".value")).toHaveText(String(given));
    }
  });
}

test("a wrong key in brute force offers the cache, and Fix it ends the mistake", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, "mistake=key-without-m&algorithm=brute-force&piles=1,1,1,1,1,1,3");
  await expect(sign(page)).toContainText("Brute force has no cache");
  await expect(button(page, "First difference")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Turn the cache on").click();
  await expect(sign(page)).toContainText(verdict(4, 5));
  await button(page, "Fix it").click();
  await expect(sign(page)).toHaveCount(0);
  await expect(page).not.toHaveURL(/mistake/);
});

test("a wrong key spoils the best line only with the cache", async ({ page }) => {
  await open(page, "mistake=key-without-m&algorithm=brute-force&piles=2,7,9,4,4&step=end");
  // Alice takes the 2, Bob the 7 and the 9, and Alice the rest.
  await expect(page.locator(".move.line")).toHaveText([/^take 1/, /^take 2/, /^take 2/]);
  await button(page, "Turn the cache on").click();
  await page.keyboard.press("End");
  await expect(page.locator(".cache .done").first()).toBeVisible();
  await expect(page.locator(".move.line")).toHaveCount(0);
});

for (const algorithm of ["memo", "brute-force"]) {
  test(`Compare by ${algorithm} holds a wrong key against the cached side only`, async ({
    page,
  }) => {
    await open(page, `mode=compare&mistake=key-without-m&algorithm=${algorithm}&step=end`);
    await button(page, "Cards").click();
    const [right, wrong] = [page.locator(".side").first(), page.locator(".side").last()];
    await expect(right.locator(".move.line")).toHaveCount(3);
    await expect(wrong.locator(".move.line")).toHaveCount(0);
    for (const side of [right, wrong]) await card(side, "").click();
    await expect(right.locator("caption")).toContainText("with best play");
    await expect(wrong.locator("caption")).toContainText("by the right code");
  });
}

test("a mistake on over 200 piles is refused, and the run stays", async ({ page }) => {
  await open(page, `piles=${pilesOf(201)}&step=500`);
  await choose(page, "forgot-total");
  await expect(page.getByRole("alert")).toContainText(
    "with a mistake can be explored for at most 200",
  );
  expect(await stepOf(game(page))).toBe("500");
  await button(page, "Dismiss").click();
  await button(page, "More").click();
  await expect(page.getByLabel("Mistake")).toHaveValue("");
  await expectAccessible(page);
});

test("piles too many for a mistake wait in the field until it is fixed", async ({ page }) => {
  await open(page, "mistake=forgot-total");
  await page.getByRole("textbox", { name: "Piles" }).fill(pilesOf(201).join());
  await expect(page.getByRole("alert")).toContainText("at most 200");
  await button(page, "Fix it").press("Enter");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await game(page).evaluate(({ piles }) => [...piles])).toEqual(pilesOf(201));
});

const LANGUAGES = {
  python: ["class Solution", "def dfs"],
  javascript: ["stoneGameII", "function dfs"],
  java: ["class Solution", "dfs(boolean"],
  cpp: ["class Solution", "dfs(bool "],
  rust: ["impl Solution", "fn dfs"],
};

for (const [language, [wrapper, header]] of Object.entries(LANGUAGES)) {
  test(`the code panel follows the step and copies a submission: ${language}`, async ({ page }) => {
    await open(page);
    await page.getByLabel("Language").selectOption(language);
    const line = page.locator(".code [aria-current]");
    const lines = { 0: header, 6: /return 0/, 7: /max\(/, 9: /min\(/, 36: /return/, 49: /best/ };
    for (const [step, text] of Object.entries(lines)) {
      await game(page).evaluate((element, step) => element.seek(step), step);
      await expect(line).toContainText(text);
      await expect(page.locator(".code .cached")).toHaveCount(step === "36" ? 1 : 0);
    }

    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => Object.assign(window, { copied: text });
    });
    await button(page.locator(".code"), "Copy").click();
    await expect(button(page, "Copied")).toBeVisible();
    const copied = await page.evaluate(() => window.copied);
    expect(copied).toContain(wrapper);
    for (const shown of await page.locator(".code pre > div").allTextContents())
      expect(copied).toContain(shown.trim());
  });
}

test("First difference is off while it would do nothing", async ({ page }) => {
  await open(page, "mistake=m-equals-x");
  await button(page, "First difference").click();
  await expect(button(page, "First difference")).toBeDisabled();
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "First difference")).toBeEnabled();
});

test("a lucky false hit leads on to the first wrong value, and no button moves", async ({
  page,
}) => {
  const piles = Array(8).fill(1);
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `piles=${piles}&mistake=key-without-m`);
  const before = await button(page, "Fix it").boundingBox();
  await button(page, "First difference").dblclick();
  await expect(page.locator(".narration")).toContainText("happens to get the same");
  expect(await button(page, "Fix it").boundingBox()).toEqual(before);

  await button(page, "First bad value").click();
  const steps = await page.evaluate((piles) => {
    const run = StoneGame.explore(piles, { mistake: "key-without-m" });
    return Array.from({ length: Number(run.totals.steps) }, (_, index) => run.step(index));
  }, piles);
  const values = new Map(
    statesOf(piles).map(({ player, i, m, value }) => [`${player.toLowerCase()} ${i} ${m}`, value]),
  );
  const due = ({ player, i, m }) => (i === piles.length ? 0 : values.get(`${player} ${i} ${m}`));
  const wrong = steps.find((step) => step.kind === "return" && step.value !== due(step));
  expect(await stepOf(game(page))).toBe(String(wrong.index));
  await expect(page.locator(".narration")).toContainText(`and gets ${due(wrong)}.`);
  await expect(page.locator(".narration code")).toContainText("mistake:");
});

test("on a phone, First difference shows the wrong line", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const [mistake, code] of [
    ["index-off-by-one", "total += piles[i + X]"],
    ["m-equals-x", "rest = dfs(not alice, i + X, X)"],
  ]) {
    await open(page, `mistake=${mistake}`);
    await button(page, "First difference").click();
    await expect(page.locator(".narration code")).toHaveText(`mistake: ${code}`);
  }
});

test("on a laptop the first difference has the wrong line in view", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  for (const { mistake } of MISTAKES) {
    await open(page, `piles=${pilesOf(12)}&mistake=${mistake}`);
    await button(page, "First difference").click();
    const inView = async () => {
      const box = await page.locator(".code .scroller").boundingBox();
      const lines = await page.locator(".code .changed").all();
      const tops = await Promise.all(lines.map(async (line) => (await line.boundingBox()).y));
      return tops.some((top) => top >= box.y - 1 && top + 12 <= box.y + box.height);
    };
    await expect.poll(inView, mistake).toBe(true);
  }
});

test("on a phone, the call whose M drops shows with its caller", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "mistake=m-equals-x");
  await button(page, "First difference").click();
  await expect(page.locator(".narration")).toContainText("M drops from 2 to 1");
  await expect(activeCard(page)).toHaveAttribute("data-path", "1.2.1");
  for (const path of ["1.2", "1.2.1"]) await expectWhole(card(page, path));
});

test("Back undoes Fix it, at the step where the reader was", async ({ page }) => {
  await open(page, "mistake=bob-maximizes&step=20");
  await button(page, "Fix it").click();
  await expect(sign(page)).toHaveCount(0);
  await page.goBack();
  await expect(sign(page)).toContainText("Wrong code");
  expect(await stepOf(game(page))).toBe("20");
});

test("a link with a mistake that its solution lacks opens the rest, and says so", async ({
  page,
}) => {
  await open(page, "piles=3,1,4&solution=table&mistake=bob-maximizes");
  await expect(page.getByText("A mistake belongs to the minimax solution")).toBeVisible();
  await expect(page.locator('[aria-invalid="true"]')).toHaveCount(0);
  await expect(page.locator(".bottom-up .entry")).toHaveCount(9);
});

test("a call that crashes offers no return", async ({ page }) => {
  await open(page, "mistake=no-bounds-check&step=2");
  await activeCard(page).click();
  await expect(button(page, "Go to return")).toHaveCount(0);
  await button(page, "Go to the end").click();
  await expect(page.locator(".narration")).toContainText("Crash:");
});

test("a double click that turns the cache on presses nothing else", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `piles=${pilesOf(12)}&mistake=key-without-m&algorithm=brute-force`);
  await button(page, "Turn the cache on").dblclick({ delay: 60 });
  await expect(button(page, "First difference")).toBeVisible();
  expect(await stepOf(game(page))).toBe("0");
});
