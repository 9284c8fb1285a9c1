// What the first frame of a move looks like, for a reader who has not asked for less motion.

import { drawn, embed, expect, game, open, pilesOf, test } from "./support.js";

/** For each step, how far the new active call is, in its first frame, from where it last stood. */
function jumpsIn(page, steps) {
  return game(page).evaluate(async (it, steps) => {
    const places = () =>
      new Map(
        [...it.shadowRoot.querySelectorAll(".card")].map((card) => [
          card.dataset.path,
          card.querySelector(".face").getBoundingClientRect(),
        ]),
      );
    // A second goes by between steps, as for someone who reads them.
    let time = 0;
    Object.defineProperty(document.timeline, "currentTime", { get: () => time });
    const jumps = [];
    for (; time < 1000 * steps; time += 1000) {
      const before = places();
      it.next();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const animations = it.shadowRoot.getAnimations();
      for (const animation of animations) animation.currentTime = 0;
      const { path } = it.shadowRoot.querySelector(".card[aria-current]").dataset;
      const [from, to] = [before.get(path), places().get(path)];
      if (from) jumps.push(Math.hypot(from.x - to.x, from.y - to.y));
      for (const animation of animations) animation.finish();
    }
    return jumps;
  }, steps);
}

for (const [width, height, count, step] of [
  [1366, 650, 12, 0],
  [360, 640, 12, 0],
  [700, 640, 100, 4950],
]) {
  test(`at ${width} px and ${count} piles, the active call glides and never jumps`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, `piles=${pilesOf(count)}&step=${step}`);
    const jumps = await jumpsIn(page, 60);
    expect(jumps.length).toBeGreaterThan(40);
    // Places are rounded to whole pixels.
    expect(Math.max(...jumps)).toBeLessThan(2);
  });
}

test("paper has the tree in its place, even in the middle of a glide", async ({ page }) => {
  await open(page, `piles=${pilesOf(12)}&step=7`);
  const offset = () =>
    page.locator(".drawing svg > g").evaluate((it) => getComputedStyle(it).translate);
  await game(page).evaluate(async (it) => {
    it.next();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    for (const animation of it.shadowRoot.getAnimations()) {
      animation.pause();
      animation.currentTime = 0;
    }
  });
  expect(await offset()).not.toBe("none");
  await page.emulateMedia({ media: "print" });
  expect(await offset()).toBe("none");
});

test("from one stop to the next, no card fades out of sight", async ({ page }) => {
  await embed(
    page,
    `<stone-game><stone-step at="31">One</stone-step><stone-step at="36">Two</stone-step></stone-game>`,
  );
  await drawn(page);
  const faintest = await game(page).evaluate(async (it) => {
    it.next();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const animations = it.shadowRoot.getAnimations();
    for (const animation of animations) animation.currentTime = 0;
    return Math.min(...animations.map(({ effect }) => getComputedStyle(effect.target).opacity));
  });
  expect(faintest).toBeGreaterThan(0.4);
  expect(faintest).toBeLessThan(1);
});

test("a held key does not leave the active call behind", async ({ page }) => {
  await open(page, `piles=${pilesOf(100)}&step=20`);
  const glides = await game(page).evaluate(async (it) => {
    const scene = it.shadowRoot.querySelector(".drawing svg > g");
    // The frames' clock is the test's, so that a slow machine sees the same quick steps.
    let time = 0;
    Object.defineProperty(document.timeline, "currentTime", { get: () => time });
    const seen = new Set();
    for (; time < 300; time += 30) {
      it.next();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      for (const animation of scene.getAnimations()) seen.add(animation);
    }
    return seen.size;
  });
  expect(glides).toBe(1);
});
