// Whether text can be read where it stands.

import { expect, expectWhole } from "./support.js";

export const PHONE = { width: 360, height: 640 };

/** The text in `locator` that a box around it, the window or a neighbour hides. */
export function hiddenText(locator) {
  return locator.evaluate((element) => {
    const hidden = [];
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const range = new Range();
      range.selectNode(texts.currentNode);
      const showsAt = (x, y) => element.contains(element.getRootNode().elementFromPoint(x, y));
      const shows = ({ left, right, top, width, height }) =>
        width < 2 || [left + 1, right - 1].every((x) => showsAt(x, top + height / 2));
      if (![...range.getClientRects()].every(shows)) hidden.push(texts.currentNode.data);
    }
    return hidden;
  });
}

export async function expectReadable(locator) {
  await expectWhole(locator);
  expect(await hiddenText(locator)).toEqual([]);
}

/** Long scores take the place of the words before them. */
export async function expectScoresReadable(page) {
  const line = page.locator(".position p");
  await expectWhole(line);
  expect((await hiddenText(line)).filter((text) => text !== "Best play: ")).toEqual([]);
}

export async function smallestText(page) {
  const sizes = await page.locator(".tree .drawing text").evaluateAll((texts) =>
    texts.map((text) => {
      const { a, b } = text.getScreenCTM();
      return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    }),
  );
  expect(sizes).not.toEqual([]);
  return Math.min(...sizes);
}
