// An author's stops in a real document. tests/node/tour.test.js has their logic.

import { HEAD, SCRIPT, test } from "./site.js";
import {
  activeCard,
  button,
  card,
  drawn,
  embed,
  expect,
  expectAccessible,
  expectWhole,
  game,
} from "./support.js";

const STOPS = [
  `<stone-step at="update:1.2">Bob can leave Alice 13 or 8. He picks <b>8</b>.</stone-step>`,
  `<stone-step at="hit:2" highlight="1.2" lang="ar" dir="rtl">${"كنا هنا من قبل. ".repeat(40)}</stone-step>`,
  `<stone-step at="end" piles="1,2,3" solution="table">The end. <a href="#top">Top</a></stone-step>`,
];
const figure = (inside = STOPS.join(""), attributes = "") =>
  `<stone-game panels="tree narration controls" ${attributes}>${inside}</stone-game>`;
const steps = (page) => page.locator("stone-step");
const placeOf = (page) => game(page).evaluate((it) => `${it.stop} ${it.step}`);
const shown = (page) =>
  steps(page).evaluateAll((all) =>
    all.flatMap((it, place) => (it.checkVisibility({ visibilityProperty: true }) ? place : [])),
  );

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

const WRAPPINGS = {
  bare: `Text <img alt="Fallback">${STOPS.join("")}`,
  "in a paragraph each": STOPS.map((stop) => `<p>${stop}</p>`).join(""),
  "in one paragraph, with other things": `<p>Text<br>${STOPS.join("<br>")}<img alt="Fallback"></p>`,
  "in a list": `<ol>${STOPS.map((stop) => `<li>${stop}</li>`).join("")}</ol>`,
};
for (const [name, inside] of Object.entries(WRAPPINGS)) {
  test(`${name}, stops show one at a time, in one place and at one height`, async ({ page }) => {
    await page.setViewportSize({ width: 500, height: 1000 });
    await embed(page, figure(inside));
    const boxes = [];
    for (const [stop, step] of [31, 36, 10].entries()) {
      await expect.poll(() => shown(page)).toEqual([stop]);
      expect(await placeOf(page)).toBe(`${stop} ${step}`);
      const [words, next] = [
        await steps(page).nth(stop).boundingBox(),
        await button(page, "Next").boundingBox(),
      ];
      expect(words.y + words.height).toBeLessThan(next.y);
      boxes.push([await game(page).boundingBox(), words.y]);
      await button(page, "Next").click({ force: true });
    }
    expect(boxes).toEqual([boxes[0], boxes[0], boxes[0]]);
    await expect(page.getByRole("img", { name: "Fallback" })).toHaveCount(0);
  });
}

test("the words keep the host's styles, and the host's markup is untouched", async ({ page }) => {
  const style =
    "<style>main { font: 19px serif; color: rgb(1, 2, 3) } main b { color: rgb(4, 5, 6) }</style>";
  await embed(page, style + figure());
  await expect(steps(page).first()).toHaveCSS("font-size", "19px");
  await expect(steps(page).first()).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(steps(page).locator("b")).toHaveCSS("color", "rgb(4, 5, 6)");
  await expect(page.getByText("Better for Bob")).toHaveCount(0);
  await expectAccessible(page);
  await steps(page)
    .first()
    .dblclick({ position: { x: 10, y: 10 } });
  expect(await page.evaluate(() => getSelection().toString())).toMatch(/^Bob/);
  await page.keyboard.press("ArrowRight");
  await expect(card(page, "1.2").locator(".marked")).toHaveCount(1);
  expect(await game(page).innerHTML()).toBe(STOPS.join(""));
});

test("a reader wanders by single steps, with the figure's words, and comes back", async ({
  page,
}) => {
  await embed(page, figure());
  const box = await game(page).boundingBox();
  await button(page, "One step on").click();
  await expect(page.getByText("Bob chooses to take 2 piles")).toBeVisible();
  expect([await shown(page), await placeOf(page)]).toEqual([[], "0 32"]);
  expect(await game(page).boundingBox()).toEqual(box);
  await button(page, "Return to stop 1").click();
  await expect.poll(() => shown(page)).toEqual([0]);
  for (const [key, place] of Object.entries({ ",": "0 30", ArrowRight: "0 31", End: "2 10" })) {
    await page.keyboard.press(key);
    expect(await placeOf(page)).toBe(place);
  }
});

test("as the parser builds it, it tells only of what is wrong, and then of each move", async ({
  page,
  site,
}) => {
  const listen = `<script>log = []; for (const type of ["ready", "stopchange", "stepchange", "inputerror"])
    addEventListener(type, ({ detail }) => log.push(type + " " + (detail?.index ?? detail?.code ?? detail)), true)</script>`;
  const stops = `${STOPS[0]}<script></script><stone-step at="hit:99">?</stone-step><script></script>${STOPS[2]}`;
  // Its step is good only for its own piles, which the parser gives it later.
  const plain = `<stone-game step="hit:20" piles="${Array(12).fill(3)}"></stone-game>`;
  await page.goto(
    await site({ files: { "index.html": HEAD + SCRIPT + listen + figure(stops) + plain } }),
  );
  await expect
    .poll(() => page.evaluate(() => log.splice(0, log.length > 2 ? 9 : 0)))
    .toEqual(["inputerror range", "ready null", "ready null"]);
  await expect(page.getByRole("alert")).toHaveText(/^Stop 2 of 3: There is no hit 99/);
  expect(
    await page
      .locator("stone-game")
      .last()
      .evaluate((it) => it.stop),
  ).toBeNull();
  await game(page).evaluate((it) => Object.assign(it, { stop: 2 }));
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => log)).toEqual(["stepchange 10", "stopchange 2"]);
});

test("a framework may add, change and remove stops", async ({ page }) => {
  await embed(page, figure("<p></p>"));
  const change = async (script) => {
    const place = await game(page).evaluate((it, script) => {
      new Function("it", "p", script)(it, it.firstChild);
      return `${it.stop} ${it.step}`;
    }, script);
    await drawn(page);
    return `${place} [${await shown(page)}]`;
  };
  const add = (where, at) =>
    `p.insertAdjacentHTML("${where}", "<stone-step at=${at}>Words</stone-step>");`;
  expect(await change(`it.stop = 1; ${add("beforeend", 5)} ${add("beforeend", 9)}`)).toBe(
    "1 9 [1]",
  );
  expect(await change(add("afterbegin", 2))).toBe("2 9 [2]");
  expect(await change(`p.lastChild.setAttribute("at", "hit:1")`)).toBe("2 25 [2]");
  expect(await change("p.lastChild.remove()")).toBe("1 5 [1]");
  expect(await change("it.append(p.lastChild)")).toBe("1 5 [1]");
  expect(await change("it.replaceChildren()")).toBe("null 0 []");
  await expect(page.getByText("The rules:")).toBeVisible();
});

test("only what has changed is animated, and nothing for a reader who prefers that", async ({
  page,
}) => {
  await embed(page, figure());
  const animatedAt = (stop) =>
    game(page).evaluate(async (it, stop) => {
      it.stop = stop;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const paths = it.shadowRoot.getAnimations().map(({ effect }) => effect.target.dataset.path);
      return paths.filter((path) => path !== undefined).sort();
    }, stop);
  expect(await animatedAt(1)).toEqual([]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animatedAt(0)).toEqual(["", "1", "1.2", "2", "2.1"]);
});

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [1366, 650],
]) {
  test(`at ${width} × ${height}, a scrolling tour keeps its figure beside or above the words`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const stops = [5, 31, 36, 49].map(
      (at) => `<p><stone-step at="${at}">Words of step ${at}</stone-step></p>`,
    );
    await embed(
      page,
      figure(stops.join(""), 'tour="scroll" style="display: block; height: 600px"'),
    );
    expect([await placeOf(page), await shown(page)]).toEqual(["0 5", [0, 1, 2, 3]]);
    const expectAt = async (stop) => {
      await expect.poll(() => game(page).evaluate((it) => it.stop)).toBe(stop);
      await expect(activeCard(page)).toBeInViewport();
      await expect(button(page, "Next")).toBeInViewport({ ratio: 1 });
      const isClear = await steps(page)
        .nth(stop)
        .evaluate((it) => {
          const { x, y } = it.getBoundingClientRect();
          return document.elementFromPoint(x + 20, y + 5) === it;
        });
      expect(isClear).toBe(true);
    };
    for (const stop of [1, 3, 2]) {
      await steps(page)
        .nth(stop)
        .evaluate((it) => it.scrollIntoView());
      await expectAt(stop);
    }
    await button(page, "Back").click();
    await drawn(page);
    await expectAt(1);
    await page.evaluate(() => scrollTo(0, 0));
    await expectAt(0);
  });

  test(`at ${width} × ${height}, a scrolling tour always shows the current stop's words`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const stops = [5, 31, 36].map(
      (at) => `<stone-step at="${at}">Words of step ${at}</stone-step>`,
    );
    await embed(page, figure(stops.join(""), 'tour="scroll"'));
    const hiddenAt = await game(page).evaluate(async (it) => {
      const places = [];
      for (let y = 0; it.stop < 2 && y < 2000; y += 10) {
        scrollTo(0, y);
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const step = it.querySelectorAll("stone-step")[it.stop];
        const { x, bottom } = step.getBoundingClientRect();
        if (document.elementFromPoint(x + 20, bottom - 3) !== step) places.push(y);
      }
      return [it.stop, ...places];
    });
    expect(hiddenAt).toEqual([2]);
  });
}

test("Compare keeps its height at a stop that hides the chart and the race", async ({ page }) => {
  const stops = '<stone-step>All</stone-step><stone-step hide="chart race">Less</stone-step>';
  await embed(page, `<stone-game mode="compare">${stops}</stone-game>`);
  await expect(page.locator(".chart")).toBeVisible();
  const { height } = await game(page).boundingBox();
  await button(page, "Next").click();
  await expect(page.locator(".chart")).toHaveCount(0);
  expect((await game(page).boundingBox()).height).toBe(height);
});

test("a call's detail does not outlast its stop", async ({ page }) => {
  await embed(page, figure());
  await activeCard(page).click();
  await expect(page.locator(".detail")).toBeVisible();
  for (const name of ["Next", "Back"]) {
    await button(page, name).click();
    await drawn(page);
    await expect(page.locator(".detail")).toHaveCount(0);
  }
});

test("on paper each stop has its picture and its words, and the screen is as before", async ({
  page,
}) => {
  await embed(
    page,
    `<div style="height: 3000px"></div>${figure(WRAPPINGS["in a paragraph each"], 'style="height: 600px"')}`,
  );
  await page.emulateMedia({ media: "print" });
  await expect(activeCard(steps(page).nth(0))).toHaveAttribute("data-path", "1");
  await expect(activeCard(steps(page).nth(1))).toHaveAttribute("data-path", "2.1");
  await expect(steps(page).nth(2).getByRole("listbox")).toBeVisible();
  await expect(page.locator("svg.drawing:visible")).toHaveCount(3);
  await expect(page.locator("button:visible")).toHaveCount(0);
  expect(await shown(page)).toEqual([0, 1, 2]);
  expect((await game(page).boundingBox()).height).toBeGreaterThan(1300);
  await page.emulateMedia({ media: "screen" });
  await expect(steps(page).locator("svg")).toHaveCount(0);
  expect([await shown(page), await placeOf(page)]).toEqual([[0], "0 31"]);
});

test("the pictures are drawn even when a script prints, which lets no microtask run", async ({
  page,
}) => {
  await embed(page, figure());
  const cards = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const picture = document.querySelector("stone-step").shadowRoot.firstChild;
    return picture.shadowRoot.querySelectorAll("[data-path]").length;
  });
  expect(cards).toBe(17);
});

test("a stop that adds a mistake's sign does not scroll the page", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await embed(
    page,
    `<stone-game piles="3,13,18,18,13,3,7,6">
      <stone-step at="end">Right.</stone-step>
      <stone-step mistake="key-without-m">Wrong.</stone-step>
    </stone-game><div style="height: 2000px"></div>`,
  );
  await page.evaluate(() => scrollTo(0, 220));
  await drawn(page);
  await game(page).evaluate((element) => element.next());
  await expect(page.locator(".sign.wrong")).toBeAttached();
  await drawn(page);
  expect(await page.evaluate(() => scrollY)).toBe(220);
});

const PLAIN = `<stone-step at="update:1.2">Bob picks 8.</stone-step><stone-step at="hit:2">A hit.</stone-step>`;

test("a slide with stops keeps the first example whole, as one without does", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await embed(
    page,
    `<style>body { margin: 0 }</style>
    <stone-game style="height: 720px; --stone-game-font-size: 20px">${PLAIN}</stone-game>`,
  );
  await expect(page.locator("[data-path]")).toHaveCount(17);
});

test("on a phone, the menu leaves the position readable, and offers no quiz", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await embed(page, `<stone-game>${PLAIN}</stone-game>`);
  const line = page.locator(".position small");
  expect(await line.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(
    11,
  );
  await button(page, "More").click();
  await expect(page.getByLabel("Mistake")).toBeVisible();
  await expect(page.getByLabel("Quiz me")).toHaveCount(0);
});

test("on a phone, a wanderer sees the step's number", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await embed(page, figure(PLAIN));
  await game(page).evaluate((it) => it.seek(32));
  await expect(page.locator(".stops").getByText("Step 32")).toBeVisible();
});

test("on a phone, a scrolling tour's controls cover nothing of its panels", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await embed(
    page,
    `<stone-game tour="scroll" stop="1" panels="piles tree code controls">${PLAIN}</stone-game>`,
  );
  const controls = await page.locator(".stops").boundingBox();
  for (const part of [".to-origin", ".code header"]) {
    const { y, height } = await page.locator(part).boundingBox();
    expect(y + height, part).toBeLessThan(controls.y + 6);
  }
});

for (const tour of ["buttons", "scroll"]) {
  test(`with no controls, a wanderer still has Return: ${tour}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const stop = '<stone-step at="hit:2">A hit.</stone-step>';
    await embed(page, `<stone-game panels="tree" tour="${tour}">${stop}</stone-game>`);
    const [back, box] = [button(page, "Return to stop 1"), await game(page).boundingBox()];
    await expect(back).toHaveCount(0);
    await page.getByRole("tree").press(".");
    await expect(back).toBeInViewport({ ratio: 1 });
    expect(await game(page).boundingBox()).toEqual(box);
    await back.click();
    expect(await placeOf(page)).toBe("0 36");
    await page.keyboard.press(",");
    expect(await placeOf(page)).toBe("0 35");
  });
}

test("on a phone, a scrolling tour with code shows the current line", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const stop = '<stone-step at="hit:2">A hit.</stone-step>';
  await embed(page, `<stone-game panels="tree code controls" tour="scroll">${stop}</stone-game>`);
  await expectWhole(page.locator(".code [aria-current]"));
  await expectWhole(activeCard(page));
});

test("a zoom does not outlast its stop", async ({ page }) => {
  await embed(page, figure());
  const widthOfRoot = async () => (await card(page, "").boundingBox()).width;
  const before = await widthOfRoot();
  await card(page, "").hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -40);
  await page.keyboard.up("Control");
  await expect.poll(widthOfRoot).toBeGreaterThan(1.1 * before);
  for (const name of ["Next", "Back"]) {
    await button(page, name).click();
    await drawn(page);
  }
  expect(await widthOfRoot()).toBeCloseTo(before, 0);
});

test("a scrolling tour's words do not show between its panels", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const tall = '<stone-step at="9"><p style="height: 2000px; background: red"></p></stone-step>';
  await embed(page, `<stone-game tour="scroll" panels="tree code controls">${tall}</stone-game>`);
  await page.evaluate(() => scrollTo(0, 700));
  await drawn(page);
  const { y } = await page.locator(".panel.code").boundingBox();
  const gap = () => page.screenshot({ clip: { x: 60, y: y - 6, width: 200, height: 4 } });
  const overWords = await gap();
  await page.locator("stone-step p").evaluate((it) => (it.style.background = "none"));
  expect(overWords.equals(await gap())).toBe(true);
});

test("Fit does not outlast its stop, whose mark it would hide", async ({ page }) => {
  const stops = '<stone-step at="9">A.</stone-step><stone-step highlight="2">B.</stone-step>';
  await embed(page, figure(stops, 'piles="3,9,1,2,7,4,8,1"'));
  await button(page, "Fit").click();
  await expect(page.getByRole("tree")).toHaveCount(0);
  await button(page, "Next").click();
  await expectWhole(card(page, "2"));
});

test("the last stopchange is of the current stop, though a listener moves on", async ({ page }) => {
  await embed(page, figure());
  const heard = await game(page).evaluate(async (element) => {
    await new Promise((resolve) => setTimeout(resolve));
    const stops = [];
    element.addEventListener("stepchange", () => element.stop === 1 && element.next());
    element.addEventListener("stopchange", ({ detail }) => stops.push(detail));
    element.next();
    return stops;
  });
  expect(heard).toEqual([2]);
});

test("a stop that moves to an earlier figure is hidden until its turn", async ({ page }) => {
  await embed(page, figure(STOPS[0]) + figure(STOPS[1] + STOPS[2]));
  await game(page).evaluate((first) => first.append(first.nextElementSibling.lastElementChild));
  await drawn(page);
  expect(await shown(page)).toEqual([0, 2]);
});
