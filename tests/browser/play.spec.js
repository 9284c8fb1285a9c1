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
  tapAt,
  test,
} from "./support.js";

const pile = (page, i) => page.locator(`#pile-${i}`);
const status = (page) => page.locator(".play").getByRole("status");
const scores = (page) => page.locator(".scores b");
const review = (page) => page.getByRole("group", { name: "Review" }).locator("li p");
const linked = (page, name) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);
const expectMoves = (page, moves) => expect.poll(() => linked(page, "moves")).toBe(moves);
const tray = (page, player) =>
  page
    .locator(`.seat.${player} [data-pile]`)
    .evaluateAll((heaps) => heaps.map(({ dataset }) => Number(dataset.pile)));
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

/** The text of each part that is too small for what it holds. */
const overflowing = (page) =>
  page
    .locator(".play, .seat, .talk, .setup, .actions, .pile.open")
    .evaluateAll((parts) =>
      parts
        .filter(
          (it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1,
        )
        .map(({ className, textContent }) => `${className}: ${textContent.slice(0, 200)}`),
    );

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

  test("it says to tap, and a double tap plays one move", async ({ page }) => {
    await open(page, `mode=play&side=both&piles=${pilesOf(100)}&moves=2.4.8`);
    await expect(page.getByText("Tap the last pile to take.")).toBeInViewport();
    await expect(page.getByText("Click the last pile")).toBeHidden();
    // The move scrolls another pile under the finger.
    const point = await centreOf(pile(page, 20));
    const tap = (timestamp) => tapAt(page, point, timestamp);
    const moves = () => game(page).evaluate(({ moves }) => moves);
    const start = Date.now() / 1000;
    await tap(start);
    await tap(start + 0.2);
    expect(await moves()).toBe("2.4.8.7");
    await tap(start + 1);
    expect(await moves()).toMatch(/^2\.4\.8\.7\.\d+$/);
  });

  test("five of the largest piles need no scrolling", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, `mode=play&piles=${Array(5).fill(1e9)}`);
    await button(page, "Hint").click();
    await expect(pile(page, 4)).toBeInViewport({ ratio: 0.95 });
    expect(await overflowing(page)).toEqual([]);
  });

  test("the longest scores are whole", async ({ page }) => {
    const piles = Array(1000).fill(1e9);
    await open(page, `mode=play&side=both&piles=${piles}&moves=2.4.8.16.32.64.128.256`);
    await button(page, "Hint").click();
    await expect(scores(page)).toHaveText(["170000000000", "256", "340000000000"]);
    expect(await overflowing(page)).toEqual([]);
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

test("an opening whose answer was undone is the next opponent's to make", async ({ page }) => {
  await open(page, "mode=play&side=bob");
  await pile(page, 1).click();
  await button(page, "Undo").click();
  await button(page, "Greedy").click();
  await expect(scores(page)).toHaveText(["9", "2", "0"]);
});

test("undo brings back a game that New game has put away, until the next move", async ({
  page,
}) => {
  await open(page, "mode=play&moves=1.2");
  // The second press has nothing to put away.
  for (let press = 0; press < 2; press++) {
    await button(page, "New game").click();
    await expectMoves(page, null);
  }
  await button(page, "Undo").click();
  await expectMoves(page, "1.2");
  await button(page, "Undo").click();
  await expectMoves(page, null);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a phone shows the whole hint after two long moves", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `mode=play&piles=${pilesOf(100)}&moves=2.3.3.6.1.7.5.14`);
  await button(page, "Hint").click();
  await expect(page.locator(".preview")).toContainText("the best there is");
  await expectWhole(page.locator(".preview"));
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

for (const choice of ["Greedy", "Both"]) {
  test(`the computer's last move stands when the user chooses ${choice}`, async ({ page }) => {
    await open(page, "mode=play&piles=3,1,8,2,9,4,7,5&moves=1.1");
    await button(page, "Bob").click();
    // Alice has 3 + 8, M is 1, and Bob has 1.
    await expect(scores(page)).toHaveText(["11", "1", "1"]);
    await button(page, choice).click();
    await expectMoves(page, "1.1.1");
    await expect(scores(page)).toHaveText(["11", "1", "1"]);
  });
}

test("a hint gives each move's value, and only when asked", async ({ page }) => {
  await open(page, "mode=play");
  await expect(page.locator(".pile strong")).toHaveCount(0);
  await expect(pile(page, 1)).not.toHaveAccessibleName(/be sure of/);
  await page.keyboard.press("h");
  await expect(page.locator(".pile strong")).toHaveText(["★10", "→9"]);
  await expect(pile(page, 1)).toHaveAccessibleName(/can be sure of 9, 1 less than the best/);
});

test("the review names each costly move, and opens it in the tree", async ({ page }) => {
  await open(page, "mode=play&side=both&moves=2.2.1&mistake=forgot-total");
  await expect(review(page)).toHaveText([
    /1\. Alice took 2 piles \(\+9\)\. That cost 1 stone; taking 1 pile was best\./,
    /2\. Bob took 2 piles \(\+13\)\. That cost 4 stones; taking 3 piles was best\./,
  ]);
  await button(page, "Tree of move 2").click();
  await expect(activeCard(page)).toHaveAttribute("data-path", "2");
  await expect(card(page, "2.1").locator(".value")).toContainText("8");
  expect(await game(page).evaluate(({ algorithm }) => algorithm)).toBe("memo");
  await button(page, "Close the tree of move 2").click();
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

test("piles fly from the board to their taker, the answer after the move", async ({ page }) => {
  await open(page, "mode=play");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await pile(page, 0).click();
  await expect(scores(page)).toHaveText(["2", "2", "16"]);
  expect([await tray(page, "alice"), await tray(page, "bob")]).toEqual([[0], [1, 2]]);

  const heap = (i) => page.locator(`[data-pile="${i}"] .heap`);
  const placesAt = async (time) => {
    await game(page).evaluate(({ shadowRoot }, time) => {
      for (const animation of shadowRoot.getAnimations()) animation.currentTime = time;
    }, time);
    const places = [];
    for (const i of [0, 1, 2]) {
      const { x, y } = await centreOf(heap(i));
      const spots = { board: pile(page, i), alice: ".seat.alice", bob: ".seat.bob" };
      for (const [name, spot] of Object.entries(spots)) {
        const box = await page.locator(".play").locator(spot).boundingBox();
        const isInside = x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
        if (isInside) places.push(name);
      }
    }
    return places;
  };
  expect(await placesAt(0)).toEqual(["board", "board", "board"]);
  expect(await placesAt(600)).toEqual(["alice", "board", "board"]);
  expect(await placesAt(1500)).toEqual(["alice", "bob", "bob"]);

  await button(page, "Undo").click();
  await expect(page.locator("[data-pile]")).toHaveCount(0);
});

test("a heap that waits to fly covers its outline on the board", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, "mode=play&piles=3,1,4,1,5,9,2,6,5,3,5,8");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await pile(page, 1).click();
  const stones = (heap) =>
    heap
      .locator(".heap path")
      .first()
      .evaluate((path) => path.getBoundingClientRect().toJSON());
  const [waiting, outline] = [
    await stones(page.locator('[data-pile="2"]')),
    await stones(pile(page, 2)),
  ];
  for (const side of ["x", "y", "width"]) expect(waiting[side], side).toBeCloseTo(outline[side], 0);
});

test("with reduced motion the piles are at their taker at once", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "mode=play");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await pile(page, 0).click();
  await expect.poll(() => tray(page, "bob")).toEqual([1, 2]);
  expect(await game(page).evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length)).toBe(0);
});

test("a heap has a stone for each, until the piles are too large", async ({ page }) => {
  const stones = () =>
    page
      .locator(".pile path:first-child")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d").split("M").length - 1));
  await open(page, "mode=play&piles=1,7,20,21");
  expect(await stones()).toEqual([1, 7, 20, 21]);
  await open(page, "mode=play&piles=1,250000000,1000000000");
  expect(await stones()).toEqual([1, 11, 21]);
  await expect(page.locator(".pile b")).toHaveText(["1", "250000000", "1000000000"]);
});

test("a badge says whose turn it is, and then who won", async ({ page }) => {
  for (const [settings, badges] of [
    ["", { alice: ["Your turn"], bob: [] }],
    ["side=both&moves=1", { alice: [], bob: ["To move"] }],
    ["moves=2", { alice: [], bob: ["Winner"] }],
    ["side=both&moves=2.2.1", { alice: ["Draw"], bob: ["Draw"] }],
  ]) {
    await open(page, `mode=play&${settings}`);
    for (const player of ["alice", "bob"]) {
      await expect(page.locator(`.seat.${player} strong`)).toHaveText(badges[player]);
    }
  }
});

for (const [width, height] of [
  [1440, 860],
  [1366, 650],
  [1280, 600],
  [700, 800],
  [360, 640],
]) {
  test(`it fits a window of ${width} × ${height}, and a move shifts nothing`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const parts = page.locator(".scores, .board, .talk, .actions");
    const boxes = () =>
      parts.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    for (const count of [5, 12, 1000]) {
      await open(page, `mode=play&piles=${pilesOf(count)}`);
      const before = await boxes();
      expect(before.map(({ bottom }) => bottom <= height)).toEqual([true, true, true, true]);
      await expect(pile(page, count > 12 ? 1 : count - 1)).toBeInViewport({ ratio: 0.95 });
      await button(page, "Hint").click();
      await pile(page, 1).click();
      await expect(status(page)).toContainText("Bob took");
      expect(await boxes()).toEqual(before);
      expect(await overflowing(page)).toEqual([]);
    }
    await open(page, "mode=play&moves=2");
    await button(page, "Tree of move 1").click();
    await expect(status(page)).toHaveText(
      "From move 1 on, Alice gets 9 + 0 = 9 with her move (2 piles), and 2 + 8 = 10 with her best (1 pile).",
    );
    await expect(button(page, "Close the tree of move 1")).toBeInViewport({ ratio: 0.95 });
    expect((await page.locator(".play .tree").boundingBox()).height).toBeGreaterThanOrEqual(260);
  });
}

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

for (const key of ["Enter", "Space"]) {
  test(`one ${key} too many leaves the finished game alone`, async ({ page }) => {
    await open(page, "mode=play");
    await button(page, "New game").click();
    for (let press = 0; press < 3; press++) {
      await page.keyboard.press(key);
      await drawn(page);
    }
    await expect(status(page)).toContainText("Bob wins");
  });
}

test("the review waits for the last move's stones, but not when one comes back", async ({
  page,
}) => {
  const moving = () =>
    game(page).evaluate(({ shadowRoot }) =>
      shadowRoot.getAnimations().map(({ effect }) => effect.target.className),
    );
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "mode=play");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await pile(page, 1).click();
  await expect.poll(moving).toContainEqual(expect.stringContaining("moves"));
  await button(page, "Explore").click();
  await expect(activeCard(page)).toBeVisible();
  await button(page, "Play").click();
  await expect(status(page)).toContainText("Bob wins");
  expect(await moving()).toEqual([]);
});

test("the review says how many moves it lists, as a phone shows only the first", async ({
  page,
}) => {
  // Alice should have taken 1 pile, and Bob all 3 that she left.
  await open(page, "mode=play&side=both&moves=2.1.2");
  await expect(review(page)).toHaveCount(2);
  await expect(page.getByText("Review: 2 moves cost stones")).toBeVisible();
});

test.describe("after several costly moves", () => {
  const link = `mode=play&piles=${Array(30).fill(5)}&side=both&moves=2.4.1.8.1.14`;

  test("a tablet lists three, and keeps the open one in sight", async ({ page }) => {
    await page.setViewportSize({ width: 700, height: 640 });
    await open(page, link);
    expect(await review(page).count()).toBeGreaterThan(2);
    for (const place of [0, 1, 2]) await expectWhole(review(page).nth(place));
    await page.getByRole("button", { name: /^Tree/ }).last().click();
    await page.setViewportSize({ width: 360, height: 640 });
    await expectWhole(page.getByRole("button", { name: /^Close/ }));
  });

  test("only the move played and the best one have a note", async ({ page }) => {
    await open(page, link);
    await button(page, "Tree of move 3").click();
    await expect(page.locator(".card .note")).toHaveText([/^played: Alice \d/, /^best: Alice \d/]);
    // The count is far above Explore's for the same piles, so it says whose it is.
    await card(page, "2.4.1").click();
    await expect(page.locator(".detail")).toContainText("calls of brute force");
  });

  test("there is nothing left to hint at", async ({ page }) => {
    await open(page, link);
    await page.keyboard.press("h");
    await expect(button(page, "Hint")).toBeDisabled();
    await expect(button(page, "Hint")).toHaveAttribute("aria-pressed", "false");
  });
});

for (const [width, height] of [
  [360, 640],
  [700, 800],
  [880, 600],
  [1366, 650],
]) {
  test(`at ${width} × ${height}, Undo stays put when the review goes`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "mode=play&piles=3,9,1,2,7,4,8,1,5,6,2,4&moves=1.1.1.2.1.4.1.1");
    await expect(review(page)).toHaveCount(4);
    const before = await centreOf(button(page, "Undo"));
    await page.mouse.click(before.x, before.y);
    await expectMoves(page, "1.1.1.2.1.4");
    await drawn(page);
    const after = await centreOf(button(page, "Undo"));
    expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(3);
  });
}

test("after a button is pressed by key, an arrow and Enter take piles", async ({ page }) => {
  await open(page, "mode=play&side=both&moves=2.3");
  await button(page, "New game").focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
    await drawn(page);
  }
  await expectMoves(page, "2");
});

test("a hint rows ahead shows the piles that it takes, not those beyond", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `mode=play&side=bob&moves=2.4.8&piles=${Array(44).fill(5)}`);
  await button(page, "Hint").click();
  const taken = page.locator(".pile.aimed");
  await expect(taken).toHaveCount(16);
  for (const place of [8, 15]) await expectWhole(taken.nth(place));
});

test("a game that opens under way shows every pile in reach", async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 900 });
  const piles = Array.from({ length: 100 }, (_, i) => 1000 + 37 * i);
  await open(page, `mode=play&piles=${piles}&moves=2.4.8.8.8.8.8.8`);
  const inReach = await page.locator(".pile.open").all();
  expect(inReach).toHaveLength(16);
  for (const each of inReach) await expectWhole(each);
});

test("a low window shows a whole entry of the review", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 500 });
  await open(page, "mode=play&piles=3,9,1,2,7,4,8,1&side=both&moves=1.1.1.1.1.1.1.1");
  await expectWhole(review(page).first());
});

for (const width of [360, 640]) {
  test(`at ${width} px, a strip shows whose turn it is and both scores, however long`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 640 });
    await embed(page, '<stone-game mode="play" panels="piles" moves="2.4.8.8"></stone-game>');
    for (const stones of [2, 24, 249, 24_999, 999_999_999]) {
      await game(page).evaluate((it, piles) => (it.piles = piles), Array(40).fill(stones));
      await expect(scores(page).first()).toHaveText(String(10 * stones));
      await expectWhole(status(page).locator("b"));
      for (const score of await scores(page).all()) {
        const size = await score.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
        expect(size).toBeGreaterThan(11);
      }
      expect(await overflowing(page), `piles of ${stones}`).toEqual([]);
    }
  });
}

test("paper gets every pile, and the screen then has the piles in reach again", async ({
  page,
}) => {
  await page.setViewportSize({ width: 768, height: 900 });
  await open(page, `mode=play&piles=${pilesOf(100)}&moves=2.4.8.8.8.8.8.8`);
  await page.emulateMedia({ media: "print" });
  await drawn(page);
  const board = await page.locator(".board").boundingBox();
  const [first, last] = [await pile(page, 0).boundingBox(), await pile(page, 99).boundingBox()];
  expect(first.y).toBeGreaterThanOrEqual(board.y);
  expect(last.y + last.height).toBeLessThanOrEqual(board.y + board.height + 1);
  await page.emulateMedia({ media: "screen" });
  await expectWhole(pile(page, 54));
  await page.pdf();
  await expectWhole(pile(page, 54));
});
