import { drawn, expect, game, open, pilesOf, test } from "./support.js";

/** What a user can see of the element, without the order of attributes or an empty class. */
function screen(page) {
  return game(page).evaluate(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("*")].map((node) => {
      const attributes = [...node.attributes].filter(
        ({ name, value }) => name !== "class" || value !== "",
      );
      const text = node.children.length ? "" : node.textContent;
      return `${node.localName} ${attributes.map(({ name, value }) => `${name}=${value}`).sort()} ${text}`;
    }),
  );
}

for (const [count, algorithm] of [
  [5, "memo"],
  [12, "brute-force"],
  [100, "memo"],
]) {
  test(`a step of ${count} piles looks the same however it is reached`, async ({ page }) => {
    const link = `piles=${pilesOf(count)}&algorithm=${algorithm}`;
    await open(page, link);
    const steps = await game(page).evaluate((element) => element.totals.steps);
    for (const step of [steps / 7n, (steps * 5n) / 7n]) {
      await open(page, `${link}&step=${step}`);
      const byLink = await screen(page);
      for (const [start, key] of [
        [step - 3n, "ArrowRight"],
        [step + 3n, "ArrowLeft"],
      ]) {
        await game(page).evaluate((element, start) => element.seek(start), start);
        for (let presses = 0; presses < 3; presses++) {
          await page.keyboard.press(key);
          await drawn(page);
        }
        expect(await screen(page)).toEqual(byLink);
      }
    }
  });
}
