// The "Check my code" tab: loading, links, the draft and the sandbox.

import { check, editor, fact, taught, write } from "./check-support.js";
import { serve } from "./serve.js";
import { test as base, button, expect, expectAccessible, game, open } from "./support.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
});

const JAVASCRIPT = "mode=check&language=javascript";
const ENDLESS = "function stoneGameII(piles) { for (;;); }";
const ownInput = (page) => page.getByLabel("Your own input");
const languages = (page) => page.getByRole("combobox", { name: "Language" });
const status = (page) => page.getByRole("region", { name: "Result" });

test("the editor loads with the tab, and Python with its first check", async ({ page, site }) => {
  test.slow();
  const loaded = () => ["editor", "pyodide"].filter((name) => site.paths.join().includes(name));
  await page.goto(site.url);
  await expect(game(page)).toBeVisible();
  expect(loaded()).toEqual([]);
  await button(page, "Check my code").click();
  await expect(editor(page)).toContainText("def stoneGameII(self, piles: List[int]) -> int:");
  await expect(game(page)).toBeHidden();
  await expect(page).toHaveURL(/mode=check/);
  await write(page, taught("python"));
  expect(loaded()).toEqual(["editor"]);

  await page.route("**/pyodide.asm.wasm", (route) => route.fulfill({ body: "cut short" }));
  await button(page, "Check").click();
  await expect(status(page)).toContainText(/could not load.*pyodide\.asm\.wasm.*try again/);
  await page.unrouteAll();
  await button(page, "Check").click();
  await expect(page.getByRole("progressbar", { name: /Python/ })).toBeVisible();
  await page.locator('[data-verdict="passed"]').waitFor();
});

test("from a file, Python says what to do", async ({ page }) => {
  await open(page, "mode=check&language=rust");
  await expect(languages(page)).toHaveValue("python");
  await write(page, taught("python"));
  await button(page, "Check").click();
  await expect(status(page)).toContainText(/opened as a file.*npm start/);
});

test("a wrong answer leads to its run, and is still there afterwards", async ({ page }) => {
  await open(page, JAVASCRIPT);
  const result = await check(page, taught("javascript", { mistake: "bob-maximizes" }));
  await expect(fact(result, "input")).toHaveText("[1, 1, 2]");
  await expect(result.getByRole("listitem")).toHaveText([
    /Alice takes 2 piles: 1 \+ 1$/,
    /Bob takes 1 pile: 2$/,
  ]);
  const link = (name) => result.getByRole("link", { name });
  await expect(link("Open in Play")).toHaveAttribute("href", /^#piles=1,1,2&.*mode=play/);
  const shown = () => game(page).evaluate(({ mistake, totals }) => [mistake, totals.value]);
  await expect(result.locator("[data-first-wrong]")).toContainText("2, not 0");

  await link("Open in Explore").click();
  await expect.poll(shown).toEqual([null, 2]);
  await button(page, "Check my code").click();
  await expect(result).toHaveAttribute("data-mistake", "bob-maximizes");
  expect(page.url()).not.toContain("stoneGameII");
});

test("a verdict goes out of date with the code or the input, and outlasts other languages", async ({
  page,
}) => {
  await open(page, JAVASCRIPT);
  const result = await check(page, taught("javascript", { mistake: "bob-maximizes" }));
  const notice = page.getByText("Out of date");
  for (const language of ["typescript", "other", "javascript"])
    await languages(page).selectOption(language);
  await expect(result).toHaveAttribute("data-mistake", "bob-maximizes");
  await expect(page.locator(".check-current-line")).toHaveCount(1);
  // Forced colours take away backgrounds and shadows, but not outlines.
  await expect(page.locator(".check-current-line")).toHaveCSS("outline-style", "solid");
  await expect(notice).toHaveCount(0);
  const place = await result.boundingBox();
  await ownInput(page).fill("1");
  await expect(notice).toBeVisible();
  expect(await result.boundingBox()).toEqual(place);
  await ownInput(page).fill("");
  await expect(notice).toHaveCount(0);
  await editor(page).press("Enter");
  await expect(notice).toBeVisible();
  await expect(page.locator(".check-current-line")).toHaveCount(0);
});

test("two tabs take up each other's draft", async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(`${site.url}#${JAVASCRIPT}`);
  await languages(other).selectOption("typescript");
  await write(page, "// rewritten");
  await ownInput(page).fill("1,2");
  await expect(ownInput(other)).toHaveValue("1,2");
  await languages(other).selectOption("javascript");
  await editor(other).press("ControlOrMeta+End");
  await other.keyboard.type(" twice");
  await expect(editor(page)).toHaveText("// rewritten twice");
  await page.reload();
  await expect(editor(page)).toHaveText("// rewritten twice");
});

test("code in another language is judged by its answers", async ({ page }) => {
  await open(page, JAVASCRIPT);
  await check(page, taught("cpp"));
  await button(page, "Get inputs to run it on").click();
  const inputs = (await page.getByLabel("Inputs", { exact: true }).inputValue()).split("\n");
  expect(inputs).toHaveLength(8);
  const answer = async (text) => {
    await page.getByLabel("Your answers").fill(text);
    await button(page, "Check").click();
  };
  const answersOf = (code) => {
    const solution = new Function(`${code}; return stoneGameII`)();
    return inputs.map((piles) => solution(JSON.parse(piles))).join("\n");
  };
  const result = page.locator("[data-verdict]");
  await answer("7\n11");
  await expect(page.getByRole("alert")).toContainText("8 inputs, and 2 answers");
  await answer(answersOf(taught("javascript")));
  await expect(result).toHaveAttribute("data-verdict", "passed");
  await answer(answersOf(taught("javascript", { mistake: "bob-maximizes" })));
  await expect(fact(result, "input")).toHaveText("[4, 4, 9]");
  await expect(result).toContainText(
    /consistent with.*Keep the minimum.*a lead and not a diagnosis/,
  );
  await expect(result).not.toHaveAttribute("data-mistake");
  await expectAccessible(page);

  await result.getByRole("link", { name: "See code with this mistake" }).click();
  await expect(game(page)).toBeVisible();
  // Bob has just kept 9 stones for Alice, where he should have left her none.
  const step = await game(page).evaluate(({ current }) => current);
  expect(step).toMatchObject({ kind: "update", player: "bob", value: 9 });
});

test("the links open piles that look like one number with a thousands mark", async ({ page }) => {
  await open(page, JAVASCRIPT);
  await ownInput(page).fill("[1, 500]");
  // Right on every input but this one, which therefore cannot be shrunk.
  const code = taught("javascript").replace("{", '{ if (piles.join() === "1,500") return 1;');
  const result = await check(page, code);
  await expect(fact(result, "input")).toHaveText("[1, 500]");
  for (const mode of ["Explore", "Play"]) {
    await result.getByRole("link", { name: `Open in ${mode}` }).click();
    await expect(game(page)).toBeVisible();
    const shown = await game(page).evaluate(({ piles, mode, language }) => [piles, mode, language]);
    expect(shown).toEqual([[1, 500], mode.toLowerCase(), "javascript"]);
    await page.goBack();
  }
});

test("the user's own input is read, run and shrunk", async ({ page }) => {
  await open(page, JAVASCRIPT);
  await ownInput(page).fill("3, 0");
  await button(page, "Check").click();
  await expect(page.getByRole("alert")).toContainText("pile is 0");

  const code = taught("javascript").replace("{", "{ if (piles.includes(4242)) return -1;");
  await ownInput(page).fill("piles = [5, 4242, 6]");
  const result = await check(page, code);
  await expect(fact(result, "input")).toHaveText("[4242]");
  await expect(fact(result, "own")).toContainText("gives -1, and the right answer is 4247");

  await ownInput(page).fill("4242, 10001");
  await check(page, code);
  await expect(result).toHaveAttribute("data-verdict", "passed");
  await expect(fact(result, "own")).toContainText(/fails.*beyond LeetCode/);
});

test("Stop ends an endless loop, and the next check works", async ({ page }) => {
  await open(page, JAVASCRIPT);
  await write(page, ENDLESS);
  // Without its timer the time limit never comes, so only Stop can end the worker.
  await page.evaluate(() => Reflect.set(window, "setInterval", () => 0));
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByRole("progressbar", { name: "Running the examples" })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(await check(page, taught("javascript"))).toHaveAttribute("data-verdict", "passed");
});

test("each language's draft survives a reload, and does not run", async ({ page, site }) => {
  await page.goto(`${site.url}#mode=check`);
  await write(page, "# mine");
  await languages(page).selectOption("typescript");
  await expect(editor(page)).toContainText("piles: number[]");
  await write(page, ENDLESS);
  await ownInput(page).fill("1,2");
  await expect(page).toHaveURL(/language=typescript/);
  await page.reload();
  await expect(editor(page)).toHaveText(ENDLESS);
  await expect(ownInput(page)).toHaveValue("1,2");
  await expect(status(page)).toContainText("press Check");
  await languages(page).selectOption("python");
  await expect(editor(page)).toHaveText("# mine");
});

test("with storage blocked, all else works", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await open(page, JAVASCRIPT);
  await expect(await check(page, taught("javascript"))).toHaveAttribute("data-verdict", "passed");
  await expect(page.getByText("not saving your draft")).toBeVisible();
});

test("the code reaches neither the page, its storage nor its server", async ({
  page,
  site,
  errors,
}) => {
  await page.goto(`${site.url}#${JAVASCRIPT}`);
  const result = await check(
    page,
    `const url = "${site.url}?from-the-sandbox";
    fetch(url, { mode: "no-cors" }).catch(() => {});
    import(url).catch(() => {});
    function refuses(act, _) { try { act(); return false } catch { return true } }
    function get(_, __) { const r = new XMLHttpRequest(); r.open("GET", url, false); r.send() }
    console.log(origin, typeof document, typeof localStorage);
    console.log(refuses(() => indexedDB.open("a")), refuses(get));
    ${taught("javascript")}`,
  );
  await expect(result.locator("pre")).toHaveText("null undefined undefined true true");
  expect(site.paths.filter((path) => path.includes("sandbox"))).toEqual([]);
  expect(errors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`works by keyboard, fits a phone and passes axe, in ${colorScheme}`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${site.url}#${JAVASCRIPT}`);
    await write(page, `console.log(1)\n${taught("javascript", { mistake: "no-bounds-check" })}`);
    for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
    await expect(ownInput(page)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: /^Error on line/ })).toBeInViewport();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.getByRole("button", { name: "Go to line" }).press("Enter");
    await expect(editor(page)).toBeFocused();
  });
}

test("a right solution's run of the first example is whole on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, JAVASCRIPT);
  const result = await check(page, taught("javascript"));
  await expect(result.locator("[data-path]")).toHaveCount(17);
});

test("on paper neither the code nor the result scrolls", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open(page, JAVASCRIPT);
  await check(page, `// ${"wide ".repeat(60)}\n`.repeat(9) + taught("javascript"));
  await page.emulateMedia({ media: "print" });
  for (const box of [page.locator(".cm-scroller"), status(page)]) {
    const hidden = (box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ];
    await expect.poll(() => box.evaluate(hidden)).toEqual([0, 0]);
  }
});

test("each language keeps the mark of its own error", async ({ page }) => {
  await open(page, JAVASCRIPT);
  await check(page, "function stoneGameII(piles) {\nreturn first;\n// 3\n// 4\n}");
  await languages(page).selectOption("typescript");
  await check(page, "function stoneGameII(piles: number[]) {\n// 2\n// 3\nreturn second;\n}");
  for (const [language, line] of [
    ["javascript", "return first;"],
    ["typescript", "return second;"],
    ["javascript", "return first;"],
  ]) {
    await languages(page).selectOption(language);
    await expect(page.locator(".check-error-line")).toHaveText(line);
  }
});
