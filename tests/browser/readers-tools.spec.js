// Browser extensions that rewrite the page: a translator, and Dark Reader.

import { fileURLToPath } from "node:url";
import { HEAD, SCRIPT, test } from "./site.js";
import { activeCard, button, drawn, expect, open, pilesOf } from "./support.js";

/** Runs in the page. As a translator does, it swaps each text node for an element of its own. */
function translate() {
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE && node.data.trim()) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    } else if (node.translate !== false && !node.matches?.("font, svg, script, textarea")) {
      for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])])
        visit(child);
    }
  };
  visit(document.body);
}

/** Runs in the page. */
function allText() {
  const textOf = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].map(textOf).join("") +
        (node.matches?.("p, li, div, button") ? "\n" : "");
  return textOf(document.body)
    .split("\n")
    .filter((line) => line.trim());
}

const keys = (...names) => names.map((name) => (page) => page.keyboard.press(name));
const press = (...names) => names.map((name) => (page) => button(page, name).first().click());
const write = (properties) => (page) =>
  page
    .locator("stone-game")
    .first()
    .evaluate((it, properties) => void Object.assign(it, properties), properties);
const STEPS = keys("ArrowRight", "h", "ArrowRight", "ArrowDown", "End", "ArrowLeft");
const CHANGES = [
  write({ piles: pilesOf(9) }),
  write({ algorithm: "brute-force" }),
  write({ language: "java" }),
];

const WALKS = {
  "": [...STEPS, ...keys("Enter", "Shift+ArrowDown", "Shift+ArrowRight"), ...CHANGES],
  [`piles=${pilesOf(100)}`]: [
    ...STEPS,
    ...press("Fit"),
    ...keys("Home"),
    write({ view: "graph" }),
    ...STEPS,
  ],
  "solution=table": [
    ...STEPS,
    ...keys("Enter", "Shift+ArrowDown"),
    write({ solution: "suffix" }),
    ...STEPS,
  ],
  "mistake=bob-maximizes": [
    ...press("First difference"),
    write({ mistake: "m-equals-x" }),
    ...STEPS,
  ],
  "quiz=1": keys("ArrowRight", "a", "b", "ArrowRight", "ArrowRight", "b", "a", "ArrowRight"),
  "mode=play&side=both": [
    ...keys("ArrowRight", "h", "Enter", "Enter", "u", "Enter", "Enter", "Enter"),
    ...press("New game"),
  ],
  "mode=play": [
    ...keys("ArrowRight", "Enter"),
    ...press("Tree of move 1", "Close the tree of move 1", "Bob", "Greedy"),
    ...keys("Enter", "Enter"),
  ],
  "piles=1,x": [
    write({ piles: "2,y" }),
    write({ piles: "3" }),
    write({ step: "hit:7" }),
    write({ step: "hit:8" }),
  ],
  "step=9": [
    ...press("Share and embed"),
    ...["12", "hit:9", "hit:8", "end"].map(
      (step) => (page) => page.getByRole("dialog").locator(".steps input").first().fill(step),
    ),
    ...press("Dark", "Picture", "Light"),
  ],
  "mode=compare": [...STEPS, ...press("Table"), ...CHANGES],
  "mode=lesson": ["greedy", "tree", "minimax", "code", "bug", "cache", "cost", "suffix"].flatMap(
    (chapter, k) => [
      write({ chapter }),
      (page) => page.locator(".task button").first().click({ delay: 10 }),
      write({ piles: pilesOf(5 + k) }),
    ],
  ),
};

for (const [width, height] of [
  [1440, 860],
  [360, 640],
]) {
  for (const [fragment, actions] of Object.entries(WALKS)) {
    test(`translated, #${fragment.slice(0, 24)} at ${width} px says what it says untranslated`, async ({
      page,
      browser,
    }) => {
      const plain = await browser.newPage();
      const pages = [page, plain];
      for (const each of pages) {
        await each.emulateMedia({ reducedMotion: "reduce" });
        await each.setViewportSize({ width, height });
        await open(each, fragment);
      }
      for (const [place, act] of actions.entries()) {
        await page.evaluate(translate);
        await Promise.all(pages.map((each) => act(each).then(() => drawn(each))));
        expect
          .soft(await page.evaluate(allText), `action ${place}`)
          .toEqual(await plain.evaluate(allText));
      }
      await plain.close();
    });
  }
}

test("under Dark Reader, a hit's text stands out from its amber", async ({ page, site }) => {
  await page.goto(
    await site({ files: { "index.html": `${HEAD}${SCRIPT}<stone-game step="36"></stone-game>` } }),
  );
  await page.addScriptTag({ path: fileURLToPath(import.meta.resolve("darkreader/darkreader.js")) });
  await page.evaluate(() => DarkReader.enable({}));
  await expect(page.locator("html")).toHaveAttribute("data-darkreader-mode");
  await drawn(page);
  const luminance = (part) =>
    activeCard(page)
      .locator(part)
      .evaluate((element) => {
        const channels = getComputedStyle(element).fill.match(/[\d.]+/g);
        const [red, green, blue] = channels.map((channel) => (channel / 255) ** 2.2);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      });
  const [face, text] = [await luminance(".face"), await luminance(".value")];
  expect(Math.max(face / text, text / face)).toBeGreaterThan(4.5);
});
