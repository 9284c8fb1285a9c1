// The suffix form and the bottom-up table: on the page, in an element and from a link.

import { stoneGame } from "../node/command.js";
import {
  activeCard,
  button,
  card,
  drawn,
  embed,
  expect,
  expectAccessible,
  expectApart,
  expectWhole,
  game,
  open,
  pilesOf,
  seek,
  stepOf,
  test,
} from "./support.js";

const narration = (page) => page.locator(".narration p");
const codeLine = (page) => page.locator(".code [aria-current]");
const place = (page) => game(page).evaluate(({ current: { kind, i, m } }) => `${kind} ${i} ${m}`);
const cell = (page, i, m) => page.locator(`[data-place="${i} ${m - 1}"]`);

/** The mover's stones, by a plain recursion. */
function mover(piles, i, m, known = new Map()) {
  const left = piles.slice(i).reduce((sum, stones) => sum + stones, 0);
  if (i + 2 * m >= piles.length) return left;
  if (!known.has(`${i} ${m}`)) {
    const moves = Array.from({ length: 2 * m }, (_, x) => x + 1);
    const rests = moves.map((x) => mover(piles, i + x, Math.max(m, x), known));
    known.set(`${i} ${m}`, left - Math.min(...rests));
  }
  return known.get(`${i} ${m}`);
}

test.describe("suffix", () => {
  test("the page steps it to the answer, in the mover's colours", async ({ page }) => {
    await open(page);
    await page.getByLabel("Solution").selectOption("Suffix sums");
    await expect(page).toHaveURL(/solution=suffix/);
    await expect(page.locator("[data-path]")).toHaveCount(7);
    await page.getByRole("tree").focus();
    for (let step = 0; step < 15; step++) await page.keyboard.press("ArrowRight");
    await expect(narration(page)).toContainText("26 − 16 = 10");
    await expect(codeLine(page)).toHaveText("best = max(best, suffix[i] - rest)");
    await page.keyboard.press("End");
    await expect(page.locator("[data-path] .value")).toHaveText([
      "10",
      "16",
      "13",
      "all 8",
      "all 4",
      "all 8",
      "all 17",
    ]);
    await expect(card(page, "").locator(".value")).toHaveCSS("fill", "rgb(26, 91, 204)");
    await expect(card(page, "1").locator(".value")).toHaveCSS("fill", "rgb(191, 36, 49)");
    await expect(page.locator(".band .title")).toHaveText([/max$/, /max$/, /max$/, /max$/]);
    await expectAccessible(page);
  });

  test("piles with no hit get an offer, and a hit says when it crosses players", async ({
    page,
  }) => {
    await open(page, "solution=suffix");
    await button(page, "Try 12 piles").click();
    await expect(button(page, "Try 12 piles")).toHaveCount(0);
    await game(page).evaluate((element) => {
      const run = window.StoneGame.explore(element.piles, { solution: "suffix" });
      for (let hit = 1; hit <= run.totals.hits; hit++) {
        element.seek(`hit:${hit}`);
        const { path, player } = element.current;
        if (run.node(run.node(path).origin).player !== player) return;
      }
    });
    await expect(narration(page)).toContainText("the key needs no player");
  });

  test("an element steps it, and a link opens it, on 1,000 piles", async ({ page }) => {
    await embed(
      page,
      `<stone-game solution="suffix" piles="${pilesOf(1000)}" step="hit:90000"></stone-game>`,
    );
    const before = BigInt(await stepOf(game(page)));
    await button(page, "Next").click();
    expect(await stepOf(game(page))).toBe(String(before + 1n));
    await expect(activeCard(page)).toBeInViewport();

    const piles = pilesOf(100);
    await open(page, `piles=${piles}&solution=suffix&algorithm=brute-force&step=cell:70.5`);
    await expect(activeCard(page).locator(".value")).toHaveText(String(mover(piles, 70, 5)));
    await expect(page.locator(".stack button").first()).toContainText("dfs(70, 5) returns");
  });

  test("the quiz, the map and Compare follow it", async ({ page }) => {
    await open(page, "solution=suffix&quiz=1&step=return:2");
    await button(page, "Next").click();
    await expect(page.locator(".question")).toContainText(/dfs\(0, 1\)/);

    await open(page, "solution=suffix&view=graph&step=end");
    await expect(page.locator(".tree .state-map")).toContainText("3 of 3 states stored");

    await open(page, `piles=${pilesOf(12)}&solution=suffix&mode=compare&step=end`);
    const calls = await page.evaluate(
      (piles) =>
        ["brute-force", "memo"].map((algorithm) =>
          String(window.StoneGame.explore(piles, { solution: "suffix", algorithm }).totals.calls),
        ),
      pilesOf(12),
    );
    await expect(page.locator(".side > p > span:first-of-type b")).toHaveText(calls);
    await expect(page.locator(".chart")).toHaveAccessibleName(new RegExp(`calls: ${calls[0]}\\.`));
  });

  test("it refuses a mistake, and the page does not offer one", async ({ page }) => {
    await open(page, "mistake=m-equals-x");
    await page.getByLabel("Solution").selectOption("Suffix sums");
    await button(page, "More").click();
    await expect(page.getByLabel("Quiz me")).toBeVisible();
    await expect(page.getByLabel("Mistake")).toHaveCount(0);
    await expect(page.getByRole("alert")).toHaveCount(0);

    await embed(page, '<stone-game solution="suffix"></stone-game>');
    const code = await game(page).evaluate(
      (element) =>
        new Promise((resolve) => {
          element.addEventListener("inputerror", ({ detail }) => resolve(detail.code));
          element.mistake = "m-equals-x";
        }),
    );
    expect(code).toBe("option");
    await expect(page.locator("[data-path]")).toHaveCount(7);
  });
});

test.describe("table", () => {
  test("the page steps it forward and back, a move, a cell or a row at a time", async ({
    page,
  }) => {
    await open(page);
    await page.getByLabel("Solution").selectOption("Table");
    await button(page, "Skip row").click();
    await button(page, "Skip row").click();
    expect(await place(page)).toBe("return 3 5");
    await button(page, "Next").click();
    await expect(activeCard(page)).toHaveAccessibleName("dp[2][1]: ≥ 9");
    await expect(narration(page)).toContainText("17 − 8 = 9");
    const [read, source] = await Promise.all(
      [page.locator(".read"), cell(page, 3, 1)].map((each) => each.boundingBox()),
    );
    expect(Math.hypot(read.x - source.x, read.y - source.y)).toBeLessThan(4);
    await button(page, "Skip cell").click();
    await expect(cell(page, 2, 1)).toHaveText("13");
    await expect(codeLine(page)).toHaveText("dp[i][M] = best");
    for (let step = 0; step < 3; step++) await button(page, "Back").click();
    await expect(cell(page, 2, 1)).toHaveText("");
    await expectAccessible(page);
  });

  test("a full table has every value, the unreached cells, the answer and the best line", async ({
    page,
  }) => {
    const piles = [2, 7, 9, 4, 4];
    await open(page, "solution=table&step=end");
    const values = piles.flatMap((_, i) =>
      piles.map((_, column) => String(mover(piles, i, column + 1))),
    );
    await expect(page.locator(".entry")).toHaveText(values);
    // Only 1.1, 2, and what follows them.
    await expect(page.locator(".entry:not(.unreached)")).toHaveCount(8);
    await expect(activeCard(page)).toHaveAccessibleName("dp[0][1]: 10");
    await expect(page.locator(".turn")).toHaveClass([/alice/, /bob/, /alice/]);
    await expect(page.locator(".cache .lines > *")).toHaveText([
      "dp[0][1], the answer:",
      "X=2: dp[2][2]=17, 26 − 17 = 9",
      "X=1: dp[1][1]=16, 26 − 16 = 10 ★",
    ]);
  });

  test("a long list of moves keeps the best, and counts those it leaves out", async ({ page }) => {
    const piles = Array.from({ length: 100 }, (_, i) => ((i * 37) % 97) + 1);
    const known = new Map();
    await page.setViewportSize({ width: 1366, height: 650 });
    await open(page, `solution=table&piles=${piles}`);
    for (const m of [5, 6, 12, 20]) {
      await seek(page, `cell:50.${m}`);
      const rests = Array.from({ length: 2 * m }, (_, x) =>
        mover(piles, 51 + x, Math.max(m, x + 1), known),
      );
      const best = rests.indexOf(Math.min(...rests)) + 1;
      const text = await page.locator(".cache .lines").innerText();
      expect(text).toMatch(new RegExp(`^X=${best}: .* ★$`, "m"));
      const [, more = 0] = text.match(/and (\d+) more$/) ?? [];
      expect(text.match(/^X=/gm).length + Number(more)).toBe(2 * m);
      await expectWhole(page.locator(".cache .lines").getByText("★"));
    }
  });

  test("an element steps it, and a large one is a map", async ({ page }) => {
    await embed(page, '<stone-game solution="table" step="cell:2.1"></stone-game>');
    await button(page, "Next").click();
    expect(await place(page)).toBe("return 2 2");

    const piles = pilesOf(100);
    await open(page, `piles=${piles}&solution=table&step=cell:60.3`);
    await expect(narration(page)).toContainText(`dp[60][3] = ${mover(piles, 60, 3)}`);
    await expect(page.locator(".state-map")).toContainText("3,903 of 10,000 cells filled");
    await open(page, `piles=${pilesOf(1000)}&solution=table&step=cell:3.2`);
    await page.keyboard.press("ArrowLeft");
    expect(await place(page)).toBe("update 3 2");
    await expect(page.locator(".map .reading")).toBeVisible();
  });

  test("Compare offers its recursion", async ({ page }) => {
    await open(page, "solution=table&mode=compare");
    await button(page, "Compare its recursion").click();
    await expect(page.locator(".side")).toHaveCount(2);
  });
});

test("on a phone too, the suffix form says that both players take a max", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "solution=suffix&step=end");
  await expect(page.locator(".band", { hasText: "max" })).toHaveText([
    "Alice, max",
    "Bob, max",
    "Alice, max",
  ]);
});

test("switching the solution keeps the selected call", async ({ page }) => {
  await open(page, "step=end");
  await card(page, "1.1").click();
  await page.getByRole("combobox", { name: "Solution" }).selectOption("suffix");
  await expect(page.locator(".card")).toHaveCount(7);
  await expect(card(page, "1.1")).toHaveAttribute("aria-selected", "true");
});

test("switching the solution stays on the same state", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&step=cell:4.2`);
  for (const solution of ["suffix", "table", "minimax"]) {
    await page.getByLabel("Solution").selectOption(solution);
    expect(await place(page), solution).toBe("return 4 2");
  }
});

test("a selected state shows its value in each convention", async ({ page }) => {
  for (const solution of ["minimax", "suffix"]) {
    await open(page, `solution=${solution}&step=end`);
    await card(page, "1").click();
    await expect(page.locator(".conversions dd")).toHaveText([
      "16 of the 24 left",
      "24 − 16 = 8",
      "16 − 8 = 8",
    ]);
    await page.keyboard.press("Escape");
  }
  await open(page, "solution=table&step=end");
  await cell(page, 0, 1).click();
  await expect(page.locator(".conversions dd")).toHaveText([
    "10 of the 26 left",
    "10",
    "26 − 10 = 16",
    "10 − 16 = −6",
  ]);
  await button(page, "Go to its step").click();
  expect(await place(page)).toBe("return 0 1");
});

for (const [width, height, count] of [
  [1440, 860, 8],
  [1366, 650, 8],
  [700, 640, 8],
  [360, 640, 8],
  [360, 640, 5],
]) {
  test(`a cell's detail covers neither it nor the active one: ${width} px, ${count} piles`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, `solution=table&piles=${pilesOf(count)}&step=5`);
    const detail = page.getByRole("region", { name: "Selected cell" });
    for (let i = 0; i < count; i++) {
      await cell(page, i, 1).click();
      await expectApart(cell(page, i, 1), detail, `row ${i}`);
      await expectWhole(detail.getByRole("definition").first());
      await page.keyboard.press("Escape");
    }
    await cell(page, 1, 1).click();
    for (const step of [6, 2 * count, 5 * count]) {
      await seek(page, step);
      await expectApart(activeCard(page), detail, `step ${step}`);
    }
  });
}

for (const solution of ["suffix", "table"]) {
  test(`every panel draws ${solution} on few piles and on many`, async ({ page }) => {
    for (const count of [1, 2, 3, 13]) {
      await open(
        page,
        `piles=${pilesOf(count)}&solution=${solution}&view=${count % 2 ? "tree" : "graph"}`,
      );
      for (const key of ["ArrowRight", "Enter", "ArrowDown", "h", "Escape", "End"]) {
        await page.keyboard.press(key);
        await drawn(page);
        await expect(page.locator(".explorer")).not.toContainText(/undefined|NaN|null/);
      }
      await expect(page.locator(".position")).toContainText(`Alice ${mover(pilesOf(count), 0, 1)}`);
    }
  });

  test(`Share and the command line carry ${solution}`, async ({ page }) => {
    await open(page, `solution=${solution}&step=end`);
    await button(page, "Share and embed").click();
    await expect(page.getByRole("textbox", { name: "Script snippet" })).toHaveValue(
      new RegExp(`solution="${solution}"`),
    );
    await button(page, "Picture").click();
    const alt = await page.getByRole("textbox", { name: "Alt text" }).inputValue();
    expect(alt).toContain(solution === "table" ? "answer is dp[0][1]" : "dfs(0, 1), with value 10");
    const { stdout } = stoneGame(["figure", "2,7,9,4,4", "--solution", solution, "--step", "end"]);
    expect(stdout).toContain(`<title>${alt}</title>`);
  });
}

test("a table of one step does not ask for Next", async ({ page }) => {
  await open(page, "solution=table&piles=18");
  await expect(button(page, "Next")).toBeDisabled();
  await expect(page.locator(".narration")).not.toContainText("Press Next");
});

test("a narrow table keeps the sign of a best so far, inside its cell", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  // Of the 22 stones from i = 3, taking three piles leaves the opponent 9.
  await open(page, "piles=3,9,1,2,7,4,8,1&solution=table&step=41");
  await expect(activeCard(page)).toHaveText("≥13");
  const [face, text] = await Promise.all(
    ["rect", "text"].map((name) => activeCard(page).locator(name).boundingBox()),
  );
  expect(text.width).toBeLessThanOrEqual(face.width);
});

test("on a phone a table of 12 piles gives up its sums, and keeps its values", async ({ page }) => {
  const piles = [3, 9, 1, 2, 7, 4, 8, 1, 5, 6, 2, 4];
  await open(page, `solution=table&piles=${piles}&step=end`);
  await expect(page.locator(".bottom-up .sum")).toHaveCount(12);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.locator(".bottom-up .sum")).toHaveCount(0);
  await expect(cell(page, 0, 1)).toHaveText(String(mover(piles, 0, 1)));
});

test("a table that has its values keeps them in any wider window", async ({ page }) => {
  await open(page, "solution=table&piles=1,9,6,9,20,9,12,10,8,12,7,15&step=171");
  for (const width of [450, 470, 660, 700, 770, 835, 900, 1000]) {
    await page.setViewportSize({ width, height: 800 });
    await drawn(page);
    await expectWhole(cell(page, 11, 12));
    await expectWhole(page.locator(".stage").getByText("best = max(best, suffix[i] - rest)"));
  }
});
