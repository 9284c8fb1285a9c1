import {
  activeCard,
  button,
  card,
  drawn,
  expect,
  expectAccessible,
  game,
  open,
  pilesOf,
  seek,
  stepOf,
  test,
} from "./support.js";

const field = (page) => page.getByRole("textbox", { name: "Piles" });
const narration = (page) => page.locator(".narration");
const current = (page) =>
  game(page).evaluate(({ current: { kind, path } }) => `${kind} ${path.join(".")}`);

async function expectActiveCardReadable(page) {
  await drawn(page);
  await expect(activeCard(page)).toBeInViewport({ ratio: 0.9999 });
  const sizes = await page.locator(".drawing text").evaluateAll((texts) =>
    texts.map((text) => {
      const { a, b } = text.getScreenCTM();
      return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    }),
  );
  expect(Math.min(...sizes)).toBeGreaterThan(10.99);
  expect(await page.locator("[data-path]").count()).toBeLessThanOrEqual(500);
}

test("typed piles are stepped to the end and back by keyboard", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "piles=1,2");
  await field(page).fill("");
  await field(page).pressSequentially("[2,7,9,4,4]");
  await page.keyboard.press("Enter");
  for (let step = 0; step < 49; step++) await page.keyboard.press("ArrowRight");
  await expect(page.locator('[data-path][data-state="done"]')).toHaveCount(17);
  await expect(page.locator("[data-stored]")).toHaveCount(9);
  const hits = page.locator('[data-source="cache"] .face');
  await expect(hits).toHaveCount(2);
  for (const hit of await hits.all()) await expect(hit).toHaveCSS("fill", "rgb(246, 177, 47)");
  await expect(card(page, "").locator(".value")).toHaveText("10");
  await expect(page.getByText("Best play: Alice 10, Bob 16")).toBeVisible();
  await expect(page.locator(".counters dd")).toHaveText(["17", "9", "2", "4"]);

  for (let step = 0; step < 49; step++) await page.keyboard.press("ArrowLeft");
  await expect(page.locator('[data-state="future"]')).toHaveCount(16);
  await expect(narration(page)).toContainText("The rules");
});

test("step 10²⁹ of brute force opens from a link, and moves by exactly one", async ({ page }) => {
  const far = 10n ** 29n;
  await open(page, `piles=${pilesOf(100)}&algorithm=brute-force&step=${far}`);
  for (const [name, index] of [
    ["Next", far + 1n],
    ["Back", far],
    ["Back", far - 1n],
  ]) {
    await button(page, name).click();
    await expect(page.getByLabel("Step number")).toHaveValue(String(index));
    await expect(page).toHaveURL(new RegExp(`step=${index}$`));
    await expectActiveCardReadable(page);
  }
});

for (const algorithm of ["memo", "brute-force"]) {
  for (const width of [1440, 360]) {
    test(`1,000 piles step with ${algorithm} at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 760 });
      await open(page, `piles=${pilesOf(1000)}&algorithm=${algorithm}`);
      const steps = await game(page).evaluate((element) => element.totals.steps);
      for (const start of [0n, 999n, steps / 3n, steps - 2n]) {
        await game(page).evaluate((element, start) => element.seek(start), start);
        await page.keyboard.press("ArrowRight");
        expect(await stepOf(game(page))).toBe(String(start + 1n));
        await expectActiveCardReadable(page);
      }
    });
  }
}

test("each control and its key go to the same place", async ({ page }) => {
  const moves = [
    [1, "Skip call", "ArrowDown", "return 1"],
    [33, "Skip call", "ArrowDown", "return 2"],
    [9, "Finish call", "ArrowUp", "return 1.1.1"],
    [13, "Finish call", "ArrowUp", "return 1.1"],
    [0, "Next hit", "h", "return 1.2.1"],
    [25, "Next hit", "h", "return 2.1"],
    [36, "Previous hit", "Shift+H", "return 1.2.1"],
    [9, "First", "Home", "call "],
    [9, "Last", "End", "return "],
  ];
  await open(page);
  for (const [start, name, key, place] of moves) {
    for (const act of [() => button(page, name).click(), () => page.keyboard.press(key)]) {
      await seek(page, start);
      await act();
      expect(await current(page), `${name} from ${start}`).toBe(place);
    }
  }
});

test("the scrubber and the step field reach any step", async ({ page }) => {
  await open(page, `piles=${pilesOf(100)}&algorithm=brute-force`);
  await page.getByRole("slider").fill("10000");
  expect(await stepOf(game(page))).toBe(String(3n * 412598927162405176470598449211n - 2n));
  await page.getByLabel("Step number").fill("9,007,199,254,740,993");
  await page.keyboard.press("Enter");
  expect(await stepOf(game(page))).toBe("9007199254740993");
  // A redraw between selecting the text and typing over it would drop the selection.
  await expect(page.getByLabel("Step number")).toHaveValue("9007199254740993");
  await page.getByLabel("Step number").fill("soon");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText('"soon" is not a step');
  expect(await stepOf(game(page))).toBe("9007199254740993");
});

test("auto-step runs at the chosen speed, quietly, and stops at the end", async ({ page }) => {
  await open(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel("Steps a second").selectOption("5");
  await button(page, "Auto-step").click();
  await page.clock.runFor(2050);
  expect(await stepOf(game(page))).toBe("10");
  await expect(narration(page).locator("p")).toHaveAttribute("aria-live", "off");
  await page.clock.runFor(20_000);
  expect(await stepOf(game(page))).toBe("49");
  await expect(narration(page).locator("p")).toHaveAttribute("aria-live", "polite");
});

test("switching the algorithm stays on the same call, or the hit that cuts it off", async ({
  page,
}) => {
  await open(page, "step=call:2.2");
  await button(page, "Brute force").click();
  expect(await current(page)).toBe("call 2.2");
  await expect(card(page, "2.1")).toContainText("again");
  await game(page).evaluate((element) => element.seek("call:2.1.1"));
  await button(page, "With cache").click();
  expect(await current(page)).toBe("return 2.1");
});

test("the panels describe the step", async ({ page }) => {
  await open(page, "step=36");
  await expect(narration(page)).toContainText("Alice has been at i = 3 with M = 2 before");
  await expect(page.locator(".code [aria-current]")).toHaveText("return cache[alice, i, M]");
  await expect(page.locator(".stack button")).toHaveText([
    "dfs(Alice, 3, 2) returns 8",
    "dfs(Bob, 2, 2) X=1 best=∞",
    "dfs(Alice, 0, 1) X=2 best=10 total=9",
  ]);
  await expect(page.locator(".pile-row")).toMatchAriaSnapshot(`
    - list:
      - listitem:
        - img "2, taken by Alice"
      - listitem:
        - img "7, taken by Alice"
      - listitem:
        - img "9, taken by Bob"
      - listitem:
        - img "4, in reach"
      - listitem:
        - img "4, in reach"
  `);
  await expect(page.locator(".cache .done")).toHaveCount(6);
  await button(page, "Answer").click();
  await expect(page.getByText("Best play: Alice 10, Bob 16")).toBeVisible();
  expect(await stepOf(game(page))).toBe("36");
  await button(page, "Alice, i = 2, M = 1: Alice gets 13").click();
  expect(await current(page)).toBe("return 1.1");
});

test("pointing lights up twins, and selecting explains the other moves", async ({ page }) => {
  await open(page, "step=end");
  await card(page, "2.1").hover();
  await expect(page.locator(".card:has(.halo)")).toHaveCount(2);
  await expect(page.locator(".cache .lit")).toHaveAccessibleName(
    "Alice, i = 3, M = 2: Alice gets 8",
  );
  await expect(page.locator(".position")).toContainText("at i = 3, M = 2");

  await card(page, "").click();
  const detail = page.getByRole("region", { name: "Selected call" });
  await expect(detail.locator("tbody td")).toHaveText([
    "1",
    "10",
    "16",
    "best",
    "2",
    "9",
    "17",
    "loses 1: Bob takes 3 piles",
  ]);
  expect(await stepOf(game(page))).toBe("49");
  await expectAccessible(page);

  await card(page, "2.1").click();
  for (const [name, place] of [
    ["Go to call", "call 2.1"],
    ["Go to origin", "return 1.2"],
    ["Back to hit", "return 2.1"],
  ]) {
    await button(detail, name).click();
    expect(await current(page)).toBe(place);
  }
});

test("the tree can be walked by keyboard without leaving the step", async ({ page }) => {
  await open(page, "step=36");
  await page.getByRole("tree").focus();
  for (const [key, path] of [
    ["ArrowUp", "2"],
    ["ArrowLeft", "1"],
    ["ArrowDown", "1.1"],
    ["ArrowRight", "1.2"],
  ]) {
    await page.keyboard.press(`Shift+${key}`);
    await expect(page.getByRole("treeitem", { selected: true })).toHaveAttribute("data-path", path);
  }
  await expect(page.locator(".tree [aria-live]")).toContainText("dfs(Alice, 3, 2)");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("treeitem", { selected: true })).toHaveCount(0);
  expect(await stepOf(game(page))).toBe("36");
});

test("Fit outlasts a visit to another tab, and is not that tab's", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&step=300`);
  await button(page, "Fit").click();
  await button(page, "Compare").click();
  await button(page, "Cards").click();
  await expect(page.getByRole("tree")).toHaveCount(2);
  await button(page, "Explore").click();
  await expect(button(page, "Fit")).toHaveAttribute("aria-pressed", "true");
});

test("a click opens a fold, and Fit shows the whole tree", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&step=call:2`);
  await expect(card(page, "1.1")).toHaveCount(0);
  await card(page, "1").click();
  await expect(card(page, "1.1")).toBeVisible();
  await button(page, "Fit").click();
  await expect(page.getByRole("img", { name: "All 162 calls" })).toBeVisible();

  await open(page, `piles=${pilesOf(100)}&step=150000`);
  const before = await page.locator("[data-path]").count();
  await page
    .getByRole("treeitem", { name: /^X = 1–\d+: \d+ hits/ })
    .last()
    .click();
  await expect.poll(() => page.locator("[data-path]").count()).toBeGreaterThan(before);
});

test("the view stays where it is dragged, until asked to follow", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "step=36");
  const place = async () => (await card(page, "1").locator(".face").boundingBox()).x;
  const before = await place();
  await page.mouse.move(800, 600);
  await page.mouse.down();
  await page.mouse.move(700, 600, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.press("ArrowRight");
  await drawn(page);
  expect(Math.abs((await place()) - (before - 100))).toBeLessThan(2);
  await button(page, "Follow").click();
  expect(await place()).toBe(before);
});

test("the surprising example gives 217", async ({ page }) => {
  await open(page);
  await page.getByLabel("Examples").selectOption({ index: 3 });
  await expect(field(page)).toHaveValue("77, 12, 64, 35, 28, 4, 87, 21, 20");
  await button(page, "Answer").click();
  await expect(page.getByText("Best play: Alice 217")).toBeVisible();
});

// Alice's first move of [2, 7, 9, 4, 4] is worth 10, and her second 9.
for (const [link, formula] of [
  ["step=update:2", "max(10, 9) = 10."],
  ["step=0", "1 ≤ X ≤ 2M;"],
  ["solution=table&step=0", "dp[4][1] = suffix[4] = 4."],
  ["mistake=m-equals-x&step=call:2.1", "M = max(2, 1) = 2,"],
]) {
  test(`the explanation never breaks a line inside ${formula}`, async ({ page }) => {
    await open(page, link);
    const lineCount = (element) => {
      const range = new Range();
      range.selectNodeContents(element);
      return new Set(Array.from(range.getClientRects(), ({ top }) => top)).size;
    };
    const whole = narration(page).getByText(formula, { exact: true });
    for (let width = 360; width <= 700; width += 20) {
      await page.setViewportSize({ width, height: 860 });
      await drawn(page);
      expect(await whole.evaluate(lineCount)).toBe(1);
    }
  });
}

for (const width of [1440, 700, 360]) {
  test(`nothing jumps or overflows while stepping at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 860 });
    for (const piles of ["2,7,9,4,4", Array(12).fill(1e9), pilesOf(100)]) {
      await open(page, `piles=${piles}`);
      const steps = await game(page).evaluate((element) => element.totals.steps);
      const layouts = new Set();
      for (let part = 0n; part <= 24n; part++) {
        await seek(page, (steps * part) / 24n);
        const { boxes, overflows } = await game(page).evaluate(({ shadowRoot }) => ({
          boxes: [
            ...shadowRoot.querySelectorAll(".tree, .narration, .controls > *, .aside > *"),
          ].map((part) => part.getBoundingClientRect().toJSON()),
          overflows: [
            document.documentElement,
            ...shadowRoot.querySelectorAll(".narration p, .counters dd, .legend"),
          ]
            .filter(
              (part) =>
                part.scrollWidth > part.clientWidth ||
                (part.matches("p") && part.scrollHeight > part.clientHeight),
            )
            .map((part) => part.textContent),
        }));
        layouts.add(JSON.stringify(boxes));
        expect(overflows).toEqual([]);
      }
      expect(layouts.size).toBe(1);
    }
  });
}

test("a number typed into the step field replaces the one there", async ({ page }) => {
  await open(page, "step=20");
  await page.getByLabel("Step number").click();
  await page.keyboard.type("36\n");
  expect(await stepOf(game(page))).toBe("36");
});

test("a card's name says which move leads to it", async ({ page }) => {
  await open(page, "step=end");
  await expect(card(page, "")).toHaveAccessibleName("Alice at i = 0, M = 1, 10, stored");
  // Alice's two piles hold 2 + 7 stones, and Bob's add nothing.
  await expect(card(page, "2")).toHaveAccessibleName(/^Bob at i = 2, M = 2, after take 2: \+9,/);
  await expect(card(page, "2.1")).toHaveAccessibleName(/^Alice at i = 3, M = 2, after take 1,/);
});
