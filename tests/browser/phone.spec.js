// The smallest phone shows every word and number whole.

import { expectReadable, expectScoresReadable, PHONE, smallestText } from "./readable.js";
import { statesOf } from "./states.js";
import {
  activeCard,
  button,
  drawn,
  embed,
  expect,
  expectAccessible,
  expectApart,
  expectWhole,
  open,
  pilesOf,
  seek,
  test,
} from "./support.js";

const HUGE = Array(100).fill(1e9);

test.use({ viewport: PHONE, hasTouch: true, reducedMotion: "reduce" });

test("the first example is drawn whole", async ({ page }) => {
  const steps = [0, 36, "end"];
  for (const [fragment, calls] of [
    ...steps.map((step) => [`step=${step}`, 17]),
    ...steps.map((step) => [`algorithm=brute-force&step=${step}`, 21]),
  ]) {
    await open(page, fragment);
    const faces = await page.locator("[data-path] .face").all();
    expect(faces).toHaveLength(calls);
    for (const face of faces) await expectWhole(face);
    expect(await smallestText(page)).toBeGreaterThan(10.99);
  }
});

test("in a narrow host the solved share is one line, or two beside Go there", async ({ page }) => {
  await embed(page, `<stone-game piles="${pilesOf(12)}" style="width: 328px"></stone-game>`);
  const lines = () =>
    page
      .locator(".solved-share > span")
      .evaluate((span) => span.clientHeight / parseFloat(getComputedStyle(span).lineHeight));
  await seek(page, 114);
  expect(await lines()).toBeCloseTo(1, 0);
  await seek(page, 199);
  await expectApart(page.getByRole("button", { name: "Go there" }), page.locator(".solved-share"));
  expect(await lines()).toBeCloseTo(2, 0);
});

for (const [count, hit] of [
  [100, 50_000],
  [200, 400_000],
  [1000, 5_000_000],
]) {
  test(`in a narrow host the share keeps clear of a long step: ${count} piles`, async ({
    page,
  }) => {
    const attributes = `piles="${pilesOf(count)}" step="hit:${hit}" style="width: 328px"`;
    await embed(page, `<stone-game ${attributes}></stone-game>`);
    await expectApart(
      page.getByRole("button", { name: "Go there" }),
      page.locator(".solved-share"),
    );
  });
}

test("the solved share says what it counts", async ({ page }) => {
  await open(page, "step=36");
  await expect(page.locator(".solved-share")).toHaveText("6 of 9 states solved", {
    useInnerText: true,
  });
});

test("in a host's larger type, the position and the place keep clear of the buttons", async ({
  page,
}) => {
  for (const [piles, step] of [
    [pilesOf(5), "update:1.1.2"],
    [pilesOf(100), "update:2.4.8.16"],
    [pilesOf(1000), "update:2.4.8.16.32.64.128.200"],
  ]) {
    const settings = `piles="${piles}" step="${step}" style="--stone-game-font-size: 18px"`;
    await embed(page, `<stone-game ${settings}></stone-game>`);
    for (const part of [".position", ".place"]) {
      await page.locator(part).scrollIntoViewIfNeeded();
      await expectReadable(page.locator(part));
    }
  }
});

test("the best line of 100 piles can be read whole", async ({ page }) => {
  await open(page, `piles=${pilesOf(100)}&step=end`);
  await button(page, "Show the whole best line").tap();
  const line = page.locator(":popover-open");
  await expectReadable(line);
  const moves = (await line.textContent()).match(/\d+/g).map(Number);
  expect(moves.reduce((sum, x) => sum + x)).toBe(100);
  const left = pilesOf(100);
  const alices = moves.map((x) => left.splice(0, x)).filter((_, turn) => turn % 2 === 0);
  expect(alices.flat().reduce((sum, pile) => sum + pile)).toBe(statesOf(pilesOf(100)).at(-1).value);
});

test("the largest scores can be read whole", async ({ page }) => {
  const alice = statesOf(HUGE).at(-1).value;
  await open(page, `piles=${HUGE}&step=end`);
  const scores = `Alice ${alice}, Bob ${1e11 - alice}`;
  await expect(page.locator(".position p")).toContainText(scores, { useInnerText: true });
  await expect(page.locator(".position p b").first()).toBeVisible();
  await expectScoresReadable(page);
  await expectReadable(page.locator(".narration p"));
  await expectWhole(activeCard(page));
});

test("so can scores of any length", async ({ page }) => {
  for (let digits = 1; digits < 10; digits++) {
    const stones = Number("4".repeat(digits));
    // Whatever Alice takes first, Bob takes two piles.
    await open(page, `piles=${Array(4).fill(stones)}&step=end`);
    const scores = page.locator(".position p b");
    await expect(scores).toHaveText([`Alice ${2 * stones}`, `Bob ${2 * stones}`]);
    for (const width of [320, 360, 400]) {
      await page.setViewportSize({ ...PHONE, width });
      await drawn(page);
      await expectScoresReadable(page);
    }
  }
});

test("a card's words stay inside it while brute force repeats itself", async ({ page }) => {
  await open(page, "piles=2000,7000,9000,40000,4000&algorithm=brute-force&step=44");
  await expect(page.locator(".card.repeat .value", { hasText: "≥" })).toHaveCount(1);
  const spilling = await page.locator(".card > text").evaluateAll((texts) => {
    const face = (text) => text.parentNode.querySelector(".face");
    const spills = (text) => text.getBBox().width > face(text).getBBox().width - 2;
    return texts.filter(spills).map((text) => text.textContent);
  });
  expect(spilling).toEqual([]);
});

test("a mark far above the active call shows with it, clear of the buttons", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&highlight=2.2&step=20`);
  await expectWhole(activeCard(page));
  const mark = page.locator('[data-path="2.2"] .face');
  await expectWhole(mark);
  const buttons = await page.locator(".zoom").boundingBox();
  expect((await mark.boundingBox()).y).toBeGreaterThanOrEqual(buttons.y + buttons.height);
});

test("a question about wrong code leaves its call in sight", async ({ page }) => {
  await open(
    page,
    `piles=${pilesOf(12)}&quiz=1&step=return:1.1.1.1.1.1.1.2.3&mistake=bob-maximizes`,
  );
  await button(page, "Next").tap();
  await expect(page.locator(".question")).toContainText("dfs(Alice, 9, 2)");
  await drawn(page);
  await expectReadable(page.locator('[data-path="1.1.1.1.1.1.1.2"] .state'));
});

test("the step's name under More keeps its last moves", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&step=update:1.1.1.1.1.1.2.3`);
  await button(page, "More").tap();
  const name = page.locator(".step-name button");
  await expect(name).toHaveText("update:…1.2.3");
  expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("a rounded count opens to all its digits, and the place keeps its total", async ({ page }) => {
  await open(page, `piles=${HUGE}&algorithm=brute-force&step=end`);
  await expect(page.locator(".place")).toHaveText("1.2 × 10³⁰ of 1.2 × 10³⁰");
  await expectReadable(page.locator(".place"));
  await page.locator(".counters").getByRole("button").first().tap();
  const digits = page.locator(":popover-open");
  await expectReadable(digits);
  expect((await digits.textContent()).replace(/\D/g, "")).toBe("412598927162405176470598449211");
});

test("a rounded place opens to the exact step", async ({ page }) => {
  const step = "312345678901234567890123456789";
  await open(page, `piles=${HUGE}&algorithm=brute-force&step=${step}`);
  await expectAccessible(page);
  await page.locator(".place").getByRole("button").tap();
  const digits = page.locator(":popover-open");
  await expectReadable(digits);
  // Three steps for each call, less the root's update, counted from 0.
  const last = 3n * 412598927162405176470598449211n - 2n;
  expect(
    (await digits.textContent()).match(/[\d,\u200b]+/g).map((it) => it.replace(/\D/g, "")),
  ).toEqual([step, String(last)]);
});

test("a rounded place does not read as the end before the end", async ({ page }) => {
  await open(page, `piles=${HUGE}&algorithm=brute-force&step=update:2`);
  await expect(page.locator(".place")).toHaveText("Near end of 1.2 × 10³⁰");
  await expectReadable(page.locator(".place"));
});

for (const mode of ["explore", "compare"]) {
  test(`More covers neither the tree nor the explanation: ${mode}`, async ({ page }) => {
    await open(page, `mode=${mode}&step=36`);
    await button(page, "More").tap();
    const menu = page.locator(":popover-open");
    await expectWhole(menu);
    const { y } = await menu.boundingBox();
    for (const part of await page.locator(".tree, .narration").all()) {
      await expectWhole(part);
      const box = await part.boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(y);
    }
  });
}

test("More scrolls the page back as it closes", async ({ page }) => {
  await open(page, "step=36");
  await button(page, "More").tap();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await button(page, "More").tap();
  await expect(page.locator(":popover-open")).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a double click on More works nothing that scrolls under it", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&step=200`);
  const { x, y, width } = await button(page, "More").boundingBox();
  for (const down of [4, 20, 36]) {
    await open(page, `piles=${pilesOf(12)}&step=200`);
    await page.mouse.dblclick(x + width / 2, y + down, { delay: 30 });
    await expect(button(page, "More")).toBeFocused();
    await expect(page.locator(":popover-open")).toHaveCount(1);
  }
});
