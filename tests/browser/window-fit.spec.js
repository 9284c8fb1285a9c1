// What a reader needs at a step shows together, in any window from a small phone up.

import {
  expectReadable,
  expectScoresReadable,
  hiddenText,
  PHONE,
  smallestText,
} from "./readable.js";
import { statesOf } from "./states.js";
import {
  activeCard,
  button,
  drawn,
  embed,
  expect,
  expectWhole,
  game,
  open,
  pilesOf,
  seek,
  test,
} from "./support.js";

for (const [width, height] of [
  [360, 640],
  [600, 900],
  [700, 640],
  [1024, 600],
  [1280, 600],
  [1366, 650],
  [1440, 860],
]) {
  for (const mode of ["explore", "compare"]) {
    test(`${width} × ${height} shows the tree, the explanation, Next and the place: ${mode}`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      for (const [piles, middle] of [
        [[2, 7, 9, 4, 4], 36],
        [pilesOf(100), 150_000],
      ]) {
        const last = statesOf(piles).at(-1).step.toLocaleString("en");
        await open(page, `mode=${mode}&piles=${piles}`);
        for (const step of [0, middle]) {
          await seek(page, step);
          const trees = await page.locator(".tree").all();
          expect(trees).toHaveLength(mode === "compare" ? 2 : 1);
          for (const tree of trees) {
            await expectWhole(tree);
            expect((await tree.boundingBox()).height).toBeGreaterThan(200 / trees.length);
          }
          await expectReadable(page.locator(".narration p"));
          await expectReadable(button(page, "Next"));
          await expectReadable(page.locator(".scrubber"));
          await expect(page.locator(".scrubber")).toContainText(`of ${last}`);
        }
      }
    });
  }
}

for (const height of [720, 660, 600, 560]) {
  test(`a slide keeps its tree and its explanation in ${height} px of large type`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await embed(
      page,
      `<style>body { margin: 0 }</style>
      <stone-game style="height: ${height}px; --stone-game-font-size: 20px"></stone-game>`,
    );
    for (const step of [0, 36, 49]) {
      await seek(page, step);
      // The lowest one folds the tree, and keeps the size of its type.
      if (height > 560) await expect(page.locator("[data-path]")).toHaveCount(17);
      expect((await page.locator(".tree").boundingBox()).height).toBeGreaterThan(height / 2);
      await expectWhole(activeCard(page));
      expect(await smallestText(page)).toBeGreaterThan(15.7);
      await expectReadable(page.locator(".narration p"));
      await expectReadable(button(page, "Next"));
    }
    expect((await game(page).boundingBox()).height).toBe(height);
  });
}

for (const [width, height] of [
  [360, 640],
  [500, 640],
  [630, 640],
  [700, 600],
  [800, 600],
]) {
  test(`${width} × ${height} ends above the legend, not in it`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const fragment of ["", `piles=${pilesOf(100)}`]) {
      await open(page, fragment);
      await expectReadable(button(page, "Next"));
      const first = await page.locator(".legend li").first().boundingBox();
      expect(first.y).toBeGreaterThanOrEqual(height);
    }
  });
}

test("no window larger than a phone folds the first example", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "step=36");
  for (const height of [640, 680]) {
    for (const width of [500, 560, 629, 630, 680, 800, 830, 1024, 1040, 1060]) {
      await page.setViewportSize({ width, height });
      await drawn(page);
      await expect.soft(page.locator("[data-path]"), `${width} × ${height}`).toHaveCount(17);
    }
  }
});

for (const [count, link] of [
  [9, "algorithm=brute-force"],
  [10, "algorithm=brute-force"],
  [15, "algorithm=brute-force"],
  [12, "solution=table"],
  [1000, "solution=table"],
  [1000, "algorithm=brute-force"],
  [1000, "mode=compare"],
]) {
  test(`the controls leave a scrubber at any width: ${count} piles, ${link}`, async ({ page }) => {
    await open(page, `piles=${pilesOf(count)}&step=end&${link}`);
    // Where more controls come out, for few piles or for many, alone or beside the other panels.
    for (const width of [360, 492, 572, 680, 780, 1010, 1030, 1087, 1187, 1417, 1437]) {
      await page.setViewportSize({ width, height: 860 });
      await drawn(page);
      const [track, excess] = await page
        .locator(".scrubber")
        .evaluate((box) => [box.firstChild.clientWidth, box.scrollWidth - box.clientWidth]);
      expect.soft(track, `${width} px`).toBeGreaterThan(80);
      expect.soft(excess, `${width} px`).toBe(0);
    }
  });
}

for (const [count, step, widths] of [
  [9, "update:1.1.1.1.1.1.1.1", [520, 560]],
  // Any narrower, and these longer runs have their step's name under More.
  [15, "update:1.1.1.1.1.1.1.1.1.1", [572, 600, 700, 800, 1060, 1280]],
  [100, 113315, [572, 600, 700, 800, 1060, 1280]],
]) {
  test(`the step's name keeps clear of the legend and the explanation: ${count} piles`, async ({
    page,
  }) => {
    await open(page, `piles=${pilesOf(count)}&step=${step}`);
    for (const size of [650, 700].flatMap((height) => widths.map((width) => ({ width, height })))) {
      await page.setViewportSize(size);
      await drawn(page);
      const name = await page.locator(".step-name button").boundingBox();
      for (const words of await page.locator(".legend li, .narration p").all()) {
        const box = await words.boundingBox();
        // A line's box is taller than its letters.
        const isApart =
          box.x + box.width <= name.x ||
          box.y + box.height - 3 <= name.y ||
          box.y + 3 >= name.y + name.height;
        expect
          .soft(isApart, `${await words.textContent()} at ${size.width} × ${size.height}`)
          .toBe(true);
      }
    }
  });
}

test("in a low window, the step's name keeps clear of the code", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 600 });
  await open(page, `piles=${pilesOf(12)}&step=200`);
  const code = await page.locator(".code .scroller").boundingBox();
  const name = await page.locator(".step-name button").boundingBox();
  expect(code.y + code.height).toBeLessThanOrEqual(name.y);
});

for (const solution of ["minimax", "suffix"]) {
  test(`the first explanation is whole at every width: ${solution}`, async ({ page }) => {
    await open(page, `solution=${solution}`);
    // Two tablets, a laptop less its scroll bar, and the least widths for each count of lines.
    for (const width of [820, 834, 1265, 360, 406, 492, 640, 862]) {
      await page.setViewportSize({ width, height: 860 });
      await drawn(page);
      expect.soft(await hiddenText(page.locator(".narration p")), `${width} px`).toEqual([]);
    }
  });
}

for (const [count, solution] of [
  ...[12, 15, 100, 200, 1000].map((count) => [count, "minimax"]),
  // The last run whose states are counted, and the first with four-digit steps.
  ...[24, 25].map((count) => [count, "suffix"]),
]) {
  test(`Go there and the solved share keep apart at any width: ${count} piles`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    await open(page, `piles=${pilesOf(count)}&solution=${solution}`);
    const offer = page.getByRole("button", { name: "Go there" });
    // The last hits have the longest step numbers.
    let hit = await game(page).evaluate(({ totals }) => totals.hits);
    for (const width of [360, 500, 560, 680, 700, 1040]) {
      await page.setViewportSize({ width, height: 640 });
      do {
        await seek(page, `hit:${hit--}`);
      } while (!(await offer.isVisible()));
      const left = await offer.boundingBox();
      const right = await page.locator(".solved-share").boundingBox();
      expect.soft(left.x + left.width, `${width} px`).toBeLessThan(right.x);
      const hitCard = await page.locator('[aria-current="step"] .face').boundingBox();
      expect.soft(hitCard.y + hitCard.height, `${width} px`).toBeLessThan(right.y);
    }
  });
}

for (const width of [360, 700, 790, 1040, 1440]) {
  test(`the long numbers of 1,000 piles crowd nothing out at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 860 });
    for (const link of [
      "step=hit:5000000",
      "step=call:2.4.8.16.32.64.128.200",
      "step=update:2.4.8.16.32.64.128.200",
      "step=end&algorithm=brute-force",
      "step=end&solution=table",
    ]) {
      await open(page, `piles=${pilesOf(1000)}&${link}`);
      await expectReadable(page.locator(".position"));
      expect((await page.locator(".track").boundingBox()).width, link).toBeGreaterThan(100);
      const gaps = await page.locator(".counters").evaluate((panel) => {
        const counts = [...panel.querySelectorAll("dd > :first-child")];
        const boxes = counts.map((count) => count.getBoundingClientRect());
        const end = panel.getBoundingClientRect().right;
        return boxes.map(({ right }, k) => (boxes[k + 1]?.left ?? end) - right);
      });
      expect(gaps.length).toBeGreaterThan(2);
      expect(Math.min(...gaps), link).toBeGreaterThan(8);
    }
  });
}

for (const width of [344, 696]) {
  test(`Compare with stops keeps both trees in a low box, ${width} px wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 640 });
    const stop = '<stone-step at="hit:1">The cache answers.</stone-step>';
    for (const box of ['style="height: 400px"', 'tour="scroll"']) {
      await embed(page, `<stone-game mode="compare" ${box}>${stop}</stone-game>`);
      await expect(page.locator(".ring")).toHaveCount(2);
      for (const tree of await page.locator(".side .tree").all()) await expectWhole(tree);
    }
  });
}

test("the piles field has room for the first example at every width", async ({ page }) => {
  await open(page);
  for (const width of [360, 629, 630, 1059, 1060, 1219, 1220]) {
    await page.setViewportSize({ width, height: 700 });
    const field = await page.getByRole("textbox", { name: "Piles" }).boundingBox();
    expect(field.width, `${width} px`).toBeGreaterThan(150);
    await expectWhole(button(page, "Next"));
  }
});

test("on a tablet More leaves the tree and the explanation in sight", async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 640 });
  await open(page, `piles=${pilesOf(8)}&step=96`);
  await button(page, "More").click();
  await expectWhole(page.locator(":popover-open"));
  await expectWhole(activeCard(page));
  await expectReadable(page.locator(".narration p"));
});

test("an explanation with ten-digit piles keeps its result", async ({ page }) => {
  const piles = Array.from({ length: 12 }, (_, i) => 1e9 - 1234 * i);
  await open(page, `piles=${piles}&solution=suffix&step=90`);
  for (const [width, height] of [
    [360, 640],
    [412, 780],
    [820, 640],
    [1280, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await drawn(page);
    await expectReadable(page.locator(".narration p"));
  }
  // With room enough, it is no smaller than the page's other text.
  await page.setViewportSize({ width: 1440, height: 860 });
  await expect(page.locator(".narration p")).toHaveCSS("font-size", "14px");
});

test("the listing keeps its current line in sight when the window shrinks", async ({ page }) => {
  await open(page, "step=33");
  await page.setViewportSize({ width: 1280, height: 600 });
  await expectWhole(page.locator(".code [aria-current]"));
});

test("on a phone an embedded Compare shows its trees and Next together", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await embed(page, '<stone-game mode="compare"></stone-game>');
  expect((await page.locator(".stage").boundingBox()).height).toBeLessThan(PHONE.height - 40);
});

// The first leaves the 328 px of a phone's column. The last just has Compare's sides abreast.
for (const width of [344, 416, 676]) {
  test(`no count is cut short in a window of ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 2000 });
    const piles = pilesOf(1000).map((pile) => 99 * pile);
    const show = (attributes) =>
      embed(page, `<stone-game piles="${piles}" ${attributes}></stone-game>`);
    await show('step="end"');
    await expectScoresReadable(page);
    await show('solution="suffix"');
    await expectReadable(page.locator(".legend"));
    await show('mode="compare" step="end"');
    await expectReadable(page.locator(".side > p").last());
    await show('mode="lesson" chapter="greedy"');
    // In a host, a long chapter scrolls.
    await page
      .locator(".game")
      .first()
      .evaluate((box) => box.scrollIntoView({ block: "nearest" }));
    await expectReadable(page.locator(".game table").first());
    await show('mode="lesson" chapter="cost"');
    await button(page, "8 times").click();
    await expectReadable(page.locator(".costs table"));
  });
}

for (const mode of ["explore", "compare", "play"]) {
  test(`without a set height, a figure gets all its panels back: ${mode}`, async ({ page }) => {
    await embed(page, `<stone-game mode="${mode}"></stone-game>`);
    const height = async () => (await game(page).boundingBox()).height;
    for (const width of [360, 440, 500, 700, 1100]) {
      await page.setViewportSize({ width, height: 860 });
      await drawn(page);
      const natural = await height();
      await game(page).evaluate(({ style }) => style.setProperty("height", "400px"));
      await expect(page.getByRole("textbox", { name: "Piles" })).toHaveCount(0);
      await game(page).evaluate(({ style }) => style.removeProperty("height"));
      await expect.poll(height, `${width} px`).toBe(natural);
    }
  });
}

for (const [width, height, type] of [
  [760, 400, 14],
  [760, 600, 14],
  [360, 600, 14],
  [1280, 700, 20],
]) {
  test(`Compare and Play can be used in a box of ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height: height + 20 });
    const style = `height: ${height}px; --stone-game-font-size: ${type}px`;
    await embed(page, `<stone-game mode="compare" step="20" style="${style}"></stone-game>`);
    for (const tree of await page.locator(".side .tree").all()) {
      await expectWhole(tree);
      expect((await tree.boundingBox()).height).toBeGreaterThan(80);
    }
    await expectWhole(page.locator(".narration"));
    await expectWhole(button(page, "Next"));

    await game(page).evaluate((element) => element.setAttribute("mode", "play"));
    await expectWhole(page.locator(".pile").first());
    await expectWhole(button(page, "Hint"));
  });
}

for (const [panels, step, value] of [
  ["cache", "hit:1", "0"],
  ["cache", "hit:2", "8"],
  ["cache", "update:1.1", "?"],
  ["stack cache", "hit:1", "0"],
]) {
  test(`a slide with room for one row of the cache has the call's own: ${panels}, ${step}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    const style = "height:660px;--stone-game-font-size:20px";
    await embed(
      page,
      `<stone-game panels="tree narration ${panels}" step="${step}" style="${style}"></stone-game>`,
    );
    await expect(page.locator(".cache .lit")).toHaveText(value);
    await expect(page.locator(".cache .lit")).toBeInViewport({ ratio: 0.95 });
  });
}

test("on the lowest cards, a note keeps clear of the value above it", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, `piles=${pilesOf(100)}&step=end`);
  const gaps = await page.locator(".card:has(.note)").evaluateAll((cards) =>
    cards.map((card) => {
      const y = (part) => Number(card.querySelector(part).getAttribute("y"));
      // Digits stand on their baseline.
      return y(".note rect") - y(".value");
    }),
  );
  expect(gaps.length).toBeGreaterThan(2);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
});
