// What a reader needs at a step shows together, in any window from a small phone up.

import { statesOf } from "./states.js";
import {
  activeCard,
  button,
  drawn,
  embed,
  expect,
  expectAccessible,
  expectApart,
  expectWhole,
  game,
  open,
  pilesOf,
  seek,
  test,
} from "./support.js";

const PHONE = { width: 360, height: 640 };
const HUGE = Array(100).fill(1e9);

/** The text in `locator` that a box around it, the window or a neighbour hides. */
function hiddenText(locator) {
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

async function expectReadable(locator) {
  await expectWhole(locator);
  expect(await hiddenText(locator)).toEqual([]);
}

/** Long scores take the place of the words before them. */
async function expectScoresReadable(page) {
  const line = page.locator(".position p");
  await expectWhole(line);
  expect((await hiddenText(line)).filter((text) => text !== "Best play: ")).toEqual([]);
}

async function smallestText(page) {
  const sizes = await page.locator(".tree .drawing text").evaluateAll((texts) =>
    texts.map((text) => {
      const { a, b } = text.getScreenCTM();
      return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    }),
  );
  expect(sizes).not.toEqual([]);
  return Math.min(...sizes);
}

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

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, reducedMotion: "reduce" });

  test("the first example is drawn whole", async ({ page }) => {
    const steps = [0, 36, "end"];
    for (const [fragment, calls] of [
      ...steps.map((step) => [`step=${step}`, 17]),
      ...steps.map((step) => [`algorithm=brute-force&step=${step}`, 21]),
    ]) {
      await open(page, fragment);
      const faces = await page.locator("[data-path] .face").all();
      expect(faces).toHaveLength(calls);
      for (const face of faces) await expectWhole(face);
      expect(await smallestText(page)).toBeGreaterThan(10.99);
    }
  });

  test("in a narrow host the solved share is one line, or two beside Go there", async ({
    page,
  }) => {
    await embed(page, `<stone-game piles="${pilesOf(12)}" style="width: 328px"></stone-game>`);
    const lines = () =>
      page
        .locator(".solved-share > span")
        .evaluate((span) => span.clientHeight / parseFloat(getComputedStyle(span).lineHeight));
    await seek(page, 114);
    expect(await lines()).toBeCloseTo(1, 0);
    await seek(page, 199);
    await expectApart(
      page.getByRole("button", { name: "Go there" }),
      page.locator(".solved-share"),
    );
    expect(await lines()).toBeCloseTo(2, 0);
  });

  for (const [count, hit] of [
    [100, 50_000],
    [200, 400_000],
    [1000, 5_000_000],
  ]) {
    test(`in a narrow host the share keeps clear of a long step: ${count} piles`, async ({
      page,
    }) => {
      const attributes = `piles="${pilesOf(count)}" step="hit:${hit}" style="width: 328px"`;
      await embed(page, `<stone-game ${attributes}></stone-game>`);
      await expectApart(
        page.getByRole("button", { name: "Go there" }),
        page.locator(".solved-share"),
      );
    });
  }

  test("the solved share says what it counts", async ({ page }) => {
    await open(page, "step=36");
    await expect(page.locator(".solved-share")).toHaveText("6 of 9 states solved", {
      useInnerText: true,
    });
  });

  test("in a host's larger type, the position and the place keep clear of the buttons", async ({
    page,
  }) => {
    for (const [piles, step] of [
      [pilesOf(5), "update:1.1.2"],
      [pilesOf(100), "update:2.4.8.16"],
      [pilesOf(1000), "update:2.4.8.16.32.64.128.200"],
    ]) {
      const settings = `piles="${piles}" step="${step}" style="--stone-game-font-size: 18px"`;
      await embed(page, `<stone-game ${settings}></stone-game>`);
      for (const part of [".position", ".place"]) {
        await page.locator(part).scrollIntoViewIfNeeded();
        await expectReadable(page.locator(part));
      }
    }
  });

  test("the best line of 100 piles can be read whole", async ({ page }) => {
    await open(page, `piles=${pilesOf(100)}&step=end`);
    await button(page, "Show the whole best line").tap();
    const line = page.locator(":popover-open");
    await expectReadable(line);
    const moves = (await line.textContent()).match(/\d+/g).map(Number);
    expect(moves.reduce((sum, x) => sum + x)).toBe(100);
    const left = pilesOf(100);
    const alices = moves.map((x) => left.splice(0, x)).filter((_, turn) => turn % 2 === 0);
    expect(alices.flat().reduce((sum, pile) => sum + pile)).toBe(
      statesOf(pilesOf(100)).at(-1).value,
    );
  });

  test("the largest scores can be read whole", async ({ page }) => {
    const alice = statesOf(HUGE).at(-1).value;
    await open(page, `piles=${HUGE}&step=end`);
    const scores = `Alice ${alice}, Bob ${1e11 - alice}`;
    await expect(page.locator(".position p")).toContainText(scores, { useInnerText: true });
    await expect(page.locator(".position p b").first()).toBeVisible();
    await expectScoresReadable(page);
    await expectReadable(page.locator(".narration p"));
    await expectWhole(activeCard(page));
  });

  test("so can scores of any length", async ({ page }) => {
    for (let digits = 1; digits < 10; digits++) {
      const stones = Number("4".repeat(digits));
      // Whatever Alice takes first, Bob takes two piles.
      await open(page, `piles=${Array(4).fill(stones)}&step=end`);
      const scores = page.locator(".position p b");
      await expect(scores).toHaveText([`Alice ${2 * stones}`, `Bob ${2 * stones}`]);
      for (const width of [320, 360, 400]) {
        await page.setViewportSize({ ...PHONE, width });
        await drawn(page);
        await expectScoresReadable(page);
      }
    }
  });

  test("a card's words stay inside it while brute force repeats itself", async ({ page }) => {
    await open(page, "piles=2000,7000,9000,40000,4000&algorithm=brute-force&step=44");
    await expect(page.locator(".card.repeat .value", { hasText: "≥" })).toHaveCount(1);
    const spilling = await page.locator(".card > text").evaluateAll((texts) => {
      const face = (text) => text.parentNode.querySelector(".face");
      const spills = (text) => text.getBBox().width > face(text).getBBox().width - 2;
      return texts.filter(spills).map((text) => text.textContent);
    });
    expect(spilling).toEqual([]);
  });

  test("a mark far above the active call shows with it, clear of the buttons", async ({ page }) => {
    await open(page, `piles=${pilesOf(12)}&highlight=2.2&step=20`);
    await expectWhole(activeCard(page));
    const mark = page.locator('[data-path="2.2"] .face');
    await expectWhole(mark);
    const buttons = await page.locator(".zoom").boundingBox();
    expect((await mark.boundingBox()).y).toBeGreaterThanOrEqual(buttons.y + buttons.height);
  });

  test("a question about wrong code leaves its call in sight", async ({ page }) => {
    await open(
      page,
      `piles=${pilesOf(12)}&quiz=1&step=return:1.1.1.1.1.1.1.2.3&mistake=bob-maximizes`,
    );
    await button(page, "Next").tap();
    await expect(page.locator(".question")).toContainText("dfs(Alice, 9, 2)");
    await drawn(page);
    await expectReadable(page.locator('[data-path="1.1.1.1.1.1.1.2"] .state'));
  });

  test("the step's name under More keeps its last moves", async ({ page }) => {
    await open(page, `piles=${pilesOf(12)}&step=update:1.1.1.1.1.1.2.3`);
    await button(page, "More").tap();
    const name = page.locator(".step-name button");
    await expect(name).toHaveText("update:…1.2.3");
    expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });

  test("a rounded count opens to all its digits, and the place keeps its total", async ({
    page,
  }) => {
    await open(page, `piles=${HUGE}&algorithm=brute-force&step=end`);
    await expect(page.locator(".place")).toHaveText("1.2 × 10³⁰ of 1.2 × 10³⁰");
    await expectReadable(page.locator(".place"));
    await page.locator(".counters").getByRole("button").first().tap();
    const digits = page.locator(":popover-open");
    await expectReadable(digits);
    expect((await digits.textContent()).replace(/\D/g, "")).toBe("412598927162405176470598449211");
  });

  test("a rounded place opens to the exact step", async ({ page }) => {
    const step = "312345678901234567890123456789";
    await open(page, `piles=${HUGE}&algorithm=brute-force&step=${step}`);
    await expectAccessible(page);
    await page.locator(".place").getByRole("button").tap();
    const digits = page.locator(":popover-open");
    await expectReadable(digits);
    // Three steps for each call, less the root's update, counted from 0.
    const last = 3n * 412598927162405176470598449211n - 2n;
    expect(
      (await digits.textContent()).match(/[\d,\u200b]+/g).map((it) => it.replace(/\D/g, "")),
    ).toEqual([step, String(last)]);
  });

  test("a rounded place does not read as the end before the end", async ({ page }) => {
    await open(page, `piles=${HUGE}&algorithm=brute-force&step=update:2`);
    await expect(page.locator(".place")).toHaveText("Near end of 1.2 × 10³⁰");
    await expectReadable(page.locator(".place"));
  });

  for (const mode of ["explore", "compare"]) {
    test(`More covers neither the tree nor the explanation: ${mode}`, async ({ page }) => {
      await open(page, `mode=${mode}&step=36`);
      await button(page, "More").tap();
      const menu = page.locator(":popover-open");
      await expectWhole(menu);
      const { y } = await menu.boundingBox();
      for (const part of await page.locator(".tree, .narration").all()) {
        await expectWhole(part);
        const box = await part.boundingBox();
        expect(box.y + box.height).toBeLessThanOrEqual(y);
      }
    });
  }

  test("More scrolls the page back as it closes", async ({ page }) => {
    await open(page, "step=36");
    await button(page, "More").tap();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await button(page, "More").tap();
    await expect(page.locator(":popover-open")).toHaveCount(0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a double click on More works nothing that scrolls under it", async ({ page }) => {
    await open(page, `piles=${pilesOf(12)}&step=200`);
    const { x, y, width } = await button(page, "More").boundingBox();
    for (const down of [4, 20, 36]) {
      await open(page, `piles=${pilesOf(12)}&step=200`);
      await page.mouse.dblclick(x + width / 2, y + down, { delay: 30 });
      await expect(button(page, "More")).toBeFocused();
      await expect(page.locator(":popover-open")).toHaveCount(1);
    }
  });
});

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
