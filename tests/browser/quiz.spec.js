import {
  button,
  drawn,
  embed,
  expect,
  expectAccessible,
  expectApart,
  expectWhole,
  game,
  open,
  pilesOf,
  stepOf,
  test,
} from "./support.js";

const question = (page) => page.locator(".question fieldset");
const score = (page) => page.locator(".score");
const expectStep = (page, step) => expect.poll(() => stepOf(game(page))).toBe(String(step));

// Worked examples on 2,7,9,4,4.
const WORKED = [
  {
    step: 1,
    asks: "Bob is about to try taking 1 pile. What is M next?",
    wrong: "2",
    reason: "M becomes max(M, X)",
    right: "1",
  },
  {
    step: 34,
    asks: "dfs(Alice, 3, 2). Is it a cache hit?",
    wrong: "No",
    reason: "value 8",
    right: "Yes",
  },
  {
    step: 47,
    asks: "What does dfs(Alice, 0, 1) return?",
    wrong: "9",
    reason: "Alice keeps the most",
    right: "10",
  },
  {
    step: 28,
    asks: "Which move is best in dfs(Alice, 3, 2)?",
    wrong: "Take 1: 4, then 0",
    reason: "worth 4 to Alice. Another is worth 8",
    right: "Take 2: 8, then 0",
  },
];

for (const mistake of ["", "&mistake=bob-maximizes"]) {
  test(`the score of quiz=1${mistake} outlasts a visit to another tab`, async ({ page }) => {
    await open(page, `quiz=1&step=34${mistake}`);
    await button(page, "Next").click();
    await button(question(page), "Yes").click();
    await button(page, "Play").click();
    await button(page, "Explore").click();
    await expect(score(page)).toContainText("1 of 1 at the first try");
  });
}

test("on a phone, a question moves the tree only to show the active call's moves", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "quiz=1&step=14");
  await button(page, "Next").click();
  await expect(question(page)).toBeVisible();
  await page.waitForFunction(
    () => document.querySelector("stone-game").shadowRoot.getAnimations().length === 0,
  );
  await expect(page.locator('[data-path=""]')).toBeInViewport({ ratio: 0.999 });
});

test("on a phone, a short question leaves the tree its top", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, `piles=${pilesOf(12)}&quiz=1&step=299`);
  await button(page, "Next").click();
  await expect(question(page)).toContainText("What is M next?");
  await drawn(page);
  await expectWhole(page.getByText(/calls? above/));
});

test("in type of twice the size, a question moves the tree twice as far", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 1300 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const gaps = [];
  for (const scale of [1, 2]) {
    const size = `width: ${348 * scale}px; height: ${560 * scale}px`;
    const style = `${size}; --stone-game-font-size: ${14 * scale}px`;
    const panels = "piles tree narration controls";
    await embed(page, `<stone-game quiz step="11" panels="${panels}" style="${style}">`);
    await button(page, "Next").click();
    await button(question(page), "8").click();
    await expect(question(page).getByRole("status")).toContainText("✗");
    await drawn(page);
    const active = await page.locator('[aria-current="step"] .face').boundingBox();
    gaps.push(((await question(page).boundingBox()).y - active.y) / scale);
  }
  expect(Math.abs(gaps[1] - gaps[0])).toBeLessThan(5);
});

test("on a phone, a question about wrong code leaves the mistake named", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "quiz=1&mistake=bob-maximizes&step=11");
  await button(page, "Next").click();
  await expect(question(page)).toContainText("dfs(Bob, 3, 1)");
  await expectWhole(page.getByText("Wrong code: Bob keeps the maximum too."));
});

test("on a phone, a question about wrong code moves no card", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "quiz=1&mistake=key-without-m&step=3");
  const place = () => page.locator('[data-path="1.1.1"]').boundingBox();
  const before = await place();
  await button(page, "Next").click();
  await expect(question(page)).toBeVisible();
  await drawn(page);
  expect(await place()).toEqual(before);
});

for (const { step, asks, wrong, reason, right } of WORKED) {
  test(`${asks} A wrong answer gets its reason`, async ({ page }) => {
    await open(page, `quiz=1&step=${step}`);
    await button(page, "Next").click();
    await expect(question(page)).toContainText(asks);
    await button(question(page), wrong).click();
    await expect(question(page).getByRole("status")).toContainText(reason);
    await expectStep(page, step);
    await expectAccessible(page);
    await button(question(page), right).click();
    await expectStep(page, step + 1);
    await expect(score(page)).toContainText("0 of 1");
  });
}

test("the keys alone ask, answer and score, and the focus comes back", async ({ page }) => {
  await embed(page, '<stone-game quiz step="34"></stone-game>');
  await button(page, "Next").focus();
  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowRight");
  await expect(question(page)).toBeFocused();
  await expectStep(page, 34);
  await page.keyboard.press("a");
  await expect(score(page)).toContainText("1 of 1 at the first try. ✓ Right.");
  await expect(button(page, "Next")).toBeFocused();

  // The same question again does not count twice.
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await expect(question(page)).toBeVisible();
  await page.keyboard.press("b");
  await expect(question(page)).toContainText("✗");
  await page.keyboard.press("ArrowRight");
  await expectStep(page, 35);
  await expect(score(page)).toHaveText("Quiz: 1 of 1 at the first try.");
});

test("Escape puts a question away, and Show me passes it", async ({ page }) => {
  await open(page, "quiz=1");
  await button(page, "Next").click();
  await expect(question(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(question(page)).toHaveCount(0);
  await button(page, "Next").click();
  await button(page, "Show me").click();
  await expectStep(page, 1);
});

test("auto-step stops at each question, and goes on after its answer", async ({ page }) => {
  await open(page, "quiz=1&step=35&speed=100");
  await button(page, "Auto-step").click();
  await expect(question(page)).toContainText("M next");
  await expectStep(page, 37);
  await button(question(page), "2").click();
  await expect(question(page)).toContainText("What does dfs(Alice, 4, 2) return?");
  await expectStep(page, 40);
});

test("auto-step can be paused while it waits for an answer", async ({ page }) => {
  await open(page, "quiz=1&step=35&speed=100");
  await button(page, "Auto-step").click();
  await expect(question(page)).toContainText("M next");
  await button(page, "Pause").click();
  await button(question(page), "2").click();
  await expectStep(page, 38);
  await expect(button(page, "Auto-step")).toBeVisible();
});

test("another tab does not step past a waiting question", async ({ page }) => {
  await open(page, "quiz=1&step=35&speed=100");
  await button(page, "Auto-step").click();
  await expect(question(page)).toContainText("M next");
  for (const tab of ["Play", "Explore"]) {
    await button(page, tab).click();
    await drawn(page);
  }
  await expect(button(page, "Auto-step")).toBeVisible();
  await expectStep(page, 37);
});

test("on the page a question takes the focus from nowhere, and from Next", async ({ page }) => {
  await open(page, "quiz=1&step=1");
  await page.keyboard.press("ArrowRight");
  await expect(question(page)).toBeFocused();
  await button(page, "Next").click();
  await expect(question(page)).toBeFocused();
  await expectStep(page, 1);
});

test("Escape ends auto-stepping, and praises nobody", async ({ page }) => {
  await open(page, "quiz=1&step=0&speed=100");
  await button(page, "Auto-step").click();
  await button(question(page), "1")
    .or(button(question(page), "No"))
    .click();
  await expectStep(page, 1);
  await expect(question(page)).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(question(page)).toHaveCount(0);
  await expect(score(page)).toHaveText("Quiz: 1 of 1 at the first try.");
  await expect(button(page, "Auto-step")).toBeVisible();
});

for (const view of ["tree", "graph"]) {
  test(`nothing shows what is to come: ${view}`, async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 860 });
    await open(page, `quiz=1&view=${view}&values=all&mistake=bob-maximizes&step=2`);
    await page.locator('[data-path="1"]').click();
    await drawn(page);
    await expect(page.locator(".viewport .card")).toHaveCount(3);
    await expect(page.locator(".viewport .value")).toHaveText(["?", "?", "?"]);
    await expect(page.locator(".cache .grid button")).toHaveCount(3);
    await expect(page.locator(".detail, .edge.ghost, .rail i, .answer")).toHaveCount(0);
    await expect(page.locator(".sign.wrong")).not.toContainText(/\d/);
    await expect(button(page, "Next hit")).toBeDisabled();
    await page.keyboard.press("h");
    await expectStep(page, 2);
  });
}

test("a figure without a tree still has room to ask", async ({ page }) => {
  await embed(page, '<stone-game quiz panels="narration controls"></stone-game>');
  await button(page, "Next").click();
  await button(question(page), "No").click();
  await expectStep(page, 1);
});

test("the tick goes when the next question comes", async ({ page }) => {
  await open(page, "quiz=1");
  await button(page, "Next").click();
  await button(question(page), "No").click();
  await expect(score(page)).toContainText("✓ Right.");
  await button(page, "Next").click();
  await expect(question(page)).toContainText("M next");
  await expect(score(page)).not.toContainText("Right");
});

for (const [peek, result] of [
  ["Show me", "0 of 1 at the first try"],
  ["Skip call", "Next asks before it shows"],
]) {
  test(`an answer after ${peek} and Back is no first try`, async ({ page }) => {
    await open(page, "quiz=1&step=34");
    if (peek === "Show me") await button(page, "Next").click();
    await button(page, peek).click();
    await drawn(page);
    while ((await stepOf(game(page))) !== "34") {
      await button(page, "Back").click();
      await drawn(page);
    }
    await button(page, "Next").click();
    await button(question(page), "Yes").click();
    await expectStep(page, 35);
    await expect(score(page)).toContainText(result);
  });
}

test("on a phone, the tree moves out from under a question", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "piles=1,2,8,1,8,2,1,5&quiz=1&step=14");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("a");
  await expect(page.locator(".question .fault")).toContainText("✗");
  const active = await page.locator('[aria-current="step"] .face').boundingBox();
  const question = await page.locator(".question fieldset").boundingBox();
  expect(active.y + active.height).toBeLessThanOrEqual(question.y);
});

for (const [drawing, link] of [
  ["graph", "step=45"],
  ["map", `piles=${pilesOf(12)}&step=452`],
]) {
  test(`on a phone, the ${drawing} makes way for a question, and then stays`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, `quiz=1&view=graph&${link}`);
    await button(page, "Next").click();
    await drawn(page);
    await expect(page.locator(".tree .state-map")).toHaveCount(drawing === "map" ? 1 : 0);
    const picture = page.locator(".tree .drawing");
    await expectApart(picture, question(page).locator("p").first());
    const before = await picture.boundingBox();
    await page.keyboard.press("b");
    await expect(question(page).locator(".fault")).toContainText("✗");
    await button(page, "Show me").click();
    await drawn(page);
    expect(await picture.boundingBox()).toEqual(before);
  });
}

for (const [drawing, link, marks, hiding = "quiz=1"] of [
  ["tree", "step=9", "svg .ghost"],
  ["graph", "step=9&view=graph", "svg .ghost"],
  ["map", `step=9&view=graph&piles=${pilesOf(30)}`, ".map :is(.future, .asked)"],
  ["dots", `step=9&mode=compare&piles=${pilesOf(8)}`, ".dots.future", "hide=future"],
]) {
  test(`the legend names nothing that ${hiding} hides: ${drawing}`, async ({ page }) => {
    const entries = page.locator(".legend li", { hasText: /not called yet|to come|asked for/ });
    await open(page, link);
    await expect(page.locator(marks).first()).toBeAttached();
    await expect(entries.first()).toBeVisible();
    await open(page, `${link}&${hiding}`);
    await expect(page.locator(".legend li").first()).toBeVisible();
    await expect(page.locator(marks)).toHaveCount(0);
    await expect(entries).toHaveCount(0);
  });
}

test("it hides nothing in Compare or in a table, which have no quiz", async ({ page }) => {
  await open(page, "quiz=1&step=3&mode=compare");
  await expect(button(page, "Next hit")).toBeEnabled();
  await expect(page.locator(".compare")).toContainText("All 21 calls");
  await open(page, "quiz=1&solution=table");
  await expect(button(page, "Answer")).toBeVisible();
});
