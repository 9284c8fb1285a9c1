// A selected call's detail leaves in sight the call that the user looks at.

import {
  activeCard,
  button,
  card,
  centreOf,
  drawn,
  embed,
  expect,
  expectApart,
  expectWhole,
  open,
  pilesOf,
  seek,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

const detail = (page) => page.getByRole("region", { name: "Selected call" });

async function expectUncovered(page, call, message) {
  await expectApart(call.locator(".face"), detail(page), message);
  await expect(call).toBeInViewport({ ratio: 0.9 });
}

for (const [width, height, fragment] of [
  [1366, 650, ""],
  [1366, 650, "view=graph"],
  [360, 640, "view=graph"],
  [360, 640, "mistake=m-equals-x"],
]) {
  test(`it uncovers its card, and then each active call: ${width} px ${fragment}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, `${fragment}&step=call:2`);
    await activeCard(page).click();
    await drawn(page);
    await expectUncovered(page, activeCard(page));
    for (let step = 0; step < 49; step += 2) {
      await seek(page, step);
      await expectUncovered(page, activeCard(page), `step ${step}`);
    }
  });
}

test("it changes sides only when it must", async ({ page }) => {
  await open(page);
  await card(page, "2").click();
  const places = [];
  for (let step = 0; step < 49; step++) {
    await page.keyboard.press("ArrowRight");
    await drawn(page);
    const { x } = await detail(page).boundingBox();
    if (x !== places.at(-1)) places.push(x);
  }
  // The search crosses the tree once, from left to right.
  expect(places).toHaveLength(3);
});

test("in a low drawing its buttons can still be reached", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "mistake=m-equals-x&step=return:1");
  await activeCard(page).click();
  await button(page, "Go to call").click();
  await expect(page.locator(".narration")).toContainText("Call: Alice tries taking 1 pile");
});

test("a step takes the cache back from the selected call", async ({ page }) => {
  const lit = page.locator(".cache .lit");
  await open(page);
  await card(page, "2").click();
  await expect(lit).toHaveAccessibleName(/^Bob, i = 2, M = 2/);
  await page.keyboard.press("ArrowRight");
  await expect(lit).toHaveAccessibleName(/^Bob, i = 1, M = 1/);
});

test("with a mistake, it says that its scores are the right code's", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&mistake=forgot-total`);
  await activeCard(page).click();
  await expect(detail(page).locator("caption")).toContainText("by the right code");
  await button(page, "Fix it").click();
  await expect(detail(page).locator("caption")).not.toContainText("right code");
});

test("a figure of 300 px keeps the card in sight, and starts with the moves", async ({ page }) => {
  const style = "display: block; width: 400px; height: 300px";
  const panels = "tree narration controls";
  await embed(page, `<stone-game step="call:2" panels="${panels}" style="${style}"></stone-game>`);
  await activeCard(page).click();
  await drawn(page);
  await expectUncovered(page, activeCard(page));
  await expect(detail(page).locator("caption")).toBeInViewport({ ratio: 0.9 });
});

test("a review is still, so its detail offers no other step", async ({ page }) => {
  await open(page, "mode=play&side=both&moves=2.1.2");
  for (const [number, path] of [
    [1, "2"],
    [2, "2.1"],
  ]) {
    await button(page, `Tree of move ${number}`).click();
    await card(page, path).click();
    await expect(card(page, path)).toHaveAttribute("data-state", "done");
    await expect(detail(page).locator("table")).toBeVisible();
    await expect(page.getByRole("button", { name: /^(Go to|Fit)/ })).toHaveCount(0);
  }
});

test("a click on a folded card opens and selects it, and on its note only opens", async ({
  page,
}) => {
  for (const [part, details] of [
    [".face", 1],
    [".note", 0],
  ]) {
    await open(page, `piles=${pilesOf(12)}&step=call:2`);
    await expect(card(page, "1")).toHaveAttribute("aria-expanded", "false");
    const { x, y } = await centreOf(card(page, "1").locator(part));
    await page.mouse.click(x, y);
    await expect(card(page, "1.1")).toBeAttached();
    await expect(detail(page).getByText("dfs(Bob, 1, 1)")).toHaveCount(details);
  }
});

test("on a phone the tree fills the room that a short detail leaves", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "step=36");
  await card(page, "1.1.1.1.1").click();
  await drawn(page);
  for (const path of ["1.1.1.1.1", "1.1.1.1", "1.1.1"]) {
    await expectUncovered(page, card(page, path), path);
  }
});

test("Fit closes the detail, which would cover a part of the whole", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&step=200`);
  await activeCard(page).click();
  await expect(detail(page)).toBeVisible();
  await button(page, "Fit").click();
  await expect(detail(page)).toHaveCount(0);
});

test("on a phone no button covers the selected card, and a long list says how long", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `piles=${pilesOf(12)}&step=call:2.4`);
  await activeCard(page).click();
  // Six piles are left, and M is 4.
  await expect(detail(page).locator("caption")).toContainText("each of 6 moves");
  await expect(button(page, "Fit")).toHaveCount(0);
  await button(page, "Close").click();
  await expect(button(page, "Fit")).toBeVisible();
});

test("it cuts no count of solved states in half", async ({ page }) => {
  await open(page, "step=36");
  await activeCard(page).click();
  await expect(page.getByText("states solved")).toHaveCount(0);
  await button(page, "Close").click();
  await expect(page.getByText("6 of 9 states solved")).toBeVisible();
});

test("its arrows stay put from one call to the next", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 860 });
  await open(page, `piles=${pilesOf(12)}&step=call:2.4.1`);
  await activeCard(page).click();
  const next = button(detail(page), "Next sibling");
  const { y } = await centreOf(next);
  // The three calls have five, four and three moves, so their details differ in height.
  for (const path of ["2.4.2", "2.4.3"]) {
    await next.click();
    await expect(card(page, path)).toHaveAttribute("aria-selected", "true");
    expect((await centreOf(next)).y).toBeCloseTo(y, 0);
  }
});

test("a walk ends where `root` and `depth` end the tree", async ({ page }) => {
  await embed(page, '<stone-game root="1" depth="1" step="call:1"></stone-game>');
  await page.getByRole("tree").focus();
  const walk = async (keys, path) => {
    for (const key of keys) await page.keyboard.press(`Shift+Arrow${key}`);
    await expect(card(page, path)).toHaveAttribute("aria-selected", "true");
  };
  await walk(["Up", "Right", "Down", "Down"], "1.1");
  await expect(button(detail(page), "First child")).toBeDisabled();
  await walk(["Up", "Up", "Right"], "1");
  await expect(button(detail(page), "Caller")).toBeDisabled();
});

test("a hit's detail is whole in a figure of 330 px", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 350 });
  await embed(
    page,
    '<stone-game step="36" panels="tree controls" style="height:330px"></stone-game>',
  );
  await card(page, "2.1").click();
  await expectWhole(button(detail(page), "Go to origin"));
  await expectWhole(detail(page).getByText("The mover's lead"));
});

for (const [width, height] of [
  [1366, 650],
  [1920, 1080],
]) {
  test(`at ${width} px, it opens clear of the active call too, if it can`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "step=call:1.1.1.1");
    // The active call is at the far left, and these are just right of the middle.
    for (const path of ["1.2", "1.2.1"]) {
      await card(page, path).click();
      await drawn(page);
      await expectUncovered(page, card(page, path), path);
      await expectUncovered(page, activeCard(page), `the active call, beside ${path}`);
      await button(page, "Close").click();
    }
  });
}
