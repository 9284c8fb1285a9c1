import { button, drawn, embed, expect, game, open, test } from "./support.js";

const entry = (page, words) => page.locator(".legend li", { hasText: words });
const excessOf = (page) =>
  page
    .locator(".legend")
    .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);

async function showAt(page, width, search = {}) {
  await game(page).evaluate(
    (element, [search, width]) => {
      Object.assign(element, search).style.width = `${width}px`;
    },
    [search, width],
  );
  await drawn(page);
}

const WIDTHS = [344, 366, 400, 480, 550, 560, 590, 620, 700, 800, 1000];
const MARKS = {
  "not called yet": ".drawing .edge.ghost",
  stack: ".drawing .edge.stack",
  best: ".drawing .edge:is(.best, .line)",
};

for (const view of ["tree", "graph"]) {
  for (const values of ["run", "all", "2", "none"]) {
    test(`it names the lines that are drawn, and no others: ${view}, ${values}`, async ({
      page,
    }) => {
      await open(page, `view=${view}&values=${values}&step=20&panels=tree,legend`, "embed.html");
      for (const [words, mark] of Object.entries(MARKS)) {
        const isDrawn = (await page.locator(mark).count()) > 0;
        await expect.soft(entry(page, words), words).toHaveCount(isDrawn ? 1 : 0);
      }
      // A still figure's best moves are final.
      await expect(entry(page, "so far")).toHaveCount(values === "run" ? 1 : 0);
      await expect(entry(page, "Every value")).toHaveCount(values === "none" ? 0 : 1);
    });
  }
}

test("it follows Fit from cards to dots, and back", async ({ page }) => {
  await open(page, `piles=${Array(12).fill(1)}&step=300`);
  const legend = page.locator(".legend li");
  await button(page, "Fit").click();
  await expect(legend).toHaveText(["cache hit", "to come", "base case"]);
  await button(page, "Fit").click();
  await expect(legend.first()).toContainText("Every value is");
});

test("the table's map names its faint cells, and is whole at every width", async ({ page }) => {
  const attributes = `piles="${Array(40).fill(1)}" solution="table" panels="tree legend"`;
  await embed(page, `<stone-game ${attributes}></stone-game>`);
  for (const width of WIDTHS) {
    await showAt(page, width);
    await expect(entry(page, "filled, but no game gets here")).toBeVisible();
    expect.soft(await excessOf(page), `${width} px`).toEqual([0, 0]);
  }
});

test("it is whole at every width", async ({ page }) => {
  // With few piles, the graph does not give way to the map.
  await embed(page, '<stone-game piles="2,7,9" panels="tree legend"></stone-game>');
  const drawings = [
    { solution: "minimax", view: "tree" },
    { solution: "minimax", view: "graph" },
    { solution: "suffix", view: "tree" },
  ];
  const searches = drawings.flatMap((drawing) =>
    ["memo", "brute-force"].map((algorithm) => ({ ...drawing, algorithm })),
  );
  for (const search of searches) {
    for (const width of WIDTHS) {
      await showAt(page, width, search);
      await expect(page.locator(".legend")).toContainText("Select a card");
      expect.soft(await excessOf(page), `${Object.values(search)} at ${width} px`).toEqual([0, 0]);
    }
  }
});

test("the map says whose stones its values are, and is whole at every width", async ({ page }) => {
  const attributes = `piles="${Array(30).fill(1)}" view="graph" panels="tree legend"`;
  await embed(page, `<stone-game ${attributes}></stone-game>`);
  for (const [solution, algorithm, whose] of [
    ["minimax", "memo", "Alice's stones"],
    ["suffix", "brute-force", "the mover's stones"],
  ]) {
    for (const width of WIDTHS) {
      await showAt(page, width, { solution, algorithm });
      await expect(entry(page, whose)).toBeVisible();
      expect.soft(await excessOf(page), `${solution}, ${width} px`).toEqual([0, 0]);
    }
  }
});

test("without the tree, it no longer describes the map that was there", async ({ page }) => {
  const piles = Array(40).fill(1);
  await embed(page, `<stone-game piles="${piles}" view="graph" panels="tree legend"></stone-game>`);
  await expect(entry(page, "not called yet")).toHaveCount(0);
  await game(page).evaluate((it) => Object.assign(it, { panels: "legend", view: "tree" }));
  await expect(entry(page, "not called yet")).toHaveCount(1);
});
