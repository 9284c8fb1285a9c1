// A figure that is off screen is not drawn, and nobody can tell.

import { activeCard, button, drawn, embed, expect, game, seek, test } from "./support.js";

const GAP = '<div style="height: 3000px"></div>';
const cards = (scope) => scope.locator("[data-path]");

test("it is drawn once it is scrolled to, at the step that it has by then", async ({ page }) => {
  await embed(page, `${GAP}<stone-game></stone-game>`);
  await seek(page, 36);
  await expect(page.locator("stone-game :is(svg, button)")).toHaveCount(0);
  await game(page).scrollIntoViewIfNeeded();
  await expect(cards(page)).toHaveCount(17);
  await expect(activeCard(page)).toHaveAttribute("data-path", "2.1");
});

test("it answers its properties and fires its events", async ({ page }) => {
  await embed(page, GAP);
  const seen = await page.evaluate(async () => {
    const element = document.createElement("stone-game");
    const events = [];
    element.addEventListener("stepchange", ({ detail }) => events.push(`step ${detail.index}`));
    element.addEventListener("inputerror", ({ detail }) => events.push(detail.code));
    document.body.append(element);
    await new Promise((resolve) => element.addEventListener("ready", resolve));
    element.next();
    element.seek("end");
    element.piles = "0";
    const { calls } = element.totals;
    await new Promise(requestAnimationFrame);
    return { events, calls, value: element.current.value };
  });
  expect(seen).toEqual({ events: ["step 1", "step 49", "range"], calls: 17n, value: 10 });
  await expect(cards(page)).toHaveCount(0);
});

test("it is drawn on paper", async ({ page }) => {
  await embed(page, `${GAP}<stone-game step="36"></stone-game>`);
  await expect(cards(page)).toHaveCount(0);
  // The last listener sees what the paper gets: no frame passes while printing.
  await game(page).evaluate((element) =>
    addEventListener("afterprint", () => {
      // Past the element's own getter, which would draw it.
      const root = Reflect.get(Element.prototype, "shadowRoot", element);
      element.dataset.printed = root.querySelectorAll("[data-path]").length;
    }),
  );
  const printed = await page.pdf();
  await expect(game(page)).toHaveAttribute("data-printed", "17");

  await game(page).scrollIntoViewIfNeeded();
  await drawn(page);
  // A file without the drawing and its fonts would be a fraction of the size.
  expect(printed.length / (await page.pdf()).length).toBeCloseTo(1, 1);
});

test("Tab stops at it, visibly, and goes on to its controls", async ({ page }) => {
  const figure = '<stone-game panels="narration controls"></stone-game>';
  await embed(page, `<a href="#top">Before</a>${GAP}${figure}${GAP}<a href="#top">After</a>`);
  await page.getByRole("link", { name: "Before" }).focus();
  await page.keyboard.press("Tab");
  await expect(game(page)).toBeFocused();
  await expect(button(page, "Next")).toBeInViewport();
  await expect(page.locator(".frame")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Tab");
  await expect(button(page, "Back")).toBeFocused();
  await expect(page.locator(".frame")).toHaveCSS("outline-style", "none");
});

const PANELS = [
  "",
  "tree",
  "piles",
  "input tree",
  "input controls",
  "tree narration controls",
  "piles tree legend controls",
  "tree code stack cache",
  "narration cache counters",
];
const FIGURES = [
  ...PANELS.map((panels) => `panels="${panels}"`),
  'piles="1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20"',
  'quiz mistake="forgot-total" view="graph"',
  'mode="compare"',
  'mode="compare" panels="tree controls"',
  'mode="compare" panels="input counters"',
  'mode="lesson"',
  'mode="play"',
  'mode="play" panels="piles"',
];

for (const width of [360, 500, 700, 900, 1300]) {
  test(`at ${width} px it has the height that it has once drawn`, async ({ page }) => {
    await page.setViewportSize({ width, height: 600 });
    await embed(page, GAP + FIGURES.map((each) => `<stone-game ${each}></stone-game>`).join(""));
    const heights = async () => {
      await drawn(page);
      // A locator's `evaluateAll` would read the shadow roots, and so draw them.
      const all = await page.evaluate(() =>
        [...document.querySelectorAll("stone-game")].map(
          (each) => each.getBoundingClientRect().height,
        ),
      );
      return all.map((height, place) => `${FIGURES[place]}: ${height.toFixed(1)}`);
    };
    const before = await heights();
    await expect(page.locator("stone-game button")).toHaveCount(0);
    await page.setViewportSize({ width, height: 20_000 });
    await expect(page.locator('.frame[tabindex="-1"]')).toHaveCount(FIGURES.length);
    expect(await heights()).toEqual(before);
    await page.setViewportSize({ width, height: 600 });
    expect(await heights()).toEqual(before);
  });
}

test("after a resize it has the height of one that is in view", async ({ page }) => {
  await embed(page, `<stone-game></stone-game>${GAP}<stone-game></stone-game>`);
  const [near, far] = await page.locator("stone-game").all();
  await page.setViewportSize({ width: 400, height: 860 });
  await drawn(page);
  const { height } = await near.boundingBox();
  await expect.poll(async () => (await far.boundingBox()).height).toBeCloseTo(height, 1);
  await expect(cards(far)).toHaveCount(0);
});

test("it refuses illegal moves and an unknown chapter before it is ready", async ({ page }) => {
  await embed(page, GAP);
  const heard = (attributes) =>
    page.evaluate(async (attributes) => {
      document.body.insertAdjacentHTML("beforeend", `<stone-game ${attributes}></stone-game>`);
      const element = document.body.lastElementChild;
      const codes = [];
      element.addEventListener("inputerror", ({ detail }) => codes.push(detail.code));
      await new Promise((resolve) => element.addEventListener("ready", resolve));
      return codes;
    }, attributes);
  expect(await heard('mode="play" moves="9"')).toEqual(["range"]);
  expect(await heard('mode="lesson" chapter="nowhere"')).toEqual(["option"]);
});
