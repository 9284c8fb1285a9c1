// A click and then a key, a double tap, a reload: the page as hands really use it.

import { button, card, drawn, expect, game, open, stepOf, test } from "./support.js";

const expectStep = (page, step) => expect.poll(() => stepOf(game(page))).toBe(String(step));
const property = (page, name) => game(page).evaluate((element, name) => element[name], name);
const task = (page) => page.locator(".task");

/** Opens the list with the mouse, as a person does, and takes an option. */
async function pick(select, label) {
  await select.click();
  await select.page().keyboard.press("Escape");
  await select.selectOption({ label });
}

test.describe("the advertised keys work after a click", () => {
  for (const [name, option, setting] of [
    ["Examples", "12 piles", "piles"],
    ["Steps a second", "5×", "speed"],
    ["Language", "Java", "language"],
  ]) {
    test(`on the list ${name}`, async ({ page }) => {
      await open(page);
      await pick(page.getByLabel(name, { exact: true }), option);
      const chosen = await property(page, setting);
      await page.keyboard.press("ArrowRight");
      await expectStep(page, 1);
      expect(await property(page, setting)).toEqual(chosen);
    });
  }

  test("on Quiz", async ({ page }) => {
    await open(page);
    await button(page, "More").click();
    await page.getByLabel("Quiz me").click();
    await drawn(page);
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".question fieldset")).toBeVisible();
  });

  test("on First", async ({ page }) => {
    await open(page, "step=9&speed=0.5");
    await button(page, "First").click();
    for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await expect(button(page, "Pause")).toBeVisible();
    expect(Number(await stepOf(game(page)))).toBeGreaterThanOrEqual(2);
  });

  test("on Undo", async ({ page }) => {
    await open(page, "mode=play&side=both&moves=1.1");
    await button(page, "Undo").click();
    for (const key of ["ArrowRight", "Enter"]) {
      await drawn(page);
      await page.keyboard.press(key);
    }
    await expect(page).toHaveURL(/moves=1\.2\b/);
  });
});

test("the list of keys closes a menu that would cover it", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page);
  await button(page, "More").click();
  await expect(page.locator(":popover-open")).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("region", { name: "Keys" })).toBeVisible();
  await expect(page.locator(":popover-open")).toHaveCount(0);
});

test("the list of keys gives the focus back, and lists a table's own", async ({ page }) => {
  await open(page, "solution=table");
  const opener = page.locator(".controls button", { hasText: "?" });
  const list = page.getByRole("region", { name: "Keys" });
  await page.keyboard.press("Tab");
  await opener.focus();
  await page.keyboard.press("Enter");
  await expect(list).toContainText("Select the active cell");
  await expect(list).not.toContainText(/hit|caller|Zoom/);
  await page.keyboard.press("Tab");
  await expect(button(page, "Close")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(opener).toBeFocused();
});

test("the list of keys is whole in a small window", async ({ page }) => {
  for (const [width, height] of [
    [360, 640],
    [360, 740],
    [700, 640],
    [700, 740],
  ]) {
    await page.setViewportSize({ width, height });
    await open(page);
    await page.keyboard.press("?");
    await expect(page.getByRole("region", { name: "Keys" })).toBeInViewport({ ratio: 1 });
  }
});

test("the arrows walk the examples", async ({ page }) => {
  await open(page);
  const examples = page.getByLabel("Examples");
  const names = await examples.locator("option").allTextContents();
  await examples.focus();
  for (const _ of names.slice(0, names.indexOf("12 piles"))) {
    await page.keyboard.press("ArrowDown");
    await drawn(page);
  }
  expect(await property(page, "piles")).toHaveLength(12);
  await page.keyboard.press("Tab");
  await expect(examples).toHaveValue("");
});

test("a control that Tab has reached keeps its own keys", async ({ page }) => {
  await open(page, "step=9");
  await button(page, "Back").click();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await expectStep(page, 0);

  await page.getByLabel("Piles", { exact: true }).click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expectStep(page, 0);
});

for (const by of ["touch", "mouse"]) {
  test.describe(`a double tap acts once, by ${by}`, () => {
    test.use({ hasTouch: by === "touch", viewport: { width: 360, height: 640 } });
    async function twice(target) {
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      const at = [x + Math.min(width / 2, 20), y + height / 2];
      const page = target.page();
      if (by === "mouse") await page.mouse.dblclick(...at, { delay: 40 });
      else for (const _ of [1, 2]) await page.touchscreen.tap(...at);
      await drawn(page);
    }

    test("on an answer, and on Next question", async ({ page }) => {
      await open(page, "mode=lesson&chapter=code");
      await twice(button(task(page), "0"));
      await expect(task(page)).toContainText("Right. Alice can get no more stones.");
      await open(page, "mode=lesson&chapter=code");
      await twice(button(task(page), "Next question"));
      await expect(task(page)).toContainText("Question 2 of 6");
      await expect(task(page).getByRole("status")).toBeEmpty();
    });

    test("on Share", async ({ page }) => {
      await open(page);
      await twice(button(page, "Share and embed"));
      await expect(button(page, "Live figure")).toHaveAttribute("aria-pressed", "true");
    });

    test("on the last move of a game", async ({ page }) => {
      await open(page, "mode=lesson&piles=5");
      await twice(button(task(page), "Take 1"));
      await expect(task(page)).toContainText("Alice has 5 and Bob 0");
    });
  });
}

test("two quick presses of Next are two steps", async ({ page }) => {
  await open(page);
  await button(page, "Next").dblclick();
  await expectStep(page, 2);
});

test("at the end Answer is off, but for taking the strip back from a selected card", async ({
  page,
}) => {
  await open(page, "step=end");
  await expect(button(page, "Answer")).toBeDisabled();
  await card(page, "2").click();
  await button(page, "Answer").click();
  await expect(page.locator(".position")).toContainText("Best play");
});

test("Escape from inside More closes only that, and goes back to its button", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 640 });
  await open(page, "step=36");
  await card(page, "2").click();
  await button(page, "More").click();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(50);
  for (const key of ["Tab", "Tab", "Escape"]) await page.keyboard.press(key);
  await expect(page.locator(":popover-open")).toHaveCount(0);
  await expect(button(page, "More")).toBeFocused();
  await expect(card(page, "2")).toHaveAttribute("aria-selected", "true");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("Answer and stepping take the strip back from a selected card", async ({ page }) => {
  await open(page, "step=3");
  const strip = page.locator(".position");
  const read = () => drawn(page).then(() => strip.innerText());
  await button(page, "Next").click();
  const atStep4 = await read();
  await button(page, "Answer").click();
  const answer = await read();
  await button(page, "Back").click();

  await card(page, "2").click();
  await page.mouse.move(0, 0);
  expect([atStep4, answer]).not.toContain(await read());
  await button(page, "Answer").click();
  expect(await read()).toBe(answer);
  await button(page, "Next").click();
  expect(await read()).toBe(atStep4);
});

test("retyping a digit of the piles keeps the step", async ({ page }) => {
  await open(page, "piles=2,7,9,4,14&step=20");
  await page.getByLabel("Piles", { exact: true }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await expectStep(page, 0);
  await page.keyboard.press("4");
  await expectStep(page, 20);
});

test.describe("the lesson", () => {
  test("keeps a chapter's progress through a reload and Back", async ({ page }) => {
    await open(page, "mode=lesson&chapter=code");
    for (const name of ["0", "Next question", "2M"]) await button(task(page), name).click();
    const before = await drawn(page).then(() => page.locator(".chapter").textContent());
    await page.reload();
    await expect(page.locator(".chapter")).toHaveText(before);
    await button(page, "Next: The classic bug").click();
    await page.goBack();
    await expect(page.locator(".chapter")).toHaveText(before);
    await button(page, "Start over").click();
    await expect(task(page)).toContainText("Question 1 of 6");
  });

  test("keeps each half of the last chapter, and never says Done with Not quite", async ({
    page,
  }) => {
    await open(page, "mode=lesson&chapter=suffix");
    // After Alice takes the 2, she gets 8 of the 24 that are left.
    await button(task(page), "16").click();
    await button(page, "Bottom-up table").click();
    await expect(task(page)).toContainText("Your turn");
    await button(page, "Recursion").click();
    await button(task(page), "8").click();
    await expect(task(page)).toContainText(/✓ Done.*Why not that one: That is Alice's share/);
  });

  test("shows on a phone the cards that it describes", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, "mode=lesson&chapter=tree");
    await expect(page.locator(".card")).toHaveCount(21);
    // Alice can take the last pile, and her call returns 0.
    await open(page, "mode=lesson&chapter=bug");
    await expect(card(page, "1.1.1.1")).toHaveText(/i=?4 M=?10$/);
    await open(page, "mode=lesson&chapter=cache");
    for (const path of ["1.2", "2.1"]) await expect(card(page, path)).toContainText(/i=?3 M=?2/);
  });

  test("describes the code that it shows", async ({ page }) => {
    await open(page, "mode=lesson&chapter=bug");
    await task(page).getByRole("button", { name: "max(best" }).click();
    await expect(page.locator(".prose")).toContainText("It answers 10.");
    await expect(page.locator(".prose")).not.toContainText("It answers 0");
    await open(page, "mode=lesson&chapter=cache&piles=1,2,3");
    await expect(page.locator(".listing")).toContainText("cache = {}");
    await expect(page.locator(".offer")).toContainText("no state that needs solving comes twice");
    await open(page, "mode=lesson&chapter=suffix&language=java");
    await expect(page.locator(".prose")).toContainText("mark an empty cell with 0");
  });
});
