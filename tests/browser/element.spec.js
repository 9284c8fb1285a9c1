// The element's attributes, properties, methods and events.

import { activeCard, card, drawn, embed, expect, game, stepOf, test } from "./support.js";

const PANELS = {
  input: ".piles-input",
  piles: ".pile-row",
  tree: ".tree",
  legend: ".legend",
  narration: ".narration",
  controls: ".controls",
  code: ".code",
  stack: ".stack:is(section)",
  cache: ".cache",
  counters: ".counters",
};

async function element(page, attributes = "") {
  await embed(page, `<stone-game ${attributes}></stone-game>`);
  return game(page);
}

test("steps are addressed by number, path or hit, and clamped", async ({ page }) => {
  const figure = await element(page);
  const addresses = {
    36: 36n,
    end: 49n,
    "call:2.1": 35n,
    "return:2.1": 36n,
    "call:": 0n,
    "hit:1": 25n,
    999: 49n,
  };
  for (const [address, index] of Object.entries(addresses)) {
    const read = (element, address) => {
      element.setAttribute("step", address);
      return element.step;
    };
    expect(await figure.evaluate(read, address), address).toBe(index);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("methods take effect at once, and stop at the bounds", async ({ page }) => {
  const figure = await element(page, 'from="call:2" to="36"');
  const seen = await figure.evaluate((element) => {
    const events = [];
    element.addEventListener("stepchange", ({ detail }) => events.push(detail.index));
    document.addEventListener("stepchange", () => events.push("bubbled"));
    const acts = [
      () => element.previous(),
      () => element.next(),
      () => element.seek("end"),
      () => element.next(),
      () => element.seek(0),
    ];
    const steps = acts.map((act) => {
      act();
      return element.current.index;
    });
    return { steps, events };
  });
  expect(seen).toEqual({ steps: [34n, 35n, 36n, 36n, 34n], events: [35n, 36n, 34n] });
});

test("writes in one task give the same result in any order", async ({ page }) => {
  await embed(page, "");
  const results = await page.evaluate(async () => {
    const writes = Object.entries({
      piles: [1, 2, 3, 4, 5, 100],
      algorithm: "brute-force",
      step: 100n,
      to: 105,
    });
    const orders = (items) =>
      items.length
        ? items.flatMap((item) =>
            orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
          )
        : [[]];
    const results = new Set();
    for (const order of orders(writes)) {
      const element = document.body.appendChild(document.createElement("stone-game"));
      await new Promise((ready) => element.addEventListener("ready", ready));
      Object.assign(element, Object.fromEntries(order));
      results.add(`${element.step} ${element.totals.calls} ${element.hasAttribute("piles")}`);
      element.remove();
    }
    return [...results];
  });
  expect(results).toEqual(["100 38 false"]);
});

test("equal piles change nothing, and new ones go to the author's step", async ({ page }) => {
  const figure = await element(page, 'step="20"');
  const steps = await figure.evaluate((element) => {
    element.seek(30);
    const changes = [[2, 7, 9, 4, 4], Uint8Array.of(2, 7, 9, 4, 4), "2 7 9 4 4", [1, 1], undefined];
    return changes.map((piles) => Object.assign(element, { piles }).step);
  });
  expect(steps).toEqual([30n, 30n, 30n, 10n, 20n]);
});

test("null restores a default, an empty string turns a flag on, and the last write wins", async ({
  page,
}) => {
  const figure = await element(page, 'algorithm="brute-force" speed="3"');
  const read = await figure.evaluate((element) => {
    Object.assign(element, { algorithm: null, speed: undefined, loop: "", theme: "dark" });
    element.setAttribute("theme", "light");
    return [
      element.algorithm,
      element.speed,
      element.loop,
      element.theme,
      element.getAttribute("algorithm"),
    ];
  });
  expect(read).toEqual(["memo", 1, true, "light", "brute-force"]);
});

test("no value makes a setter throw, and the last good run stays", async ({ page }) => {
  const figure = await element(page, 'step="36"');
  const { errors, after } = await figure.evaluate((element) => {
    const errors = [];
    element.addEventListener("inputerror", ({ detail }) => errors.push(detail.name));
    const names = customElements
      .get("stone-game")
      .observedAttributes.filter((name) => name !== "chapter");
    const values = [Symbol("bad"), Object.create(null), () => {}, NaN, [{}], "<img src=x>"];
    for (const name of names)
      for (const value of values) Object.assign(element, { [name]: value }).current;
    return {
      errors: [errors.length - names.length * values.length, ...new Set(errors)],
      after: element.step,
    };
  });
  expect([errors, after]).toEqual([[0, "StoneGameError"], 36n]);
  await expect(page.getByRole("alert").last()).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
  await expect(activeCard(page)).toHaveAttribute("data-path", "2.1");
});

test("without a good run there is a message and no step, until good piles come", async ({
  page,
}) => {
  await embed(page, "");
  const seen = await page.evaluate(async () => {
    document.querySelector("main").innerHTML =
      '<stone-game piles="2,0" panels="tree" hidden></stone-game>';
    const element = document.querySelector("stone-game");
    const events = [];
    for (const type of ["ready", "inputerror", "stepchange"])
      element.addEventListener(type, () => events.push(type));
    await new Promise((ready) => element.addEventListener("ready", ready));
    element.hidden = false;
    return [events, element.current, element.totals];
  });
  expect(seen).toEqual([["inputerror", "ready"], null, null]);
  await expect(page.getByRole("alert")).toContainText("second pile is 0");
  await game(page).evaluate((element) => element.setAttribute("piles", "2,1"));
  await expect(page.locator("[data-path]")).toHaveCount(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("autoplay loops within its bounds", async ({ page }) => {
  const figure = await element(page, 'from="3" to="5" speed="30" loop');
  const steps = await figure.evaluate(
    (element) =>
      new Promise((done) => {
        const steps = [];
        element.addEventListener(
          "stepchange",
          ({ detail }) => steps.push(detail.index) === 5 && done(steps),
        );
        element.autoplay = true;
      }),
  );
  expect(steps).toEqual([4n, 5n, 3n, 4n, 5n]);
  await figure.evaluate((element) => element.pause());
  const paused = await stepOf(figure);
  await page.waitForTimeout(200);
  expect(await stepOf(figure)).toBe(paused);
});

test("root, depth, values and highlight make teaching figures", async ({ page }) => {
  const figure = await element(page, 'panels="tree" values="none"');
  await expect(page.locator(".card:not(.ghost)")).toHaveCount(17);
  await expect(page.locator(".value", { hasNotText: /^↺$/ })).toHaveCount(0);
  await figure.evaluate((element) =>
    Object.assign(element, { root: "1", depth: 1, values: 2, highlight: "1.2" }),
  );
  await expect(page.locator("[data-path]")).toHaveCount(3);
  await expect(page.locator(".value")).toHaveText(["13", "8"]);
  await expect(card(page, "1.2").locator(".marked")).toBeVisible();
});

for (const width of [360, 700, 1200]) {
  test(`each panel stands alone, at a height that the run does not change, at ${width} px`, async ({
    page,
  }) => {
    const figure = await element(page, `style="width: ${width}px"`);
    for (const panels of [...Object.keys(PANELS), Object.keys(PANELS).join(), null]) {
      const heights = new Set();
      for (const run of [
        { piles: "7", step: 0 },
        { piles: Array(40).fill(1e9), step: 4000, algorithm: "brute-force" },
        { piles: "x" },
      ]) {
        await figure.evaluate(
          (element, writes) => Object.assign(element, { algorithm: null }, writes),
          { panels, ...run },
        );
        await drawn(page);
        heights.add((await figure.boundingBox()).height);
      }
      expect([...heights], `panels="${panels}"`).toHaveLength(1);
      for (const [name, selector] of panels ? Object.entries(PANELS) : []) {
        await expect(page.locator(selector), `${name} in "${panels}"`).toBeVisible({
          visible: panels.includes(name),
        });
      }
    }
  });
}

test("a CSS height overrides its own, and the font size scales everything", async ({ page }) => {
  const figure = await element(page, 'panels="tree narration controls" style="width: 700px"');
  const [own, small] = [await figure.boundingBox(), await card(page, "").boundingBox()];
  await figure.evaluate(({ style }) =>
    Object.assign(style, { cssText: "width: 1400px; --stone-game-font-size: 28px" }),
  );
  await drawn(page);
  expect((await figure.boundingBox()).height / own.height).toBeCloseTo(2, 1);
  expect((await card(page, "").boundingBox()).width / small.width).toBeCloseTo(2, 1);
  await figure.evaluate(({ style }) =>
    Object.assign(style, { cssText: "width: 700px; height: 400px" }),
  );
  await drawn(page);
  const controls = await page.locator(".controls").boundingBox();
  expect(controls.y + controls.height - own.y).toBeCloseTo(399, 0);
});

test("the last stepchange is of the current step, though a listener seeks", async ({ page }) => {
  await embed(page, "<stone-game></stone-game>");
  const heard = await game(page).evaluate((element) => {
    const steps = [];
    element.addEventListener("inputerror", () => element.seek(3));
    element.addEventListener("stepchange", ({ detail }) => steps.push(Number(detail.index)));
    element.seek("call:2.9");
    return steps;
  });
  expect(heard).toEqual([3]);
});

test("a typed array of piles may be changed once it is set", async ({ page }) => {
  await embed(page, "<stone-game></stone-game>");
  const piles = await game(page).evaluate((element) => {
    const own = Uint32Array.of(1, 2, 3);
    element.piles = own;
    own[0] = 9;
    return element.piles;
  });
  expect(piles).toEqual([1, 2, 3]);
});
