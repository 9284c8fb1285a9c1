// The keys, the focus, the scroll position and the address all belong to the host.

import {
  activeCard,
  button,
  card,
  centreOf,
  drawn,
  embed,
  expect,
  game,
  pilesOf,
  stepOf,
  test,
} from "./support.js";

const ROOM = `<p style="height: 200vh"></p>`;
const KEYS = [
  "ArrowRight",
  "ArrowLeft",
  "ArrowDown",
  "ArrowUp",
  "Home",
  "End",
  " ",
  " ",
  "h",
  "?",
  "?",
  "s",
];

/** The host notes each key event that reaches it, and whether it had been taken. */
async function embedInListeningHost(page, html) {
  await embed(page, html);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) {
      addEventListener(type, (event) =>
        heard.push({ type, key: event.key, isTaken: event.defaultPrevented }),
      );
    }
  });
  return async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => heard.splice(0));
  };
}

const pressed = (events) => events.filter(({ type }) => type === "keydown").map(({ key }) => key);
const scrollOf = (page) => page.evaluate(() => scrollY);
const widthOfActiveCard = async (page) => (await activeCard(page).boundingBox()).width;

test("with the focus inside, the host sees none of our keys", async ({ page }) => {
  const press = await embedInListeningHost(page, `<stone-game></stone-game>${ROOM}`);
  await page.getByRole("tree").focus();
  await expect(game(page)).toHaveAttribute("data-lm-suppress-shortcuts");
  expect(await press("ArrowRight")).toEqual([]);
  expect(await stepOf(game(page))).toBe("1");
  expect(await press(...KEYS)).toEqual([]);
  expect(await scrollOf(page)).toBe(0);

  await page.getByRole("textbox").first().focus();
  expect(await press("ArrowLeft", " ", "s")).toEqual([]);
});

test("the host keeps its shortcuts, and a clicker's keys", async ({ page }) => {
  const press = await embedInListeningHost(page, `<stone-game></stone-game>`);
  await page.getByRole("tree").focus();
  const events = await press("Control+k", "PageDown", "PageUp", "Tab");
  expect(pressed(events)).toEqual(["Control", "k", "PageDown", "PageUp", "Tab"]);
});

test("with the focus outside, it takes no key", async ({ page }) => {
  const press = await embedInListeningHost(page, `<stone-game step="9"></stone-game>`);
  await page.getByRole("tree").hover();
  const events = await press(...KEYS);
  expect(pressed(events)).toEqual(KEYS);
  expect(events.filter(({ isTaken }) => isTaken)).toEqual([]);
  expect(await stepOf(game(page))).toBe("9");
});

for (const [heir, html] of [
  ["body", `<stone-game></stone-game>`],
  ["article", `<article tabindex="-1"><stone-game></stone-game></article>`],
]) {
  test(`Escape closes what is open, then gives the focus to the ${heir}`, async ({ page }) => {
    const press = await embedInListeningHost(page, html);
    await card(page, "").click();
    await drawn(page);
    await press("Escape");
    await expect(game(page)).toBeFocused();
    await expect(card(page, "")).toHaveAttribute("aria-selected", "false");
    expect(pressed(await press("Escape"))).toEqual([]);
    expect(await page.evaluate(() => document.activeElement.localName)).toBe(heir);
    expect(pressed(await press("ArrowRight"))).toEqual(["ArrowRight"]);
    expect(await stepOf(game(page))).toBe("0");
  });
}

test("the keys stay ours when the focused control goes away", async ({ page }) => {
  const press = await embedInListeningHost(page, `<stone-game></stone-game>`);
  await page.getByRole("tree").hover();
  await page.mouse.down();
  await page.mouse.move(300, 300, { steps: 2 });
  await page.mouse.up();
  await button(page, "Follow").click();
  await expect(button(page, "Follow")).toHaveCount(0);
  expect(await press("ArrowRight")).toEqual([]);
  expect(await stepOf(game(page))).toBe("1");

  await page.mouse.click(2, 2);
  await game(page).evaluate((figure) => figure.setAttribute("panels", "narration"));
  await expect(page.getByRole("tree")).toHaveCount(0);
  await expect(game(page)).not.toBeFocused();
});

test("the wheel scrolls the page, and zooms only with Ctrl", async ({ page }) => {
  await embed(page, `<stone-game></stone-game>${ROOM}`);
  const width = await widthOfActiveCard(page);
  await page.getByRole("tree").click({ position: { x: 8, y: 200 } });
  await page.mouse.wheel(0, 50);
  await expect.poll(() => scrollOf(page)).toBe(50);
  expect(await widthOfActiveCard(page)).toBeCloseTo(width);

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -50);
  await expect.poll(() => widthOfActiveCard(page)).toBeGreaterThan(1.1 * width);
  expect(await scrollOf(page)).toBe(50);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 400, height: 800 } });

  /** `fingers` gives the touching points at each tenth of the gesture. */
  async function touch(page, fingers) {
    const devtools = await page.context().newCDPSession(page);
    for (let k = 0; k <= 10; k++) {
      const type = k === 0 ? "touchStart" : "touchMove";
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers(k) });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a finger scrolls the page, and leaves the tree alone", async ({ page }) => {
    await embed(page, `<stone-game></stone-game>${ROOM}`);
    const { x, y } = await centreOf(page.getByRole("tree"));
    await touch(page, (k) => [{ x, y: y - 10 * k }]);
    await expect.poll(() => scrollOf(page)).toBeGreaterThan(50);
    await expect(button(page, "Follow")).toHaveCount(0);
  });

  test("a pinch zooms the tree", async ({ page }) => {
    await embed(page, `<stone-game></stone-game>${ROOM}`);
    const width = await widthOfActiveCard(page);
    const { x, y } = await centreOf(page.getByRole("tree"));
    await touch(page, (k) => [-1, 1].map((side) => ({ x: x + side * (30 + 6 * k), y })));
    await expect.poll(() => widthOfActiveCard(page)).toBeGreaterThan(1.5 * width);
    expect(await scrollOf(page)).toBe(0);
  });
});

for (const width of [360, 700, 1200]) {
  test(`at ${width} px, steps leave the focus, scroll, address and height alone`, async ({
    page,
  }) => {
    const figure = `<stone-game piles="${pilesOf(12)}" style="width: ${width}px"></stone-game>`;
    await embed(page, `<input aria-label="Search">${ROOM}${figure}`);
    const host = () =>
      page.evaluate(() => [
        document.activeElement.localName,
        scrollY,
        location.href,
        history.length,
        document.documentElement.scrollHeight,
      ]);
    const before = await host();
    expect(before.slice(0, 3)).toEqual(["body", 0, "about:blank"]);
    for (const step of [1, 12, 13, 14, "hit:1", 300, "end"]) {
      await game(page).evaluate((figure, step) => figure.seek(step), step);
      await drawn(page);
      expect(await host()).toEqual(before);
    }
  });
}

for (const scale of [0.6, 1.5]) {
  test(`scaled by ${scale}, clicks and drags land in the right place`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const style = `width: 900px; transform: scale(${scale}); transform-origin: 0 0`;
    await embed(
      page,
      `<div style="${style}"><stone-game step="end" panels="tree"></stone-game></div>`,
    );
    const target = card(page, "1.1");
    const from = await centreOf(target.locator(".face"));
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(from.x + 60, from.y + 30, { steps: 3 });
    await page.mouse.up();
    await drawn(page);
    const to = await centreOf(target.locator(".face"));
    expect(Math.hypot(to.x - from.x - 60, to.y - from.y - 30)).toBeLessThan(2);

    await page.mouse.click(to.x, to.y);
    await expect(target).toHaveAttribute("aria-selected", "true");
  });
}
