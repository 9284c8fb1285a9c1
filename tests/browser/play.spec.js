import {
  activeCard,
  button,
  card,
  drawn,
  embed,
  expect,
  expectAccessible,
  game,
  open,
  pilesOf,
  test,
} from "./support.js";

const pile = (page, i) => page.locator(`#pile-${i}`);
const status = (page) => page.locator(".play").getByRole("status");
const scores = (page) => page.locator(".scores b");
const review = (page) => page.getByRole("group", { name: "Review" }).locator("li p");
const linked = (page, name) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);
const expectMoves = (page, moves) => expect.poll(() => linked(page, "moves")).toBe(moves);
const sum = (piles) => piles.reduce((total, stones) => total + stones, 0);

/** What the first player gets with best play, by plain recursion. */
function bestScore(piles, i = 0, m = 1, known = new Map()) {
  const key = `${i} ${m}`;
  if (i < piles.length && !known.has(key)) {
    const rests = piles
      .slice(i, i + 2 * m)
      .map((_, last) => bestScore(piles, i + last + 1, Math.max(m, last + 1), known));
    known.set(key, sum(piles.slice(i)) - Math.min(...rests));
  }
  return known.get(key) ?? 0;
}

test("a click takes a pile and all before it, after a preview", async ({ page }) => {
  await open(page, "mode=play&side=both");
  await pile(page, 1).hover();
  await expect(page.locator(".preview")).toHaveText("Take 2 piles: +9, and M grows to 2.");
  await expect(page.locator(".pile.aimed")).toHaveCount(2);
  await pile(page, 2).click({ force: true });
  await pile(page, 1).click();
  await expect(scores(page)).toHaveText(["9", "2", "0"]);
  await expect(status(page)).toHaveText("Alice took 2 piles (+9). Bob may take up to 3 piles.");
  await expectMoves(page, "2");
});

test("the keyboard plays a whole game, and keeps its focus", async ({ page }) => {
  await open(page, "mode=play");
  const board = page.getByRole("listbox");
  await board.focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "Enter", "End", " "]) {
    await page.keyboard.press(key);
  }
  await expect(status(page)).toContainText("Bob wins, 16 to 10.");
  await expect(board).toBeFocused();
  await expect(page.getByText("No move cost a stone")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("each move shows its effect without a hover, and a tap makes it", async ({ page }) => {
    await open(page, "mode=play");
    await expect(pile(page, 1)).toContainText("+9 M=2");
    await pile(page, 1).tap();
    await expect(scores(page)).toHaveText(["9", "3", "17"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("undo takes back the answer too, but not the opponent's opening", async ({ page }) => {
  await open(page, "mode=play");
  await pile(page, 0).click();
  await expectMoves(page, "1.2");
  await button(page, "Undo").click();
  await expect(scores(page)).toHaveText(["0", "1", "0"]);
  await expectMoves(page, null);
  await button(page, "Bob").click();
  await expect(scores(page)).toHaveText(["2", "1", "0"]);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("the side, the opponent and the moves survive a reload", async ({ page }) => {
  await open(page, "mode=play&piles=1,2,3,4,5,6,7,8,9");
  await button(page, "Bob").click();
  await button(page, "Greedy").click();
  await expect(scores(page)).toHaveText(["3", "2", "0"]);
  await pile(page, 2).click();
  await expectMoves(page, "2.1.4");
  await page.reload();
  await expect(scores(page)).toHaveText(["25", "4", "3"]);
  for (const name of ["Bob", "Greedy"]) {
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
  }
});

test("a hint gives each move's value, and only when asked", async ({ page }) => {
  await open(page, "mode=play");
  await expect(page.locator(".pile strong")).toHaveCount(0);
  await expect(pile(page, 1)).not.toHaveAccessibleName(/end with/);
  await page.keyboard.press("h");
  await expect(page.locator(".pile strong")).toHaveText(["★10", "→9"]);
  await expect(pile(page, 1)).toHaveAccessibleName(/can end with 9, 1 less than the best/);
});

test("the review names each costly move, and opens it in the tree", async ({ page }) => {
  await open(page, "mode=play&side=both&moves=2.2.1&mistake=forgot-total");
  await expect(review(page)).toHaveText([
    /1\. Alice took 2 piles \(\+9\)\. That cost 1 stone; taking 1 was best\./,
    /2\. Bob took 2 piles \(\+13\)\. That cost 4 stones; taking 3 was best\./,
  ]);
  await button(page, "Tree of move 2").click();
  await expect(activeCard(page)).toHaveAttribute("data-path", "2");
  await expect(card(page, "2.1").locator(".value")).toContainText("8");
  expect(await game(page).evaluate(({ algorithm }) => algorithm)).toBe("memo");
  await button(page, "Close of move 2").click();
  await expect(status(page)).toContainText("A draw, at 13 each.");
});

test("a position that a hit cuts off opens at the first press, and Explore stays as it was", async ({
  page,
}) => {
  const explore =
    "mistake=forgot-total&step=7&from=2&to=30&root=1&depth=2&values=all&mode=play&quiz=1";
  await open(page, `piles=2,7,9,4,4&${explore}&moves=2.1.1.1&side=both`);
  const before = page.url();
  await button(page, "Tree of move 3").click();
  await expect(activeCard(page)).toHaveAttribute("data-path", "2.1");
  await expect(card(page, "2.1.2")).toBeVisible();
  await expect(activeCard(page).locator(".value")).toContainText("8");
  expect(page.url()).toBe(before);
  expect(await game(page).evaluate(({ algorithm, step }) => `${algorithm} ${step}`)).toBe("memo 7");
});

test("illegal moves are reported, and the legal ones open", async ({ page }) => {
  await open(page, "mode=play&side=both&moves=1.3.1");
  await expect(page.getByRole("alert")).toContainText(
    "Move 2 takes 3 piles, but Bob may take at most 2.",
  );
  await expect(scores(page)).toHaveText(["2", "1", "0"]);
  await pile(page, 2).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectMoves(page, "1.2");
});

test("new piles start a new game, but the same or bad ones do not", async ({ page }) => {
  await open(page, "mode=play&moves=1.2");
  const field = page.getByLabel("Piles", { exact: true });
  for (const text of ["[2,7,9,4,4]", "2,x"]) {
    await field.fill(text);
    await field.press("Enter");
    await drawn(page);
    await expect(scores(page)).toHaveText(["2", "2", "16"]);
  }
  await field.fill("5 5 5 5 5 5");
  await expect(scores(page)).toHaveText(["0", "1", "0"]);
  await expectMoves(page, null);
});

test("the perfect opponent never scores under best play in seeded games", async ({ page }) => {
  let seed = 1140;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (const [count, side] of [
    [5, "bob"],
    [12, "alice"],
    [12, "bob"],
    [100, "alice"],
  ]) {
    const piles = Array.from({ length: count }, () => 1 + below(99));
    await open(page, `mode=play&side=${side}&piles=${piles.join("+")}`);
    const choices = page.getByRole("option", { name: /Take/ });
    while (await choices.count()) await choices.nth(below(await choices.count())).click();
    const [alice, , bob] = (await scores(page).allTextContents()).map(Number);
    const best = bestScore(piles);
    expect(alice + bob).toBe(sum(piles));
    expect(side === "bob" ? alice - best : best - alice).toBeGreaterThanOrEqual(0);
  }
});

test("the board follows the aim across a long reach of 1,000 piles", async ({ page }) => {
  await open(page, `mode=play&side=both&piles=${pilesOf(1000)}&moves=2.4.8.16.32.64.128`);
  await expect(pile(page, 254)).toBeInViewport();
  await page.keyboard.press("End");
  await expect(pile(page, 509)).toBeInViewport();
  for (const key of ["Enter", "End", "Enter"]) await page.keyboard.press(key);
  await expectMoves(page, "2.4.8.16.32.64.128.256.490");
  await page.getByRole("button", { name: /^Tree/ }).last().click();
  await expect(activeCard(page)).toBeInViewport();
});

test("in a host it keeps its height, and tells of illegal moves", async ({ page }) => {
  await embed(page, '<stone-game mode="play" opponent="greedy"></stone-game>');
  const { height } = await game(page).boundingBox();
  await pile(page, 1).click();
  expect(await game(page).evaluate(({ moves }) => moves)).toBe("2.3");
  await button(page, "Tree of move 1").click();
  await expect(activeCard(page)).toBeVisible();
  expect((await game(page).boundingBox()).height).toBe(height);

  const code = await game(page).evaluate(
    (element, piles) =>
      new Promise((resolve) => {
        element.addEventListener("inputerror", ({ detail }) => resolve(detail.code));
        Object.assign(element, { piles, moves: [9] });
      }),
    pilesOf(100),
  );
  expect(code).toBe("range");
  await expect(page.locator(".pile")).toHaveCount(100);
  expect((await game(page).boundingBox()).height).toBe(height);
});

for (const colorScheme of ["light", "dark"]) {
  test(`it is accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page, `mode=play&piles=${pilesOf(12)}&moves=1`);
    await button(page, "Hint").click();
    await expectAccessible(page);
    await open(page, "mode=play&moves=2");
    await expectAccessible(page);
    await button(page, "Tree of move 1").click();
    await expectAccessible(page);
  });
}
