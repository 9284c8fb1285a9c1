// A printed figure can be neither panned nor clicked.

import { button, drawn, embed, expect, game, open, pilesOf, test } from "./support.js";

/** Prints to A4, and returns the paths of the cards on the paper, and those of them that are cut. */
async function print(page) {
  await game(page).evaluate((element) =>
    addEventListener("beforeprint", () =>
      // After the figure's own listeners, and while the layout is still the paper's.
      matchMedia("print").addEventListener("change", ({ matches }) => {
        if (!matches) return;
        const root = element.shadowRoot;
        const view = root.querySelector(".viewport").getBoundingClientRect();
        const cards = [...root.querySelectorAll("[data-path]")];
        const isCut = (card) => {
          const { left, top, right, bottom } = card.getBoundingClientRect();
          return left < view.left || top < view.top || right > view.right || bottom > view.bottom;
        };
        const pathsOf = (cards) => cards.map((card) => card.dataset.path);
        window.printed = { all: pathsOf(cards), cut: pathsOf(cards.filter(isCut)) };
      }),
    ),
  );
  await page.pdf({ format: "A4" });
  await drawn(page);
  return page.evaluate(() => window.printed);
}

const sheetsIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
const cards = (page) => page.locator("[data-path]");

test("a tree that is a little too wide for the paper shrinks, whole", async ({ page }) => {
  await embed(page, `<stone-game piles="${pilesOf(8)}" values="all" depth="3"></stone-game>`);
  const onScreen = await cards(page).count();
  const { all, cut } = await print(page);
  expect(all).toHaveLength(onScreen);
  expect(cut).toEqual([]);
});

test("a far wider one folds, and is whole again afterwards", async ({ page }) => {
  const settings = `piles="${pilesOf(7)}" values="all" algorithm="brute-force"`;
  await embed(page, `<stone-game ${settings}></stone-game>`);
  const onScreen = await cards(page).count();
  const { all, cut } = await print(page);
  expect(all.length).toBeLessThan(onScreen / 2);
  expect(cut).toEqual([]);
  await expect(cards(page)).toHaveCount(onScreen);
});

test("the reader's zoom is left off the paper, and kept on the screen", async ({ page }) => {
  await embed(page, `<stone-game step="36"></stone-game>`);
  await page.getByRole("tree").hover();
  await page.keyboard.down("Control");
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -40);
  await expect(button(page, "Follow")).toBeVisible();
  expect((await print(page)).cut).toEqual([]);
  await expect(button(page, "Follow")).toBeVisible();
});

test("a hit names its folded origin, and nothing asks for a click", async ({ page }) => {
  const settings = `piles="${pilesOf(12)}" step="hit:30" panels="tree legend stack cache"`;
  await embed(page, `<stone-game ${settings}></stone-game>`);
  const asks = page.getByText(/Select a|scroll for|Go there/).filter({ visible: true });
  await expect(asks).toHaveCount(4);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText(/Computed at step \d+/)).toBeVisible();
  await expect(asks).toHaveCount(0);
});

for (const margin of ["1cm", "1in"]) {
  test(`a figure that grows on paper pushes nothing past the last sheet: ${margin}`, async ({
    page,
  }) => {
    const figure = '<stone-game panels="tree code stack cache narration"></stone-game>';
    const sheets = async (width, above) => {
      await page.setViewportSize({ width, height: 650 });
      await page.goto("about:blank");
      const style = `<style>@page { margin: ${margin} }</style>`;
      await embed(page, `${style}<div style="height: ${above}px"></div>${figure}<p>The end`);
      return sheetsIn(await page.pdf({ format: "A4" }));
    };
    // In a narrow window its panels stand under the tree already.
    for (const above of [50, 300]) expect(await sheets(1366, above)).toBe(await sheets(600, above));
  });
}

for (const mode of ["explore", "compare"]) {
  test(`the page's ${mode} prints on one sheet, with the figure on it`, async ({ page }) => {
    await open(page, `mode=${mode}&step=36`);
    const pdf = await page.pdf({ format: "A4" });
    expect(sheetsIn(pdf)).toBe(1);
    await page.addStyleTag({ content: "main { visibility: hidden }" });
    expect(pdf.length).toBeGreaterThan(3 * (await page.pdf({ format: "A4" })).length);
  });
}

for (const [from, width, height, landscape] of [
  ["a phone", 360, 650, false],
  ["a tablet", 820, 1100, false],
  ["a tablet, sideways", 820, 1100, true],
  ["a laptop, sideways", 1366, 650, true],
]) {
  test(`Explore leaves no blank sheet when printed from ${from}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "step=36");
    const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
    expect(sheetsIn(await page.pdf({ format: "A4", landscape, margin }))).toBe(1);
  });
}

test("a printed Compare names its piles", async ({ page }) => {
  await open(page, "mode=compare&piles=3,8,1,9,4,7");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("On piles 3, 8, 1, 9, 4, 7")).toBeVisible();
});

test("the page prints every listing whole, and a cell's moves", async ({ page }) => {
  // The width of A4, less the margins.
  await page.setViewportSize({ width: 718, height: 1047 });
  await page.emulateMedia({ media: "print" });
  const searches = [
    "solution=suffix",
    "mistake=key-without-m",
    `solution=table&piles=${pilesOf(30)}&step=cell:2.8`,
    "step=end",
  ];
  for (const language of ["python", "javascript", "java", "cpp", "rust"]) {
    for (const search of searches) {
      await open(page, `language=${language}&${search}`);
      const cut = await page
        .locator(".scroller:has(pre)")
        .evaluateAll((boxes) =>
          Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight)),
        );
      expect(cut, `${language} ${search}`).toBe(0);
    }
  }
});

test("a script's print() finds an off-screen figure drawn, with no microtask between", async ({
  page,
}) => {
  await embed(page, '<div style="height: 3000px"></div><stone-game></stone-game>');
  const counts = await page.evaluate(() => {
    // Past the element's own getter, which would draw it.
    const root = Reflect.get(Element.prototype, "shadowRoot", document.querySelector("stone-game"));
    const before = root.querySelectorAll("[data-path]").length;
    dispatchEvent(new Event("beforeprint"));
    return [before, root.querySelectorAll("[data-path]").length];
  });
  expect(counts).toEqual([0, 17]);
});
