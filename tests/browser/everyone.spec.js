// The page by touch, zoomed, in forced colours and without motion.

import {
  activeCard,
  button,
  card,
  centreOf,
  drawn,
  expect,
  game,
  open,
  pilesOf,
  stepOf,
  tapAt,
  test,
} from "./support.js";

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  });

  async function touch(page, from, to) {
    const devtools = await page.context().newCDPSession(page);
    const send = (type, touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (part) =>
      from.map(([x, y], id) => ({
        id,
        x: x + (to[id][0] - x) * part,
        y: y + (to[id][1] - y) * part,
      }));
    await send("touchStart", at(0));
    for (let part = 1; part <= 8; part++) await send("touchMove", at(part / 8));
    await send("touchEnd", []);
    await drawn(page);
  }

  /** Two fingers move to twice their distance. */
  function spread(page) {
    const apart = (half) => [-1, 1].map((side) => [180 + side * half, 300]);
    return touch(page, apart(70), apart(140));
  }

  for (const count of [5, 100]) {
    test(`the tree, the explanation and Next are seen together, with ${count} piles`, async ({
      page,
    }) => {
      await open(page, `piles=${pilesOf(count)}&step=30`);
      await button(page, "Next").tap();
      expect(await stepOf(game(page))).toBe("31");
      for (const part of [activeCard(page), page.locator(".narration"), button(page, "Next")]) {
        await expect(part).toBeInViewport({ ratio: 0.9999 });
      }
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  }

  test("a finger drags the tree, and two pinch it", async ({ page }) => {
    await open(page, "step=36");
    const box = () => activeCard(page).locator(".face").boundingBox();
    const before = await box();
    await touch(page, [[200, 300]], [[260, 300]]);
    expect(Math.abs((await box()).x - before.x - 60)).toBeLessThan(2);
    await spread(page);
    expect((await box()).width / before.width).toBeCloseTo(2, 1);
  });

  test("one finger drags a zoomed tree up and down, until Follow", async ({ page }) => {
    await open(page, "step=36");
    const top = async () => (await activeCard(page).locator(".face").boundingBox()).y;
    await spread(page);
    const before = await top();
    await touch(page, [[200, 380]], [[200, 300]]);
    expect(await top()).toBeCloseTo(before - 80, -1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    // Chromium takes a tap so soon after a flick for the end of that flick.
    await button(page, "Follow").click();
    await drawn(page);
    await touch(page, [[200, 380]], [[200, 300]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
  });

  test("a swipe along the scrubber steps, and one up from it only scrolls", async ({ page }) => {
    await open(page, "step=36");
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    const start = [x + 30, y + height / 2];
    await touch(page, [start], [[x + width, start[1]]]);
    expect(await stepOf(game(page))).toBe("49");
    await touch(page, [start], [[start[0], 400]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    expect(await stepOf(game(page))).toBe("49");
  });

  test("a double tap on a low card presses nothing in its detail", async ({ page }) => {
    await open(page, "step=36");
    const point = await centreOf(card(page, "1.1.1.1.1").locator(".face"));
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) await tapAt(page, point, timestamp);
    await expect(button(page, "Go to call")).toBeVisible();
    expect(await stepOf(game(page))).toBe("36");
  });

  for (const link of ["view=graph", "solution=table"]) {
    test(`a pinch zooms the page where the drawing has no zoom: ${link}`, async ({ page }) => {
      await open(page, link);
      await spread(page);
      await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
    });
  }

  for (const width of [360, 700]) {
    test(`Follow moves no zoom button and covers no caption, at ${width} px`, async ({ page }) => {
      await page.setViewportSize({ width, height: 640 });
      await open(page, `piles=${pilesOf(100)}&step=120000`);
      await button(page, "Fit").tap();
      const boxes = () =>
        Promise.all(["Zoom out", "Zoom in", "Fit"].map((name) => button(page, name).boundingBox()));
      const before = await boxes();
      await button(page, "Zoom in").tap();
      const follow = await button(page, "Follow").boundingBox();
      expect(await boxes()).toEqual(before);
      const caption = await page.locator(".caption").boundingBox();
      expect(caption.x + caption.width).toBeLessThan(follow.x);
    });
  }
});

test("the page holds at 200% zoom", async ({ browser }) => {
  const page = await browser.newPage({
    viewport: { width: 640, height: 360 },
    deviceScaleFactor: 2,
  });
  for (const mode of ["explore", "lesson", "play", "compare", "check"]) {
    await open(page, `mode=${mode}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), mode).toBe(640);
  }
  await open(page, "step=35");
  await button(page, "Next").click();
  await activeCard(page).scrollIntoViewIfNeeded();
  await expect(activeCard(page)).toBeInViewport({ ratio: 0.9999 });
});

test("players and cache states differ by more than colour", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "step=36");
  const corner = (path) => card(page, path).locator(".face").getAttribute("rx");
  expect(await corner("")).not.toBe(await corner("1"));
  await expect(card(page, "2.1")).toContainText("↺");
  await expect(card(page, "1.2").locator(".stored")).toBeVisible();
  const fill = (path) =>
    card(page, path)
      .locator(".face")
      .evaluate((face) => getComputedStyle(face).fill);
  expect(await fill("2.1")).not.toBe(await fill("1.2"));
});

test("the call stack's line differs from a best move's in width too", async ({ page }) => {
  await open(page, "step=25");
  const widthOf = (style) =>
    page
      .locator(`.edge.${style}`)
      .first()
      .evaluate((edge) => parseFloat(getComputedStyle(edge).strokeWidth));
  expect(await widthOf("stack")).toBeGreaterThan(1.5 * (await widthOf("best")));
});

test("where a map's cells run together, the stored ones are darker than those to come", async ({
  page,
}) => {
  await open(page, `piles=${pilesOf(1000)}&view=graph&step=hit:5000`);
  const luminanceOf = (name) =>
    page.locator(`.tree .map .${name}`).evaluate((cells) => {
      const { stroke, strokeOpacity } = getComputedStyle(cells);
      const overWhite = (channel) => 1 - strokeOpacity * (1 - channel / 255);
      const [red, green, blue] = stroke.match(/\d+/g).map((channel) => overWhite(channel) ** 2.2);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    });
  const [future, solved] = [await luminanceOf("future"), await luminanceOf("solved")];
  expect((future + 0.05) / (solved + 0.05)).toBeGreaterThan(1.4);
});

test("in forced colours, no plate hides light text on a dark ground", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  for (const fragment of ["step=36", "mode=compare", "mode=play&moves=2.3", "mode=lesson"]) {
    await open(page, fragment);
    // The browser draws the plate in the page's colour, behind all text that it may adjust.
    const hidden = await page.locator("body *").evaluateAll((parts) => {
      const ground = getComputedStyle(document.body).backgroundColor;
      const isHidden = (part) => {
        const { color, forcedColorAdjust } = getComputedStyle(part);
        return color === ground && forcedColorAdjust === "auto" && part.checkVisibility();
      };
      return parts.filter(isHidden).map((part) => part.textContent);
    });
    expect(hidden, fragment).toEqual([]);
  }
});

test("in forced colours, every pressed button has the colour that goes with its ground", async ({
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, `piles=${pilesOf(12)}`);
  for (const name of ["Answer", "Fit"]) await button(page, name).click();
  const colours = await page
    .locator('[aria-pressed="true"]')
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  expect(new Set(colours).size).toBe(1);
});

test("in forced colours, the legend's filled cell is not blank", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "solution=table&step=12");
  const ground = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await expect(page.locator(".legend .filled-cell")).not.toHaveCSS("background-color", ground);
});

test("a screen reader can tell Compare's trees apart", async ({ page }) => {
  await open(page, "mode=compare&step=36");
  await button(page, "Cards").click();
  for (const name of ["Brute force", "With a cache"])
    await expect(page.getByRole("group", { name }).getByRole("tree")).toHaveCount(1);
});

test("nothing is announced while auto-stepping", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&speed=5`);
  await button(page, "Auto-step").click();
  await expect(button(page, "Pause")).toBeVisible();
  const spoken = () => game(page).locator('[aria-live="polite"]').allTextContents();
  const [before, step] = [await spoken(), await stepOf(game(page))];
  await expect.poll(() => stepOf(game(page))).not.toBe(step);
  await drawn(page);
  expect(await spoken()).toEqual(before);
});

test("reduced motion stops the camera's glide and autoplay", async ({ page }) => {
  const glides = () =>
    game(page).evaluate(async (it) => {
      it.pause();
      // Each of these steps goes a level deeper than the view has rows for.
      for (const step of [7, 8]) {
        await new Promise((resolve) => setTimeout(resolve, 200));
        it.seek(step);
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }
      return it.shadowRoot.querySelector(".drawing svg > g").getAnimations().length > 0;
    });
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await page.emulateMedia({ reducedMotion });
    await open(page, `piles=${pilesOf(12)}&autoplay=1`);
    const moves = reducedMotion !== "reduce";
    await expect(button(page, moves ? "Pause" : "Auto-step")).toBeVisible();
    expect(await glides()).toBe(moves);
  }
});

for (const mode of ["explore", "lesson", "play", "compare", "check"]) {
  test(`Tab passes through ${mode}, with the focus always visible`, async ({ page }) => {
    await open(page, `mode=${mode}`);
    const stops = [];
    while (stops.length < 120) {
      await page.keyboard.press("Tab");
      const stop = await page.evaluate(() => {
        const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
        const outlined = (part) => part && getComputedStyle(part).outlineStyle !== "none";
        return {
          name: focused.localName,
          isEditor: focused.isContentEditable,
          isShown: outlined(focused) || outlined(focused.closest(".cm-editor")?.parentElement),
          html: focused.outerHTML.slice(0, 80),
        };
      });
      if (stop.name === "body") break;
      stops.push(stop);
      // In the editor Tab indents, and its hint says to press Escape first.
      if (stop.isEditor) await page.keyboard.press("Escape");
    }
    expect(stops.length).toBeGreaterThan(5);
    expect(stops.length).toBeLessThan(120);
    expect(stops.filter(({ isShown }) => !isShown)).toEqual([]);
  });
}
