// Elements that are many, hidden, moved or thrown away.

import {
  activeCard,
  button,
  card,
  drawn,
  embed,
  expect,
  game,
  pilesOf,
  stepOf,
  test,
} from "./support.js";

/** Fills `window.spy` with the page's wasm memories, its pending timers and its requests for frames. */
function spyOnPage() {
  const spy = { memories: [], timers: new Set(), frames: 0 };
  const { setTimeout: set, clearTimeout: clear, requestAnimationFrame: request } = window;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      spy.memories.push(Object.values(this.exports).find((it) => it instanceof WebAssembly.Memory));
    }
  };
  Object.assign(window, {
    spy,
    pause: (delay) => new Promise((resolve) => set(resolve, delay)),
    setTimeout(action, delay) {
      const timer = set(() => spy.timers.delete(timer) && action(), delay);
      spy.timers.add(timer);
      return timer;
    },
    clearTimeout(timer) {
      spy.timers.delete(timer);
      clear(timer);
    },
    requestAnimationFrame(action) {
      spy.frames++;
      return request(action);
    },
  });
}

async function embedSpied(page, html) {
  await page.addInitScript(spyOnPage);
  await page.goto("about:blank");
  await embed(page, html);
}

async function expectAtRest(page) {
  const activity = () =>
    page.evaluate(async () => {
      spy.frames = 0;
      await pause(300);
      return { timers: spy.timers.size, frames: spy.frames };
    });
  await expect.poll(activity).toEqual({ timers: 0, frames: 0 });
}

test("twenty elements share one wasm instance, and nothing else", async ({ page }) => {
  const figures = Array.from(
    { length: 20 },
    (_, k) => `<stone-game piles="2,7,9,4,${k + 1}" step="36"></stone-game>`,
  );
  // All are on screen, and so all are drawn.
  await page.setViewportSize({ width: 700, height: 18_000 });
  await embedSpied(page, figures.join(""));
  await expect(page.getByRole("tree")).toHaveCount(20);
  const all = page.locator("stone-game");
  await button(all.nth(3), "Next").click();
  await card(all.nth(3), "2").click();
  await all.first().evaluate((figure) => figure.remove());
  await all.last().evaluate((figure) => figure.setAttribute("theme", "dark"));

  const steps = await all.evaluateAll((figures) => figures.map((figure) => Number(figure.step)));
  expect(steps).toEqual(steps.map((_, k) => (k === 2 ? 37 : 36)));
  await expect(page.locator('[data-path][aria-selected="true"]')).toHaveCount(1);
  await expect(all.first().getByRole("tree")).toHaveCSS("color-scheme", "normal");
  expect(await page.evaluate(() => spy.memories.length)).toBe(1);
  // Ids could not clash across shadow roots anyway, but a drawing that has none can be copied too.
  await expect(page.locator("svg [id]")).toHaveCount(0);
});

test("off screen they do nothing, and autoplay waits for the reader", async ({ page }) => {
  const figure = `<stone-game autoplay loop speed="20" panels="tree"></stone-game>`;
  await embedSpied(page, `<p style="height: 200vh"></p>${figure.repeat(20)}`);
  await expectAtRest(page);
  expect(await stepOf(game(page))).toBe("0");

  await game(page).scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(game(page))).not.toBe("0");
  expect(await stepOf(page.locator("stone-game").last())).toBe("0");
  await page.evaluate(() => scrollTo(0, 0));
  await expectAtRest(page);
});

for (const [name, start, show] of [
  ["a tab", `<div id="box" hidden>`, () => box.removeAttribute("hidden")],
  ["a <details>", `<details id="box">`, () => box.setAttribute("open", "")],
  [
    "a slide",
    `<div id="box" style="width: 0; visibility: hidden">`,
    () => box.removeAttribute("style"),
  ],
]) {
  test(`hidden in ${name}, it lays itself out when shown`, async ({ page }) => {
    const figure = `<stone-game step="36"></stone-game>`;
    await embed(page, figure + start + figure);
    const [shown, hidden] = await page.locator("stone-game").all();
    await expect(activeCard(hidden)).toBeHidden();
    await page.evaluate(show);
    await expect(activeCard(hidden)).toBeVisible();
    await expect.poll(() => placeOfActiveCard(hidden)).toEqual(await placeOfActiveCard(shown));
  });
}

async function placeOfActiveCard(figure) {
  const [outer, inner] = [await figure.boundingBox(), await activeCard(figure).boundingBox()];
  return [inner.x - outer.x, inner.y - outer.y, inner.width, outer.height].map(Math.round);
}

for (const [name, move] of Object.entries({
  "at once": (figure) => document.body.append(figure),
  later: async (figure) => {
    figure.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.body.append(figure);
  },
})) {
  test(`moved ${name}, it keeps its step and still works`, async ({ page }) => {
    await embed(page, `<stone-game step="35"></stone-game>`);
    await button(game(page), "Next").click();
    await game(page).evaluate(move);
    const figure = game(page);
    await expect(figure.getByRole("tree")).toHaveCSS("cursor", "grab");
    expect(await stepOf(figure)).toBe("36");
    await button(figure, "Next").click();
    await expect(activeCard(figure)).toHaveAttribute("data-path", "2");
  });
}

test("500 mounts leave no memory and no timer behind", async ({ page }) => {
  test.slow();
  await embedSpied(page, "");
  const devtools = await page.context().newCDPSession(page);
  const mountMany = async (count) => {
    await page.evaluate(
      async ([count, piles]) => {
        for (let k = 0; k < count; k++) {
          const figure = document.createElement("stone-game");
          Object.assign(figure, { piles, step: 100, autoplay: true, panels: "tree controls" });
          document.body.append(figure);
          // Some live long enough to start playing, and the others go at once.
          if (k % 10 === 0)
            await new Promise((resolve) => figure.addEventListener("ready", resolve));
          for (let frame = 0; k % 10 === 0 && frame < 3; frame++)
            await new Promise(requestAnimationFrame);
          await pause(0);
          figure.remove();
        }
      },
      [count, pilesOf(30)],
    );
    await expectAtRest(page);
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => spy.memories[0].buffer.byteLength);
    return { nodes, jsEventListeners, usedSize, wasm };
  };

  const [before, after] = [await mountMany(50), await mountMany(500)];
  expect(after.wasm).toBe(before.wasm);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  // Compiled code grows a little. One kept element would weigh far more than 2 kB.
  expect(after.usedSize - before.usedSize).toBeLessThan(500 * 2000);
});

test("it adds no attribute that a hydrating framework would stumble on", async ({ page }) => {
  await embed(page, `<stone-game step="36"></stone-game>`);
  await drawn(page);
  expect(await game(page).evaluate((figure) => figure.getAttributeNames())).toEqual(["step"]);
});
