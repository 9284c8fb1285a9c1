// The main paths, in the engines that the Playwright tests do not reach.

import { readFileSync } from "node:fs";
import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { click, driver, eventually, open, press, retype, shown, site, withAll } from "./page.js";

const hash = () => driver.executeScript("return location.hash");

test("typed piles are stepped by keyboard, from a file", async () => {
  await open("piles=1");
  await click("textarea");
  await retype(`[2,7,9,4,4]${Key.RETURN}`);
  await press(Key.ARROW_RIGHT.repeat(49));
  await shown(".counters dd").toEqual(["17", "9", "2", "4"]);
  await shown('[data-source="cache"] .value').toEqual(["↺ 0", "↺ 8"]);
  await click('[data-path="2"]');
  await shown(".detail .best td").toEqual(["3", "9", "17", "best"]);
});

test("a far step opens from a link, and the address follows", async () => {
  await open(`piles=${Array(100).fill(3)}&algorithm=brute-force&step=${10n ** 29n}`);
  await click("button", "Next▶");
  await eventually(hash).toContain(`step=${10n ** 29n + 1n}`);
  await shown('[aria-current="step"]').toHaveLength(1);
});

test("the menu turns the quiz on over the graph", async () => {
  await open("view=graph&step=1");
  await click("button", "More");
  await click("label", "Quiz me");
  await press(Key.ESCAPE);
  await click("button", "Next▶");
  await shown(".question fieldset").toEqual([expect.stringContaining("What is M next?")]);
});

test("the lesson, a game and the race work", async () => {
  await open("mode=lesson");
  await click("button", "Next: Greedy");
  await shown(".lesson h2").toEqual([expect.stringContaining("Greedy")]);
  await click("nav button", "Play");
  await click("#pile-0");
  await shown(".scores b").toEqual(["2", "2", "16"]);
  await click("nav button", "Compare");
  await click("button", "Run the race");
  await shown(".race tbody td:first-of-type").toEqual([
    "9✗ should be 10",
    ...Array(3).fill("10✓ right"),
  ]);
});

test("a menu is as high as its contents, and a heap leaves its number clear", async () => {
  await open("step=36");
  await click("button", "More");
  const heights = await withAll(".menu:popover-open", (all) => all.map((it) => it.offsetHeight));
  expect(heights).toEqual([expect.toSatisfy((height) => height < 250)]);
  await driver.get("about:blank");
  await open("mode=play");
  await shown("#pile-0 b").toEqual(["2"]);
  const [heap, number] = await withAll("#pile-0 :is(.heap, b)", (parts) =>
    parts.map((part) => part.getBoundingClientRect().toJSON()),
  );
  expect(heap.bottom).toBeLessThanOrEqual(number.top + 1);
  expect(heap.height).toBeGreaterThan(number.height);
});

test("fast stepping and switching outlast the limit on history writes", async () => {
  await open(`piles=${Array(12).fill(3)}`, site.url);
  await shown('[aria-current="step"]').toHaveLength(1);
  // WebKit throws at the 101st write in 10 seconds.
  await withAll("stone-game", async ([figure]) => {
    for (let step = 0; step < 300; step++) {
      figure.next();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await eventually(hash).toMatch(/step=300$/);
  // Each set of piles is an entry of its own, as when a key is held down in Examples.
  await withAll("stone-game", async ([figure]) => {
    for (let stones = 1; stones <= 120; stones++) {
      figure.piles = [stones];
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await eventually(hash).toMatch(/^#piles=120\b/);
});

test("Share previews a live figure, and draws a PNG and a GIF", async () => {
  await open("step=36&from=35&to=36", site.url);
  await click("button", "Share");
  await shown('[aria-current="step"][data-path="2.1"]').toHaveLength(2);
  const offers = await withAll("dialog textarea", (fields) => fields.map(({ value }) => value));
  expect(offers.join()).toContain(`${site.url}embed.html#`);

  // A real download would open a dialog of the system.
  await driver.executeScript(() => {
    window.saved = [];
    HTMLAnchorElement.prototype.click = async function () {
      const start = (await (await fetch(this.href)).text()).slice(0, 4);
      window.saved.push(`${this.download} ${/PNG|GIF/.exec(start)}`);
    };
  });
  const saved = () => driver.executeScript("return saved");
  await click("dialog button", "Picture");
  await click("dialog button", "Download PNG");
  await eventually(saved).toEqual(["stone-game-36.png PNG"]);
  await click("dialog button", "Download GIF");
  await eventually(saved).toContain("stone-game-35-36.gif GIF");
});

/** Checks the code, and gives the result's verdict and mistake. */
async function check(code) {
  const results = () =>
    withAll("[data-verdict]", (all) => all.map((each) => ({ ...each.dataset })));
  const [before] = await results();
  await click(".cm-content");
  await retype(Key.BACK_SPACE);
  // Pasted, because typing would indent and close brackets.
  await withAll(
    ".cm-content",
    ([editor], code) => {
      const paste = new Event("paste", { bubbles: true, cancelable: true });
      editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => code } }));
    },
    code,
  );
  await click("main button", "Check");
  await eventually(results, 120_000).toSatisfy(([now]) => now && now.verdict !== before?.verdict);
  return (await results())[0];
}

test.each([
  ["javascript", "js"],
  ["python", "py"],
])("Check my code draws a slip in %s, and passes a solution", async (language, type) => {
  await open(`mode=check&language=${language}`, site.url);
  const path = new URL(`../../listings/suffix/solution.${type}`, import.meta.url);
  const right = readFileSync(path, "utf8");
  const wrong = right.replace("max(M, X)", "min(M, X)");
  expect(await check(wrong)).toMatchObject({ verdict: "wrong", cause: "wrong-move" });
  await shown("[data-first-wrong]").toHaveLength(1);
  expect(await check(right)).toMatchObject({ verdict: "passed" });
});

test("an off-screen figure holds its height, and is drawn when scrolled to", async () => {
  await driver.get(new URL("embed.html", site.url).href);
  const heights = await driver.executeScript(async () => {
    const figure = '<stone-game style="height: auto"></stone-game>';
    document.body.innerHTML = `${figure}<div style="height: 3000px"></div>${figure}`;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("stone-game")].map((each) => each.offsetHeight);
  });
  expect(heights[0]).toBeGreaterThan(600);
  expect(heights[1]).toBe(heights[0]);
  // Past the element's own getter, which would draw it.
  const cards = () =>
    driver.executeScript(() => {
      const root = Reflect.get(Element.prototype, "shadowRoot", document.body.lastChild);
      return root.querySelectorAll("[data-path]").length;
    });
  expect(await cards()).toBe(0);
  await driver.executeScript(() => document.body.lastChild.scrollIntoView());
  await eventually(cards).toBe(17);
});

test("an off-screen figure is drawn for a script that reads its shadow root", async () => {
  await driver.get(new URL("embed.html", site.url).href);
  const cards = await driver.executeScript(async () => {
    document.body.innerHTML = '<div style="height: 3000px"></div><stone-game></stone-game>';
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return document.body.lastChild.shadowRoot.querySelectorAll("[data-path]").length;
  });
  expect(cards).toBe(17);
});
