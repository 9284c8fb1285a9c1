// The host's styles, column and printer.

import { activeCard, button, drawn, embed, expect, expectWhole, game, test } from "./support.js";

const FIGURE = `<stone-game step="36"></stone-game>`;

const AGGRESSIVE = `
  * {
    color: red !important; font: italic small-caps 900 30px / 3 cursive !important;
    letter-spacing: 4px !important; word-spacing: 9px; text-transform: uppercase; text-align: right;
    text-indent: 3em; text-shadow: 2px 2px lime; white-space: pre; word-break: break-all;
    list-style: square inside; fill: lime; stroke: red; stroke-width: 5px; box-sizing: content-box;
  }
  div, p, span, button, input, svg, text, .card, .frame, .panel { display: none !important }`;

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

async function schemeOf(figure) {
  const colour = await figure.getByRole("tree").evaluate((tree) => getComputedStyle(tree).color);
  return Number(colour.match(/\d+/)[0]) > 128 ? "dark" : "light";
}

async function expectInside(inner, outer) {
  const [a, b] = [await inner.boundingBox(), await outer.boundingBox()];
  const gaps = [
    a.x - b.x,
    a.y - b.y,
    b.x + b.width - a.x - a.width,
    b.y + b.height - a.y - a.height,
  ];
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0);
}

test("auto follows the host's colour scheme, live, and theme overrides it", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 1440, height: 2400 });
  await embed(
    page,
    ["auto", "light", "dark"].map((theme) => `<stone-game theme="${theme}"></stone-game>`).join(""),
  );
  const schemes = async () => Promise.all((await page.locator("stone-game").all()).map(schemeOf));
  // A host that knows no dark scheme stays light, whatever the reader prefers.
  expect(await schemes()).toEqual(["light", "light", "dark"]);
  await page.addStyleTag({ content: "main { color-scheme: dark }" });
  expect(await schemes()).toEqual(["dark", "light", "dark"]);
  await page.addStyleTag({ content: "main { color-scheme: light dark }" });
  await page.emulateMedia({ colorScheme: "light" });
  expect(await schemes()).toEqual(["light", "light", "dark"]);
});

for (const [name, css] of Object.entries({
  "aggressive CSS": AGGRESSIVE,
  "a right-to-left direction": "* { direction: rtl }",
  "underlined text": "main { text-decoration: underline }",
})) {
  test(`it looks the same under ${name}`, async ({ page }) => {
    await embed(page, FIGURE);
    const before = await game(page).screenshot();
    await page.addStyleTag({ content: css });
    await drawn(page);
    expect((await game(page).screenshot()).equals(before)).toBe(true);
  });
}

for (const direction of ["ltr", "rtl"]) {
  test(`in a clipped ${direction} column, its menu opens beside its button`, async ({ page }) => {
    const style = `html { direction: ${direction} } main { width: 360px; margin: 900px auto; overflow: hidden }`;
    await embed(page, `<style>${style}</style>${FIGURE}`);
    await button(page, "More").click();
    await expect(button(page, "Last")).toBeInViewport({ ratio: 1 });
    const [opener, menu] = [
      await button(page, "More").boundingBox(),
      await page.locator(":popover-open").boundingBox(),
    ];
    expect(menu.x + menu.width).toBeCloseTo(opener.x + opener.width, -1);
  });
}

for (const width of [360, 700]) {
  test(`a ${width} px column in a wide window looks as a ${width} px window does`, async ({
    page,
  }) => {
    await embed(page, `<style>body { margin: 0; width: ${width}px }</style>${FIGURE}`);
    await expectInside(activeCard(page), page.getByRole("tree"));
    await expectInside(button(page, "Next"), page.locator("body"));
    const inColumn = await game(page).screenshot();
    await page.setViewportSize({ width, height: 860 });
    await drawn(page);
    expect((await game(page).screenshot()).equals(inColumn)).toBe(true);
  });
}

for (const layout of ["display: flex", "display: grid; justify-items: center"]) {
  test(`it fills a column with ${layout}`, async ({ page }) => {
    await embed(page, `<div style="width: 700px; ${layout}">${FIGURE}</div>`);
    expect((await game(page).boundingBox()).width).toBe(700);
    await expect(activeCard(page)).toBeVisible();
  });
}

for (const [kind, attributes, stops = ""] of [
  ["Explore", ""],
  ["a tour", "", `<stone-step at="hit:1">A hit.</stone-step>`],
  ["Play", 'mode="play"'],
  ["Compare", 'mode="compare"'],
  ["the lesson", 'mode="lesson"'],
]) {
  test(`${kind} fills its box, and no more, under a max-height`, async ({ page }) => {
    for (const style of ["max-height: 400px", "height: 700px; max-height: 50%"]) {
      const figure = `<stone-game style="${style}" ${attributes}>${stops}</stone-game>`;
      await embed(page, `<div style="height: 800px">${figure}</div>`);
      const box = game(page).locator(".whole .frame, .toured");
      await expect.poll(async () => (await box.boundingBox()).height, style).toBe(400);
    }
  });
}

test("it prints the current step, without controls", async ({ page }) => {
  await embed(page, FIGURE);
  await button(page, "Next").click();
  await page.emulateMedia({ media: "print" });
  await expect(activeCard(page)).toHaveAttribute("data-path", "2");
  await expect(activeCard(page)).toBeVisible();
  const controls = ":is(button, input, select):not(.stack *, .cache .grid *):visible";
  await expect(page.locator(controls)).toHaveCount(0);
});

for (const [mode, last] of [
  ["compare", ".growth"],
  ["play", ".moves li"],
  ["lesson", ".task"],
]) {
  test(`on paper a set height neither cuts ${mode} nor lets it cover the prose`, async ({
    page,
  }) => {
    const played = `piles="${Array(12).fill(1)}" side="both" moves="1.1.1.1.1.1.1.1"`;
    await embed(
      page,
      `<stone-game mode="${mode}" ${played} style="height: 400px"></stone-game><hr>`,
    );
    await page.setViewportSize({ width: 700, height: 3000 });
    await page.emulateMedia({ media: "print" });
    await expectWhole(page.locator(last).last());
    const { y, height } = await page.locator(last).last().boundingBox();
    expect(y + height).toBeLessThan((await page.locator("hr").boundingBox()).y);
  });
}

test("a wide figure that was never on screen is drawn to the paper's size", async ({ page }) => {
  await embed(page, `<div style="height: 3000px"></div>${FIGURE}`);
  await game(page).evaluate(({ shadowRoot }) => {
    // Once the figure is drawn, so that this listener is the last and sees what is printed.
    const listen = () =>
      matchMedia("print").addEventListener("change", ({ matches }) => {
        const svg = shadowRoot.querySelector(".viewport > svg");
        if (matches) window.stretch = svg.clientWidth / svg.viewBox.baseVal.width;
      });
    addEventListener("beforeprint", listen);
  });
  await page.pdf({ format: "A4" });
  expect(await page.evaluate(() => stretch)).toBeCloseTo(1, 1);
});

test("it lays itself out for the paper, and for the screen again", async ({ page }) => {
  await embed(page, FIGURE);
  const onScreen = await activeCard(page).boundingBox();
  await activeCard(page).evaluate((card) => {
    const root = card.getRootNode();
    // The listener that is added last sees what is printed.
    matchMedia("print").addEventListener("change", ({ matches }) => {
      if (matches)
        window.onPaper = root
          .querySelector("[aria-current=step][data-path]")
          .getBoundingClientRect().height;
    });
  });
  await page.pdf({ format: "A4" });
  expect(await page.evaluate(() => onPaper)).toBeGreaterThan(0.7 * onScreen.height);
  await expect.poll(() => activeCard(page).boundingBox()).toEqual(onScreen);
});
