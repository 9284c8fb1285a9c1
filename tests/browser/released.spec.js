// Figures as their authors wrote them for the first release still show what they asked for.

import { stoneGame } from "../node/command.js";
import { statesOf } from "./states.js";
import {
  activeCard,
  button,
  card,
  drawn,
  embed,
  expect,
  expectWhole,
  game,
  open,
  pilesOf,
  test,
} from "./support.js";

// A frame's snippet has the height that its figure had then.
for (const [panels, width, height] of [
  ["cache", 700, 189],
  ["stack,cache", 700, 189],
  ["stack,cache", 360, 388],
  ["code,stack,cache", 360, 714],
]) {
  test(`a frame of ${panels} at ${width} × ${height} has the whole cache`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, `panels=${panels}&step=end`, "embed.html");
    const cells = page.locator(".cache .grid button");
    await expect(cells).toHaveCount(statesOf([2, 7, 9, 4, 4]).length);
    for (const cell of await cells.all()) await expectWhole(cell);
    for (const panel of await page.locator(".aside > *").all()) await expectWhole(panel);
  });
}

for (const height of [400, 500, 700]) {
  test(`at ${height} px, side panels leave the tree and Next, and can be reached`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height });
    const panels = "piles,tree,narration,controls,code,stack,cache,counters";
    await open(page, `piles=${pilesOf(8)}&step=40&panels=${panels}`, "embed.html");
    await expectWhole(activeCard(page));
    await expectWhole(button(page, "Next"));
    for (const part of [".cache .lit", ".counters dd"]) {
      await page.locator(part).first().scrollIntoViewIfNeeded();
      await expectWhole(page.locator(part).first());
    }
  });
}

test("where a low figure has no room for a side panel, its heading shows", async ({ page }) => {
  await page.setViewportSize({ width: 660, height: 460 });
  await open(page, "step=20&panels=piles,tree,narration,cache", "embed.html");
  await expectWhole(activeCard(page));
  await expectWhole(page.locator(".cache header b"));
});

test("the lowest cache has both players' rows, and its heading fits", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 500 });
  const panels = "tree,narration,controls,stack,cache,counters";
  await open(page, `piles=${pilesOf(12)}&step=return:1&panels=${panels}`, "embed.html");
  await expectWhole(page.locator(".cache .lit"));
  for (const width of [625, 640, 660, 700]) {
    await page.setViewportSize({ width, height: 500 });
    await drawn(page);
    const spill = (header) => header.scrollWidth - header.clientWidth;
    expect(await page.locator(".cache header").evaluate(spill), `at ${width} px`).toBe(0);
  }
});

test("side panels leave a scrolling tour its tree", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const stops = '<stone-step at="call:1.1">Some words.</stone-step>';
  await embed(page, `<stone-game tour="scroll" panels="piles tree code stack cache">${stops}`);
  await expect(activeCard(page)).toHaveAttribute("data-path", "1.1");
  await expectWhole(card(page, "1.1"));
  await expectWhole(card(page, "1.1.1"));
});

test("paper has the cache's values and the rounded counts", async ({ page }) => {
  await embed(
    page,
    `<stone-game piles="${pilesOf(100)}" step="end" panels="cache counters"></stone-game>`,
  );
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".cache .lit")).toHaveText(`${statesOf(pilesOf(100)).at(-1).value}`);
  await expect(page.locator(".cache .lit")).toBeVisible();
  await expect(page.getByText("4.1 × 10²⁹")).toBeVisible();
});

test("Play keeps its choices and its review beside other panels", async ({ page }) => {
  await open(page, "mode=play&panels=piles,controls,narration&moves=2.1.2", "embed.html");
  await expect(button(page, "Greedy")).toBeVisible();
  await expect(button(page, "Tree of move 1")).toBeVisible();
});

test("a figure with a field and no controls has Answer", async ({ page }) => {
  await open(page, "panels=input,piles,counters", "embed.html");
  await button(page, "Answer").click();
  await expect(page.locator(".position")).toContainText("Alice 10, Bob 16");
});

test("a script finds the cards of a figure that is off screen", async ({ page }) => {
  const figures = '<stone-game step="36"></stone-game>'.repeat(2);
  await embed(page, `<div style="height: 5000px"></div>${figures}`);
  const read = (element) => {
    const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
    return [all("[data-path]").length, all("[aria-current=step]")[0]?.dataset.path];
  };
  expect(await game(page).evaluate(read)).toEqual([17, "2.1"]);
  await game(page).evaluate((element) => element.seek("call:1.1"));
  await expect.poll(() => game(page).evaluate(read)).toEqual([17, "1.1"]);
  await expect(page.locator("stone-game").last().locator("[data-path]")).toHaveCount(0);
});

test("so does one that took the shadow root before the figure was added", async ({ page }) => {
  await embed(page, '<div style="height: 5000px"></div>');
  const cards = await page.evaluate(async () => {
    const element = document.createElement("stone-game");
    const root = element.shadowRoot;
    document.body.append(element);
    await new Promise((resolve) => element.addEventListener("ready", resolve));
    return root.querySelectorAll("[data-path]").length;
  });
  expect(cards).toBe(17);
});

test.describe("a graph that has become the map", () => {
  const PILES = pilesOf(14);
  const byPlace = (a, b) => a.m - b.m || a.player.localeCompare(b.player) || a.i - b.i;
  const valuesFrom = (level) =>
    statesOf(PILES)
      .filter(({ path }) => path.length >= level)
      .sort(byPlace)
      .map(({ value }) => String(value));
  const figure = (page, piles, more) =>
    open(page, `piles=${piles}&view=graph&panels=tree,legend&${more}`, "embed.html");

  test("writes the values that are asked for", async ({ page }) => {
    for (const [values, level] of [
      ["all", 0],
      ["3", 3],
      ["none", Infinity],
    ]) {
      await figure(page, PILES, `values=${values}&step=100`);
      await expect(page.locator(".map .result")).toHaveText(valuesFrom(level));
      await expect(page.getByText("Every value is Alice's")).toHaveCount(level < Infinity ? 1 : 0);
    }
  });

  test("has the stack, and says whose each row is under a key with no M", async ({ page }) => {
    await figure(page, PILES, "values=all&mistake=key-without-m&step=call:1.1");
    await expect(page.locator(".map .side")).toHaveText(["▲ any M", "▼ any M"]);
    expect((await page.locator(".map .call-stack").getAttribute("d")).split("L")).toHaveLength(3);
  });

  test("writes them in a picture", () => {
    const { stdout } = stoneGame(["figure", `${PILES}`, "--view=graph", "--values=all"]);
    const written = [...stdout.matchAll(/class="sg-result"[^>]*>(\d+)</g)].map((match) => match[1]);
    expect(written).toEqual(valuesFrom(0));
  });

  test("tells them to the pointer where they have no room, and no others", async ({ page }) => {
    const piles = pilesOf(100);
    const { value } = statesOf(piles).find(({ path }) => path.join() === "1");
    await figure(page, piles, "values=all&step=call:1");
    await expect(page.locator(".state-map p")).toHaveText(`Bob, i = 1, M = 1: Alice gets ${value}`);
    for (const [more, said] of [
      ["values=all", `: Alice gets ${value}`],
      ["values=none&step=end", ""],
    ]) {
      await figure(page, piles, more);
      await expect(page.locator(".map .result")).toHaveCount(0);
      await page.locator(".state-map").press("Shift+ArrowDown");
      await expect(page.locator(".state-map p")).toHaveText(`Bob, i = 1, M = 1${said}`);
    }
  });
});
