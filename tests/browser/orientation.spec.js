// In a folded tree, the reader can still find the call that matters.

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
  ones,
  open,
  pilesOf,
  stepOf,
  test,
} from "./support.js";

test.use({ reducedMotion: "reduce" });

for (const [width, height] of [
  [1366, 650],
  [360, 640],
]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height } });

    test("a folded origin is named, and Go there goes to it", async ({ page }) => {
      await open(page, `piles=${pilesOf(30)}&step=hit:600`);
      const hit = await game(page).evaluate((element) => element.current);
      const origin = statesOf(pilesOf(30)).find(
        ({ player, i, m }) => player.toLowerCase() === hit.player && i === hit.i && m === hit.m,
      );
      await expect(card(page, origin.path.join("."))).toHaveCount(0);
      await expect(page.locator(".origin:not(.faint)")).toHaveCount(0);
      const offer = page.getByRole("button", { name: "Go there" });
      await expect(offer).toContainText(`step ${origin.step.toLocaleString("en")}.`);
      await expectWhole(offer);
      await offer.click();
      expect(await stepOf(game(page))).toBe(String(origin.step));
      await expect(activeCard(page)).toHaveAttribute("data-path", origin.path.join("."));
      await expectWhole(activeCard(page));
      await expect(page.getByRole("tree")).toBeFocused();
    });

    test("after a small drag, End or a jump brings the active call back", async ({ page }) => {
      await open(page, `piles=${pilesOf(100)}&step=5000`);
      const { x, y } = await page.getByRole("tree").boundingBox();
      for (const jump of [
        () => page.keyboard.press("End"),
        // There is nothing left to skip.
        () => page.keyboard.press("ArrowDown"),
        () => page.getByRole("slider").fill("4000"),
        () => page.keyboard.press("Home"),
      ]) {
        await page.mouse.move(x + 150, y + 100);
        await page.mouse.down();
        await page.mouse.move(x + 130, y + 110, { steps: 2 });
        await page.mouse.up();
        await expect(button(page, "Follow")).toBeVisible();
        await jump();
        await expect(button(page, "Follow")).toHaveCount(0);
        await expectWhole(activeCard(page));
      }
    });

    test("Play's review shows the move played beside the best one", async ({ page }) => {
      await open(page, "mode=play&opponent=greedy");
      await page.getByLabel("Examples").selectOption("30 piles");
      await drawn(page);
      const piles = await game(page).evaluate((element) => element.piles);
      const moves = () =>
        game(page).evaluate(({ moves }) => (moves ? moves.split(".").map(Number) : []));
      await page.getByRole("listbox").focus();
      const taken = (path) => path.reduce((sum, x) => sum + x, 0);
      // After 2, 1, 1 the game is played out one pile at a time, to reach the review.
      for (let turn = 0; taken(await moves()) < piles.length; turn++) {
        await page.keyboard.press("Home");
        if (turn === 0) await page.keyboard.press("ArrowRight");
        await page.keyboard.press("Enter");
      }
      const line = await moves();
      expect([line[0], line[2], line[4]]).toEqual([2, 1, 1]);

      const states = statesOf(piles);
      const valueAfter = (path) =>
        states.find(
          ({ player, i, m }) => player === "Bob" && i === taken(path) && m === Math.max(...path),
        )?.value ?? 0;
      const whose = page.viewportSize().width > 360 ? "Alice " : "";
      for (const move of [3, 5]) {
        const before = line.slice(0, move - 1);
        const left = piles.slice(taken(before), taken(before) + 2 * Math.max(...before));
        const worths = left.map(
          (_, last) => taken(left.slice(0, last + 1)) + valueAfter([...before, last + 1]),
        );
        const best = worths.indexOf(Math.max(...worths)) + 1;
        await button(page, `Tree of move ${move}`).click();
        for (const [x, tag] of [
          [1, "played"],
          [best, "best"],
        ]) {
          const shown = card(page, [...before, x].join("."));
          const value = valueAfter([...before, x]);
          await expect(shown.locator(".note")).toHaveText(`${tag}: ${whose}${worths[x - 1]}`);
          await expect(shown.locator(".value")).toHaveText(`${value}`);
          await expect(page.getByRole("status")).toContainText(
            `${taken(left.slice(0, x))} + ${value} = ${worths[x - 1]}`,
          );
          await expect(shown.locator(".marked")).toHaveCount(1);
          await expectWhole(shown);
        }
        await expect(button(page, `Close the tree of move ${move}`)).toBeInViewport({
          ratio: 0.95,
        });
        await button(page, `Close the tree of move ${move}`).click();
      }
    });
  });
}

test("on a phone, an opened fold shows a call that it held", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const paths = () =>
    page.locator("[data-path]").evaluateAll((all) => all.map((it) => it.dataset.path));
  for (const fold of [/calls above/, /hits/]) {
    await open(page, `piles=${pilesOf(100)}&step=100000`);
    const before = await paths();
    await page.getByRole("treeitem", { name: fold }).last().click();
    await drawn(page);
    // Folds hold earlier calls, so the last new card is the nearest.
    const revealed = (await paths()).filter((path) => !before.includes(path));
    const nearest = fold.test("hits") ? revealed.at(-1) : before[0].replace(/\.\d+$/, "");
    await expectWhole(card(page, nearest));
  }
});

test("on a phone, a card that is opened stays in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const folded = page.locator('[data-path][aria-expanded="false"]');
  const piles = Array.from({ length: 30 }, (_, i) => ((7 * i * i + 3 * i) % 23) + 1);
  await open(page, `piles=${piles}&step=900`);
  const paths = await folded.evaluateAll((all) => all.map(({ dataset }) => dataset.path));
  expect(paths.length).toBeGreaterThan(1);
  for (const path of paths) {
    await open(page, `piles=${piles}&step=900`);
    await card(page, path).click();
    await expect(page.locator(`[data-path^="${path}."]`).first()).toBeAttached();
    await expectWhole(card(page, path));
  }
});

test("a card that widens the tree as it opens does not jump and slide back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, "piles=3,1,4,1,5,9,2,6,5,3,5,8&step=300");
  const places = await card(page, "1.1").evaluate(async (card) => {
    card.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const places = new Set();
    for (let frame = 0; frame < 12; frame++) {
      await new Promise(requestAnimationFrame);
      places.add(card.querySelector(".face").getBoundingClientRect().x);
    }
    return [...places];
  });
  await expect(button(page, "Zoom in")).toBeVisible();
  expect(places).toHaveLength(1);
});

test("Enter in the step's field brings a dragged view back, with no new number", async ({
  page,
}) => {
  await open(page, `piles=${pilesOf(100)}&step=5000`);
  await activeCard(page).dragTo(page.getByRole("tree"), { targetPosition: { x: 150, y: 20 } });
  await expect(button(page, "Follow")).toBeVisible();
  await page.getByLabel("Step number").press("Enter");
  await expect(button(page, "Follow")).toHaveCount(0);
  expect(await stepOf(game(page))).toBe("5000");
  await page.getByLabel("Step number").clear();
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Step number")).toHaveValue("5000");
});

test("a player's aim is said once, even with two of their bands around a gap", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, `piles=${pilesOf(100)}&step=call:${ones(60)}&highlight=1.2`);
  await expectWhole(card(page, "1.2"));
  await expect(page.locator(".band .aim")).toHaveText([
    "gets Alice",
    "the most",
    "leaves Alice",
    "the least",
  ]);
});

test("the next stop closes the folds that the reader opened", async ({ page }) => {
  const deep = ones(20);
  await embed(
    page,
    `<stone-game piles="${pilesOf(30)}">
      <stone-step at="call:${deep}" highlight="1.2">Deep.</stone-step>
      <stone-step at="end" highlight="${deep}">Done.</stone-step>
    </stone-game>`,
  );
  await page.getByRole("treeitem", { name: /more levels/ }).click();
  await game(page).evaluate((game) => (game.stop = 1));
  await expect(button(page, "Fold")).toHaveCount(0);
  await expectWhole(card(page, deep));
});

test("in a low window, the calls above come into view once they are opened", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, `piles=${pilesOf(100)}&step=100000`);
  const top = (await page.locator("[data-path]").first().getAttribute("data-path")).split(".");
  await page.getByRole("treeitem", { name: /calls above/ }).click();
  for (const levels of [1, 2, 3]) await expectWhole(card(page, top.slice(0, -levels).join(".")));
});

test("Follow leaves an opened fold for the active call", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, `piles=${pilesOf(100)}&step=100000`);
  await page.getByRole("treeitem", { name: /calls above/ }).click();
  await button(page, "Zoom in").click();
  await button(page, "Follow").click();
  await drawn(page);
  await expectWhole(activeCard(page));
});

test("Follow is offered when an opened fold pushes the active call out", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "piles=3,9,1,2,7,4,8,1,5,6,2,4&algorithm=brute-force&step=2350");
  await page
    .getByRole("treeitem", { name: /i = 6\b.*M = 2\b/ })
    .first()
    .click();
  await button(page, "Follow").click();
  await drawn(page);
  await expectWhole(activeCard(page));
  await expect(button(page, "Follow")).toHaveCount(0);
});

test("End brings the active call back from an opened fold, also at the last step", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await open(page, `piles=${pilesOf(100)}&step=end`);
  for (let level = 0; level < 4; level++) {
    await page.locator("[data-path][aria-expanded=false] .note").last().click();
    await drawn(page);
  }
  await expect(button(page, "Follow")).toBeVisible();
  await page.keyboard.press("End");
  await expect(button(page, "Follow")).toHaveCount(0);
  await expectWhole(activeCard(page));
});

test("on a phone, a card with no fold mark shows its detail at the first tap", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "piles=3,9,1,2,7,4,8,1,5,6,2,4&algorithm=brute-force&step=604");
  await page.getByRole("treeitem", { name: /i = 9\b.*M = 4\b/ }).click();
  await expect(page.locator(".detail header")).toContainText("dfs(Bob, 9, 4)");
});

test("the count of states makes way for an opened fold, until Fold or Next", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `piles=${pilesOf(100)}&solution=suffix&step=34459`);
  const count = page.locator(".solved-share");
  await expect(count).toBeVisible();
  for (const name of ["Fold", "Next"]) {
    await page.getByRole("treeitem", { name: /calls above/ }).click();
    await expect(count).toBeHidden();
    await button(page, name).click();
    await expect(count).toBeVisible();
  }
});

test("a card that slides under a resting mouse is not pointed at", async ({ page }) => {
  await open(page, `piles=${pilesOf(100)}&step=100000`);
  const { x, y, width, height } = await activeCard(page).locator(".face").boundingBox();
  const centre = [x + width / 2, y + height / 2];
  await page.keyboard.press("Home");
  await drawn(page);
  await page.mouse.move(...centre);
  await game(page).evaluate((element) => element.seek(100000));
  await expect(activeCard(page).and(page.locator(":hover"))).toHaveCount(1);
  await drawn(page);
  await expect(page.locator(".halo")).toHaveCount(0);
  await page.mouse.move(centre[0] + 1, centre[1]);
  await expect(activeCard(page).locator(".halo")).toHaveCount(1);
});

test("a search that stores nothing has no solved share", async ({ page }) => {
  await open(page, "piles=5&solution=suffix&step=end");
  await expect(activeCard(page)).toBeVisible();
  await expect(page.locator(".solved-share")).toHaveCount(0);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference", viewport: { width: 1440, height: 860 } });

  /** How many times the tree slides because of `change`. */
  async function slides(page, change) {
    await drawn(page);
    await page.evaluate(() => {
      window.slides = 0;
      SVGGElement.prototype.animate = function (frames, timing) {
        if (frames.translate) window.slides++;
        return Element.prototype.animate.call(this, frames, timing);
      };
    });
    await change();
    await drawn(page);
    await drawn(page);
    return page.evaluate(() => window.slides);
  }

  test("another tree appears in its place, and does not slide there", async ({ page }) => {
    await open(page, "piles=1");
    const set = (settings) => () =>
      game(page).evaluate((element, settings) => Object.assign(element, settings), settings);
    expect(await slides(page, set({ piles: [2, 7, 9, 4, 4] }))).toBe(0);
    expect(await slides(page, set({ piles: [2, 7, 9] }))).toBe(0);
    expect(await slides(page, () => page.setViewportSize({ width: 1300, height: 860 }))).toBe(0);
  });

  test("a camera that follows the steps does slide", async ({ page }) => {
    await open(page, `piles=${pilesOf(8)}&step=1`);
    await button(page, "Fit").click();
    for (let count = 0; count < 3; count++) await button(page, "Zoom in").click();
    const step = async () => {
      for (let count = 0; count < 8; count++) {
        await game(page).evaluate((element) => element.next());
        await drawn(page);
      }
    };
    expect(await slides(page, step)).toBeGreaterThan(0);
  });
});

test("a shade marks the edge that cuts a card, and only then", async ({ page }) => {
  await open(page, "step=36");
  const shade = page.locator(".viewport .shade");
  await expect(card(page, "1.1")).toBeVisible();
  await expect(shade).toHaveCount(0);
  const { x, y } = await card(page, "1.1").locator(".face").boundingBox();
  const edge = await page.locator(".viewport svg svg").evaluate((svg) => svg.getScreenCTM().e);
  await page.mouse.move(x + 400, y - 60);
  await page.mouse.down();
  await page.mouse.move(edge + 380, y - 60, { steps: 4 });
  await page.mouse.up();
  await expect(shade).toBeVisible();
  expect((await shade.boundingBox()).x).toBeCloseTo(edge, 0);
  await page.emulateMedia({ forcedColors: "active" });
  await expect(shade).toHaveCSS("background-image", /gradient/);
  await button(page, "Follow").click();
  await expect(shade).toHaveCount(0);
});
