// A call that is selected by a walk or in the call stack has a card, in view.

import {
  activeCard,
  button,
  card,
  drawn,
  expect,
  expectApart,
  expectWhole,
  ones,
  open,
  pilesOf,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

test("walking up gives each caller a card", async ({ page }) => {
  for (const highlight of ["", "1.2"]) {
    await open(page, `piles=${pilesOf(100)}&step=call:${ones(60)}&highlight=${highlight}`);
    await page.getByRole("tree").focus();
    for (let depth = 59; depth > 53; depth--) {
      await page.keyboard.press("Shift+ArrowUp");
      await expect(card(page, ones(depth))).toHaveAttribute("aria-selected", "true");
    }
  }
});

for (const [width, height] of [
  [1366, 650],
  [1440, 860],
]) {
  test(`at ${width} px, a frame of the stack shows its card until the next step`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, `piles=${pilesOf(100)}&step=call:${ones(60)}`);
    const frames = page.getByLabel("Calls, innermost first");
    for (let round = 0; round < 2; round++) {
      await frames.hover();
      await page.mouse.wheel(0, 3000);
      await frames.getByRole("button", { name: "dfs(Alice, 2, 1)" }).click();
      await expect(card(page, "1.1")).toHaveAttribute("aria-selected", "true");
      await expectWhole(card(page, "1.1").locator(".face"));
      await expectWhole(activeCard(page));
      await button(page, "Next").click();
      await expect(card(page, "1.1")).toHaveCount(0);
    }
  });
}

test("in a narrow tree, a frame's card stays above its detail", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 800 });
  await open(page, `piles=${pilesOf(12)}&step=call:${ones(11)}`);
  await page.getByRole("button", { name: "dfs(Bob, 9, 1)" }).click();
  await page.evaluate(() => scrollTo(0, 0));
  const face = card(page, ones(9)).locator(".face");
  await expectWhole(face);
  await expectApart(face, page.locator(".detail"));
});

test("a frame's branch stays through other clicks, until Fold", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 860 });
  await open(page, `piles=${pilesOf(12)}&step=call:${ones(9)}`);
  await page.getByLabel("Calls, innermost first").hover();
  await page.mouse.wheel(0, 3000);
  await page.getByRole("button", { name: "dfs(Alice, 2, 1)" }).click();
  await expectWhole(card(page, "1.1"));
  const face = activeCard(page).locator(".face");
  const place = await face.boundingBox();
  for (const details of [1, 0]) {
    await activeCard(page).click();
    await expect(page.locator(".detail")).toHaveCount(details);
    expect(await face.boundingBox()).toEqual(place);
  }
  await button(page, "Fold").click();
  await expect(card(page, "1.1")).toHaveCount(0);
  await expect(button(page, "Fold")).toHaveCount(0);
});

for (const switches of [["Graph", "Tree"], ["Brute force"]]) {
  test(`${switches[0]} does not go back to a call that a step has left`, async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 860 });
    await open(page, `piles=${pilesOf(12)}&step=call:1.1.1`);
    await activeCard(page).click();
    await page.getByRole("slider").fill("400");
    for (const name of switches) {
      await button(page, name).click();
      await drawn(page);
      await expect(page.locator(".position")).not.toContainText("selected call");
    }
    await expect(card(page, "1.1.1")).toHaveCount(0);
    await expectApart(activeCard(page).locator(".face"), page.locator(".detail"));
  });
}

test("a frame of the stack brings its card back after a drag", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 860 });
  await open(page, `piles=${pilesOf(100)}&step=call:${ones(60)}`);
  const { x, y, height } = await page.getByRole("tree").boundingBox();
  await page.mouse.move(x + 150, y + height - 20);
  await page.mouse.down();
  await page.mouse.move(x + 150, y + 20, { steps: 2 });
  await page.mouse.up();
  await expect(card(page, ones(59))).not.toBeInViewport({ ratio: 0.99 });
  await page.getByRole("button", { name: "dfs(Bob, 59, 1)" }).click();
  await expectWhole(card(page, ones(59)).locator(".face"));
});

for (const [width, height] of [
  [360, 640],
  [1440, 860],
]) {
  test(`at ${width} px, a walk gives a card to each call of a long row`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    // M is 16 here, so there are 32 moves.
    await open(page, `piles=${pilesOf(100)}&algorithm=brute-force&step=return:2.4.8.16`);
    await page.getByRole("tree").focus();
    const walk = async (key, path) => {
      await page.keyboard.press(`Shift+${key}`);
      await expect(card(page, `2.4.8.16.${path}`)).toHaveAttribute("aria-selected", "true");
      await expectWhole(card(page, `2.4.8.16.${path}`).locator(".face"));
    };
    await walk("ArrowDown", 1);
    for (let x = 2; x <= 32; x++) await walk("ArrowRight", x);
    await walk("ArrowLeft", 31);
    await walk("ArrowDown", "31.1");
  });
}

test("a walk goes on from a call that Fold has closed over", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&step=end`);
  await page.getByRole("tree").focus();
  for (let level = 0; level < 7; level++) await page.keyboard.press("Shift+ArrowDown");
  await button(page, "Fold").click();
  await page.keyboard.press("Shift+ArrowRight");
  await expectWhole(card(page, `${ones(6)}.2`).locator(".face"));
});

test("a walk takes the piles and the ring from a card under a resting mouse", async ({ page }) => {
  await open(page, "step=end");
  await card(page, "").click();
  await page.keyboard.press("Shift+ArrowDown");
  await expect(page.locator(".position")).toContainText("Bob to move at i = 1, M = 1");
  await expect(card(page, "").locator(".halo")).toHaveCount(0);
});

test("Home brings the active call back from a walk, also at the first step", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, `piles=${pilesOf(100)}`);
  await activeCard(page).click();
  for (let level = 0; level < 8; level++) {
    await page.keyboard.press("Shift+ArrowDown");
    await drawn(page);
  }
  await expect(activeCard(page)).not.toBeInViewport();
  await page.keyboard.press("Home");
  await drawn(page);
  await expectWhole(activeCard(page));
});

test("a selected hit stands out from its origin, which has a halo too", async ({ page }) => {
  await open(page, "step=36");
  await activeCard(page).click();
  const strength = (card) =>
    card.locator(".halo").evaluate((halo) => Number(getComputedStyle(halo).fillOpacity));
  const origin = page.locator('.card[aria-selected="false"]:has(.halo)');
  expect(await strength(activeCard(page))).toBeGreaterThan(2 * (await strength(origin)));
});

test("no halo shows through a card that is not called yet", async ({ page }) => {
  await open(page, "step=25");
  await card(page, "2.1").click();
  for (const [path, opacity] of [
    ["2.1", "1"],
    ["2.3", "0.45"],
  ]) {
    await expect(card(page, path)).toHaveAttribute("data-state", "future");
    await expect(card(page, path).locator(".face")).toHaveCSS("fill-opacity", opacity);
  }
});

test("in a narrow tree, a selected card's caller does not push the active call out", async ({
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 800 });
  await open(page, "step=25");
  await card(page, "1.1").click();
  await drawn(page);
  await expectApart(activeCard(page).locator(".face"), page.locator(".detail"));
});
