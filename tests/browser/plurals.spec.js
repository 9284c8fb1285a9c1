// A count of one takes a singular noun, wherever the shortest games show it.

import { drawn, expect, game, open, test } from "./support.js";

test.use({ viewport: { width: 1440, height: 860 }, reducedMotion: "reduce" });

const WRONG =
  /(?<![\d,.]|= ?)\b(1\s(call|hit|state|move|cell|pile|stone)s|(All|these) 1)\b(?!,\d)/g;

/** All that is written or read aloud. A counter is read as it is drawn: number, then name. */
function wordsOf({ shadowRoot }) {
  const all = (selector, read) => [...shadowRoot.querySelectorAll(selector)].map(read);
  return [
    ...all("p, li, text, small", (part) => part.textContent),
    ...all("[aria-label]", (part) => part.ariaLabel),
    ...all(".counters dt", (name) => `${name.nextSibling.textContent} ${name.textContent}`),
  ].join(" | ");
}

for (const [fragment, singular] of [
  ["piles=2,7,9,4,4", "1 call |"],
  ["piles=1,2,1,1&step=24", "1 hit | 1 call skipped"],
  ["piles=1", "0 of 1 state solved"],
  ["piles=1&view=graph", "0 of 1 state solved"],
  ["piles=1&solution=table", "1 cell"],
  ["piles=1,1,1&solution=table&step=6", "1 move tried"],
  ["piles=1,1&solution=suffix&mode=compare", "The only call"],
]) {
  test(`${fragment} says "${singular}"`, async ({ page }) => {
    await open(page, fragment);
    const words = await game(page).evaluate(wordsOf);
    expect(words.match(WRONG)).toBeNull();
    expect(words).toContain(singular);
  });
}

test("a counter's name follows its count", async ({ page }) => {
  await open(page);
  const name = page.locator(".counters dt").first();
  await page.keyboard.press("ArrowRight");
  await drawn(page);
  await expect(name).toHaveText("calls");
  await page.keyboard.press("ArrowLeft");
  await expect(name).toHaveText("call");
});
