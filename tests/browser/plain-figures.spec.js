// Figures that show one idea, in whatever holds them.

import fc from "fast-check";
import {
  button,
  card,
  drawn,
  embed,
  expect,
  expectWhole,
  game,
  open,
  pilesOf,
  stepOf,
  test,
} from "./support.js";

const tag = (attributes) => `<stone-game ${attributes}></stone-game>`;
const fill = (page, innerHTML) =>
  page
    .locator("main")
    .evaluate((main, innerHTML) => void Object.assign(main, { innerHTML }), innerHTML);
const set = async (page, properties) => {
  await game(page).evaluate((it, properties) => void Object.assign(it, properties), properties);
  await drawn(page);
};

const HIDDEN = [
  ["minimax", 'values="none" panels="tree"', "text=/\\b(max|min|most|least)\\b/"],
  ["minimax", 'mode="compare" step="31" panels="tree narration"', "text=/\\b(max|min)\\b/"],
  ["minimax", 'solution="table" step="18" panels="tree narration"', "text=/\\bmax\\b/"],
  ["repeats", 'values="none" algorithm="brute-force"', ".repeat, :text('again')"],
  ["repeats", 'step="hit:2"', ".hit, .origin, .rail i, :text('↺')"],
  ["repeats", 'step="end" view="graph"', ".again, .note"],
  ["future", 'step="9"', '[data-state="future"], .ghost, .grid .future'],
  ["future", 'step="9" mode="compare"', ".dots.future, .edge.ghost, .future-dot"],
  ["mistake", 'mistake="forgot-total" step="7"', "text=/mistake|wrong code|right code/i"],
  ["mistake", 'mistake="forgot-total" mode="compare"', "text=/mistake/i"],
  ["chart", 'mode="compare"', ".growth"],
  ["race", 'mode="compare"', ".race"],
];

test("hide leaves out each idea, wherever it would show", async ({ page }) => {
  await embed(page, "");
  for (const [hide, attributes, selector] of HIDDEN) {
    await fill(page, tag(attributes));
    await expect(page.locator(selector).first(), attributes).toBeAttached();
    await set(page, { hide: [hide] });
    await expect(page.locator(selector), `${hide} in ${attributes}`).toHaveCount(0);
    await expect(page.locator("svg.drawing").first()).toBeVisible();
  }
});

test("a bare tree's leaves have the final scores", async ({ page }) => {
  await embed(page, tag('piles="2,7,9" values="none" panels="tree legend"'));
  await expect(page.locator(".leaf")).toHaveText(["▲11▼7", "▲2▼16", "▲9▼9"]);
  await expect(card(page, "1.2")).toHaveAccessibleName(/Alice ends with 2 and Bob with 16/);
  await expect(page.getByText("Each line ends in its final scores")).toBeVisible();
});

test("Play's piles alone are a strip, which can be played", async ({ page }) => {
  await embed(page, tag('mode="play" panels="piles"'));
  for (const width of [360, 700, 1440]) {
    await page.setViewportSize({ width, height: 640 });
    await button(page, "New game").click();
    await drawn(page);
    const box = await game(page).boundingBox();
    expect(box.height).toBeLessThan(230);
    await expectWhole(page.getByRole("option").last());
    await page.getByRole("option").nth(1).click();
    await expect(page.getByText("Bob wins, 17 to 9.")).toBeVisible();
    expect(await game(page).boundingBox()).toEqual(box);
  }
});

test("a strip on a phone shows the whole score, and every pile in reach", async ({ page }) => {
  await page.setViewportSize({ width: 336, height: 640 });
  await embed(page, tag('mode="play" panels="piles" piles="3,9,1,2,7,4,8,1,5,6,2,4" moves="2.2"'));
  const seat = page.locator(".seat.alice");
  expect(await seat.evaluate((seat) => seat.scrollWidth - seat.clientWidth)).toBe(0);
  const inReach = page.getByRole("option", { disabled: false });
  await expect(inReach).toHaveCount(4);
  for (const pile of await inReach.all()) await expectWhole(pile);
  await inReach.first().click();
  await drawn(page);
  await expectWhole(inReach.first());
  await expectWhole(inReach.last());
});

test("without controls, the way to a hit's origin leads back too", async ({ page }) => {
  await embed(page, tag(`piles="${pilesOf(30)}" step="hit:600" panels="tree narration"`));
  const hit = await stepOf(game(page));
  const [there, back] = ["Go there", "Back to the hit"].map((name) =>
    page.getByRole("button", { name }),
  );
  await there.dblclick();
  await expect(back).toBeVisible();
  expect(Number(await stepOf(game(page)))).toBeLessThan(Number(hit));
  await back.click();
  await expect(there).toBeVisible();
  expect(await stepOf(game(page))).toBe(hit);
});

test("a hint far along a strip shows the piles that it takes", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 240 });
  const piles = Array(44).fill(5);
  await embed(page, tag(`mode="play" panels="piles" side="bob" moves="2.4.8" piles="${piles}"`));
  await button(page, "Hint").click();
  const taken = page.locator(".pile.aimed");
  await expect(taken).toHaveCount(16);
  for (const place of [8, 15]) await expectWhole(taken.nth(place));
});

test("a strip shows the last pile that was taken, even if the reach is too long for it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 336, height: 640 });
  await embed(page, tag(`mode="play" panels="piles" moves="2.4" piles="${pilesOf(20)}"`));
  await expectWhole(page.locator(".pile.taken").last());
});

test("no button offers a step that the figure leaves out", async ({ page }) => {
  const piles = 'piles="4,2,9,7,5,3,1,8,6,4,2,9"';
  const cases = [
    [`${piles} step="hit:40" from="hit:39"`, "Computed at step"],
    ['step="36" root="2"', "Computed at step"],
    ['root="2" quiz to="5"', "has not come to this call"],
    ['mistake="min-starts-at-zero" from="20"', "Wrong code"],
  ];
  await embed(page, "");
  for (const [attributes, words] of cases) {
    await fill(page, tag(`${attributes} panels="tree controls"`));
    await expect(page.getByText(words)).toBeVisible();
    await expect(page.getByRole("button", { name: /Go there|First difference/ })).toHaveCount(0);
  }
});

test("without controls, First difference leads back to the author's step", async ({ page }) => {
  await embed(page, tag('panels="tree" mistake="total-for-bob" step="30"'));
  await button(page, "First difference").click();
  expect(await stepOf(game(page))).not.toBe("30");
  await button(page, "Back to figure").click();
  expect(await stepOf(game(page))).toBe("30");
  await expect(button(page, "First difference")).toBeVisible();
});

/** Its first false hit, at step 42, gets the right value, and the one at step 73 does not. */
const LUCKY = 'piles="3,9,1,2,7,4,8,1" mistake="key-without-m"';

test("without controls, the way back outlasts other detours, and nothing moves", async ({
  page,
}) => {
  await page.setViewportSize({ width: 430, height: 800 });
  await embed(page, tag(`${LUCKY} panels="tree narration" step="5"`));
  const box = await button(page, "First difference").boundingBox();
  for (const name of [/First diff/, /Go there/, /First diff/, /First bad value/])
    await button(page, name).click();
  expect(await stepOf(game(page))).toBe("73");
  expect(await button(page, "Back to figure").boundingBox()).toEqual(box);
  await button(page, "Back to figure").click();
  expect(await stepOf(game(page))).toBe("5");
});

test("a figure that opens at the bad value goes round between the two hits", async ({ page }) => {
  await embed(page, tag(`${LUCKY} panels="tree" step="73"`));
  for (const name of [/First diff/, /First bad value/, /First diff/])
    await button(page, name).click();
  expect(await stepOf(game(page))).toBe("42");
});

test("a range that starts after a lucky hit still leads to the bad value", async ({ page }) => {
  await embed(page, tag(`${LUCKY} from="50"`));
  await button(page, "First bad value").click();
  expect(await stepOf(game(page))).toBe("73");
  await expect(button(page, "First bad value")).toBeDisabled();
});

test("with stops, Return is the only way back from a difference", async ({ page }) => {
  const stops = '<stone-step step="0">Start</stone-step><stone-step step="73">Harm</stone-step>';
  await embed(page, `<stone-game ${LUCKY}>${stops}</stone-game>`);
  for (const name of [/First diff/, /First bad value/, /^Return/, /^Next/])
    await button(page, name).click();
  await expect(page.getByText("Harm")).toBeVisible();
  await expect(button(page, "Back to figure")).toHaveCount(0);
});

test("a quiz on a subtree says that the search is not there yet, and leads there", async ({
  page,
}) => {
  await embed(page, tag('root="2" quiz'));
  await expect(card(page, "2")).toBeVisible();
  await button(page, "Go there").click();
  await expect(card(page, "2")).toHaveAttribute("aria-current", "step");
  await expect(button(page, "Go there")).toHaveCount(0);
});

test("the explanation of a subtree says when the step is outside it", async ({ page }) => {
  await embed(page, tag('root="2" step="return:2"'));
  await expect(page.locator(".narration p")).toHaveText(/^Return:/);
  await button(page, "Next").click();
  await expect(page.locator(".narration p")).toHaveText(/^Outside this subtree\. /);
});

test("any allowed attributes draw something, or say why not", async ({ page }) => {
  const any = fc.constantFrom;
  const some = (names) => fc.subarray(names.split(" "), { minLength: 1, maxLength: 3 }).map(String);
  const choice = fc.record(
    {
      piles: any("5", "2,7,9", "3,1,4,1,5,9,2,6,5,3,5,8"),
      mode: any("explore", "compare", "compare", "play", "lesson"),
      panels: some("input piles tree legend narration controls code stack cache counters"),
      hide: some("minimax repeats future mistake chart race"),
      solution: any("minimax", "suffix", "table"),
      algorithm: any("memo", "brute-force"),
      mistake: any("none", "forgot-total", "no-bounds-check"),
      step: any("0", "4", "end"),
      view: any("tree", "graph"),
      root: any("1", "2", "2.1"),
      depth: any("0", "1"),
      values: any("none", "all", "2"),
      quiz: any("1", "0"),
    },
    { requiredKeys: [] },
  );
  const known = [
    { mode: "compare", panels: "narration controls" },
    { mode: "compare", panels: "code" },
    { mode: "compare", panels: "counters", hide: "chart race" },
    { mode: "compare", panels: "counters", solution: "table" },
    { root: "2", quiz: "" },
    { root: "2", hide: "future", values: "all", panels: "tree" },
    { panels: "," },
  ];
  await embed(page, "");
  const faults = await page.evaluate(
    async (choices) => {
      const faults = [];
      for (const [k, attributes] of choices.entries()) {
        const figure = document.createElement("stone-game");
        for (const each of Object.entries(attributes)) figure.setAttribute(...each);
        figure.style.width = `${[360, 700, 1200][k % 3]}px`;
        document.querySelector("main").replaceChildren(figure);
        await new Promise((resolve) => figure.addEventListener("ready", resolve));
        const all = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
        // biome-ignore lint/performance/useDomNodeTextContent: only the text that is shown counts
        const isEmptyPanel = (panel) => !panel.innerText.trim();
        const isEmptyTree = (tree) => !tree.querySelector(".card, .dots, .entry, .map");
        if (all("[role=alert]").length > 0 && figure.offsetHeight > 30) continue;
        if (
          figure.offsetHeight < 20 ||
          all(".panel").some(isEmptyPanel) ||
          all(".tree").some(isEmptyTree)
        )
          faults.push(attributes);
      }
      return faults;
    },
    [...known, ...fc.sample(choice, { seed: 1140, numRuns: 150 })],
  );
  expect(faults).toEqual([]);
});

test("from 700 px the code is beside the tree, in a figure and on the page", async ({ page }) => {
  const expectBeside = async () => {
    const [tree, code] = [
      await page.getByRole("tree").boundingBox(),
      await page.getByLabel("Code", { exact: true }).boundingBox(),
    ];
    expect(code.x).toBeGreaterThanOrEqual(tree.x + tree.width - 1);
    expect(code.y).toBeLessThan(tree.y + tree.height / 2);
    await expect(page.locator("[data-path]")).toHaveCount(17);
  };
  await page.setViewportSize({ width: 700, height: 860 });
  await embed(page, tag('panels="tree code narration controls"'));
  await expectBeside();
  await open(page);
  await expectBeside();
});

const WRAPPERS = [
  "<table><tr><td>@</td></tr></table>",
  "<table><tr><td>Some words beside it</td><td>@</td></tr></table>",
  '<div style="display: flex"><figure style="margin: 0">@</figure></div>',
  '<div style="display: inline-block">@</div>',
  '<div style="float: right">@</div>',
  '<div style="position: absolute">@</div>',
  '<div style="width: fit-content">@</div>',
];

test("where its container shrinks to fit, it has a width of its own, which still fits a phone", async ({
  page,
}) => {
  await embed(page, "");
  for (const wrapper of WRAPPERS) {
    await fill(page, wrapper.replace("@", tag('panels="tree"')));
    for (const [width, least, most] of [
      [1440, 700, 700],
      [360, 260, 352],
    ]) {
      await page.setViewportSize({ width, height: 860 });
      await expect(card(page, "")).toBeVisible();
      const box = await game(page).boundingBox();
      expect(box.width, wrapper).toBeGreaterThanOrEqual(least);
      expect(box.width, wrapper).toBeLessThanOrEqual(most);
      expect(box.x + box.width, wrapper).toBeLessThanOrEqual(width);
    }
  }
});

test("a page without a doctype gives it the same height", async ({ page }) => {
  await embed(page, tag(""));
  const { height } = await game(page).boundingBox();
  await page.setViewportSize({ ...page.viewportSize(), height: 2000 });
  await page.setContent(tag(""));
  expect(await page.evaluate(() => document.compatMode)).toBe("BackCompat");
  await expect(card(page, "")).toBeVisible();
  expect((await game(page).boundingBox()).height).toBe(height);
});

test("paper gets no instructions, and a race only once it is run", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 3000 });
  await embed(page, ['mode="play"', 'mode="compare"', ""].map(tag).join(""));
  const idle = page
    .getByText(/Click the last pile|Press Next|Select a card|Race on your piles|Step by|Play as/)
    .filter({ visible: true });
  await expect(idle).toHaveCount(7);
  await page.emulateMedia({ media: "print" });
  await expect(idle).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await button(page, "Run the race").click();
  await page.emulateMedia({ media: "print" });
  await expect(idle).toHaveText(["Race on your piles"]);
});

test("the page shows the step's name, and copies it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "step=31");
  await button(page, "update:1.2").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("update:1.2");
  await page.setViewportSize({ width: 360, height: 640 });
  await drawn(page);
  await button(page, "More").click();
  await expect(button(page, "update:1.2")).toBeVisible();
});

test("a long name shows its last moves, and is copied whole", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const name = "call:1.1.1.1.2.4.8.16.3";
  await open(page, `piles=${Array(50).fill(1)}&algorithm=brute-force&step=${name}`);
  await button(page, "call:…4.8.16.3").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(name);
});

test("with no values, a hit has its sign as well as its colour", async ({ page }) => {
  await embed(page, tag('values="none" panels="tree"'));
  await expect(page.locator(".card.hit .value")).toHaveText(["↺", "↺"]);
  await expect(page.locator(".card:not(.hit) .value")).toHaveCount(0);
});
