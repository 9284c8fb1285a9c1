// The Share and embed dialog. What it exports is opened, and stepped where it can be.

import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  activeCard,
  button,
  DIST,
  drawn,
  expect,
  expectAccessible,
  expectWhole,
  game,
  open,
  pilesOf,
  stepOf,
  test,
} from "./support.js";

/** Both are answered by `serve`, and never reach the network. */
const SITE = "https://author.example/tools/stones/";
const BLOG = "https://blog.example/post";

const dialog = (page) => page.getByRole("dialog", { name: "Share and embed" });
const field = (page, name) => dialog(page).getByRole("textbox", { name, exact: true });
const panel = (page, name) => dialog(page).getByRole("checkbox", { name, exact: true });
const preview = (page) => dialog(page).locator("stone-game");
const heightOf = async (element) => (await element.boundingBox()).height;

async function serve(page, fragment) {
  await page.route(`${SITE}*`, (route) => {
    const name = new URL(route.request().url()).pathname.split("/").pop() || "index.html";
    return route.fulfill({ path: fileURLToPath(new URL(name, DIST)) });
  });
  await page.goto(`${SITE}#${fragment}`);
}

async function share(page, tab = "Live figure") {
  await button(page, "Share and embed").click();
  await button(dialog(page), tab).click();
  await drawn(page);
  await drawn(page);
}

async function publish(page, snippet) {
  const body = `<!doctype html><title>Blog</title><link rel="icon" href="data:,">
    <main style="max-width:700px">${snippet}</main>`;
  await page.route(BLOG, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(BLOG);
  await drawn(page);
}

async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
  await drawn(page);
}

async function save(page, label) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 50_000 }),
    button(dialog(page), label).click(),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function expectSteps(scope, from) {
  await expect.poll(() => stepOf(game(scope))).toBe(String(from));
  await button(game(scope), "Next").click();
  await expect.poll(() => stepOf(game(scope))).toBe(String(from + 1));
}

/** Each frame's size, length in ms, count of amber pixels, and commonest colours. */
function framesOf(page, path, type) {
  const decode = async ([base64, type]) => {
    const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const { displayWidth: width, displayHeight: height, duration } = image;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const counts = new Map();
      const pixels = new DataView(context.getImageData(0, 0, width, height).data.buffer);
      for (let at = 0; at < pixels.byteLength; at += 4) {
        const colour = pixels.getUint32(at) >>> 8;
        counts.set(colour, (counts.get(colour) ?? 0) + 1);
      }
      const commonest = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
      const colours = commonest.slice(0, 3).map((colour) => colour.toString(16));
      frames.push({ width, height, ms: duration / 1000, amber: counts.get(0xf6b12f), colours });
    }
    return frames;
  };
  return page.evaluate(decode, [readFileSync(path, "base64"), type]);
}

test("choices change the preview and the link, but not the page", async ({ page }) => {
  await serve(page, "step=36");
  await share(page);
  await expect(dialog(page).getByRole("note")).toHaveCount(0);
  await panel(page, "Tree").uncheck();
  await button(dialog(page), "Dark").click();
  await enter(page, "From step", "call:2");
  await enter(page, "To step", "37");
  await expect(activeCard(preview(page))).toHaveCount(0);
  await expectSteps(dialog(page), 36);
  const link =
    `${SITE}#piles=2,7,9,4,4&step=update:2.1&from=call:2&to=37` +
    "&panels=input,piles,legend,narration,controls,code,stack,cache,counters&theme=dark";
  await expect(field(page, "Link")).toHaveValue(link);
  expect(page.url()).toBe(`${SITE}#step=36`);

  await page.goto("about:blank");
  await page.goto(link);
  const state = await game(page).evaluate(({ step, theme }) => [String(step), theme]);
  expect(state).toEqual(["37", "dark"]);
});

test("a bad step is explained, and the typed text and the figure stay", async ({ page }) => {
  await open(page, "step=36&to=40");
  await share(page);
  for (const [name, text, words] of [
    ["From step", "<b>x</b>", "<b>x</b>"],
    ["From step", "41", "ends earlier, at step 40"],
    ["From step", "50", "49"],
  ]) {
    await enter(page, name, text);
    await expect(dialog(page).getByRole("alert")).toContainText(words);
    await expect(field(page, name)).toHaveValue(text);
  }
  await expect(field(page, "Link")).toHaveValue(/#piles=2,7,9,4,4&step=hit:2&to=40$/);
  await expect(button(dialog(page), "Copy link")).toBeDisabled();
  await enter(page, "From step", "38");
  await expect(dialog(page).getByRole("alert")).toHaveCount(0);
  await expect(field(page, "This step")).toHaveValue("call:2.2");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  /** As on an iPhone: the field keeps the focus, and no frame need be drawn before the tap. */
  const typeAndTap = (page, text, label) =>
    field(page, "This step").evaluate(
      async (input, [text, label]) => {
        input.value = text;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
        const buttons = [...input.closest("dialog").querySelectorAll("button")];
        buttons.find(({ textContent }) => textContent === label).click();
      },
      [text, label],
    );

  test("a tap takes the step that is typed", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await serve(page, "step=36");
    await share(page);
    await field(page, "This step").fill("12");
    await button(dialog(page), "Copy link").tap();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toBe(`${SITE}#piles=2,7,9,4,4&step=12`);
    await typeAndTap(page, "13", "Copy script snippet");
    await expect.poll(copied).toContain('step="13"');

    const take = async (text, label) => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        typeAndTap(page, text, label),
      ]);
      return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
    };
    expect((await take("14", "Download HTML"))[1]).toContain('step="14"');
    await button(dialog(page), "Picture").tap();
    expect(await take("21", "Download SVG")).toEqual([
      "stone-game-21.svg",
      expect.stringContaining("at step 21 of 49"),
    ]);
    expect((await take("hit:2", "Download PNG"))[0]).toBe("stone-game-36.png");
  });
});

test("the ticks are what the link shows, and each tab has its own", async ({ page }) => {
  const ticked = () =>
    dialog(page)
      .locator("label:has(:checked)")
      .allTextContents()
      .then((names) => names.join());
  await serve(page, "step=36");
  await share(page);
  const all = "Input,Piles,Tree,Legend,Explanation,Controls,Code,Call stack,Cache,Counters";
  expect(await ticked()).toBe(all);
  await expect(field(page, "Link")).not.toHaveValue(/panels/);
  await button(dialog(page), "Phone").click();
  await expect(dialog(page)).toContainText("does not fit: Code, Call stack, Cache.");
  await panel(page, "Legend").uncheck();
  await expect(preview(page).locator(".panel.code")).toBeVisible();
  const link = await field(page, "Link").inputValue();

  await button(dialog(page), "Picture").click();
  expect(await ticked()).toBe("Piles,Tree,Legend,Explanation");
  await panel(page, "Piles").uncheck();
  await button(dialog(page), "Live figure").click();
  expect(await ticked()).toBe(all.replace("Legend,", ""));
  await expect(field(page, "Link")).toHaveValue(link);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(game(page).locator(".panel:is(.code, .stack, .cache)")).toHaveCount(3);
  await expect(game(page).locator(".legend")).toHaveCount(0);
});

test("closing keeps the choices, and the step follows the page", async ({ page }) => {
  const reopen = async (between = () => {}) => {
    await button(dialog(page), "Close").click();
    await between();
    await button(page, "Share and embed").click();
  };
  const next = () => button(game(page), "Next").click();
  await serve(page, "step=35");
  await share(page);
  await panel(page, "Input").uncheck();
  await button(dialog(page), "Dark").click();
  await enter(page, "To step", "36");
  await enter(page, "This step", "12");
  const link = await field(page, "Link").inputValue();
  await button(dialog(page), "Picture").click();
  await panel(page, "Code").check();
  await field(page, "Caption").fill("Mine");
  await dialog(page).getByLabel("Speed of the GIF").selectOption("4");

  await reopen();
  await expect(panel(page, "Code")).toBeChecked();
  await expect(field(page, "Caption")).toHaveValue("Mine");
  await expect(dialog(page).getByLabel("Speed of the GIF")).toHaveValue("4");
  await button(dialog(page), "Live figure").click();
  await expect(field(page, "Link")).toHaveValue(link);
  await expectSteps(dialog(page), 12);

  await reopen(next);
  await expect(field(page, "Link")).toHaveValue(link.replace("step=12", "step=hit:2"));
  await reopen(next);
  await expect(field(page, "Link")).toHaveValue(link.replace("12&to=36", "update:2.1"));
});

test("a step of 300 digits makes a short file name", async ({ page }) => {
  await open(page, `piles=${pilesOf(1000)}&algorithm=brute-force&step=${10n ** 299n + 7n}`);
  await share(page, "Picture");
  expect(await save(page, "Download SVG")).toMatch(/stone-game-100000000000_000000000007\.svg$/);
});

test("the iframe snippet is titled, sandboxed and tall enough", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 1000 });
  await serve(page, "step=36");
  await share(page);
  const height = await heightOf(preview(page));
  await publish(page, await field(page, "Iframe snippet").inputValue());
  const frame = page.getByTitle(/Stone Game II.*2, 7, 9, 4, 4/);
  await expect(frame).toHaveAttribute("sandbox", "allow-scripts");
  expect(Math.abs((await heightOf(frame)) - height)).toBeLessThanOrEqual(1);
  await expectSteps(frame.contentFrame(), 36);
});

for (const mode of ["explore", "compare"]) {
  test(`in a low window the iframe shows the tree and Next together: ${mode}`, async ({ page }) => {
    await serve(page, `mode=${mode}`);
    await share(page);
    await publish(page, await field(page, "Iframe snippet").inputValue());
    await page.setViewportSize({ width: 760, height: 650 });
    const frame = page.locator("iframe");
    await frame.evaluate((element) => element.scrollIntoView());
    await expectWhole(frame);
    await expectWhole(button(frame.contentFrame(), "Next"));
  });
}

test("the script snippet reserves its height, and is never squeezed", async ({ page }) => {
  await serve(page, "step=36&panels=tree,controls,code,stack,cache");
  await share(page);
  const snippet = await field(page, "Script snippet").inputValue();
  const [, tag, ...more] = snippet.split("\n");
  expect(more).toEqual([]);
  await publish(page, tag);
  const reserved = await heightOf(game(page));
  await publish(page, snippet);
  await expectSteps(page, 36);
  expect(Math.abs((await heightOf(game(page))) - reserved)).toBeLessThanOrEqual(1);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => heightOf(game(page))).toBeGreaterThan(reserved + 1);
});

test("on file:// it warns, and still gives the script and an offline page", async ({ page }) => {
  await open(page, "piles=1,2,3,4,5,100&algorithm=brute-force&step=7");
  await share(page);
  await expect(dialog(page).getByRole("note")).toContainText("Readers cannot reach this page");
  await expect(dialog(page).getByRole("note")).toContainText("the iframe does not work");
  const script = readFileSync(await save(page, "Download script"));
  expect(script.equals(readFileSync(new URL("stone-game.js", DIST)))).toBe(true);

  const file = pathToFileURL(await save(page, "Download HTML")).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(file);
  await expectSteps(page, 7);
  expect(await game(page).evaluate(({ totals }) => totals.value)).toBe(104);
  expect(requests).toEqual([file]);
  await expectAccessible(page);
});

test("text from a link stays out of the markup", async ({ page }) => {
  const markup = encodeURIComponent('"><img src=x>');
  await serve(page, `piles=${markup}[2,7]&chapter=${markup}&moves=${markup}`);
  await share(page);
  const snippets = await Promise.all(
    ["Iframe snippet", "Script snippet"].map((name) => field(page, name).inputValue()),
  );
  await publish(page, snippets.join("\n"));
  const tags = await page.evaluate(() =>
    Array.from(document.querySelectorAll("main *"), ({ localName }) => localName),
  );
  expect(tags).toEqual(["iframe", "script", "stone-game"]);
});

test("every mode can be shared", async ({ page }) => {
  await open(page);
  for (const tab of await page.getByRole("group", { name: "Mode" }).getByRole("button").all()) {
    await tab.click();
    await share(page);
    await expect(field(page, "Link")).toHaveValue(/#piles=/);
    const [, mode = "explore"] = /mode=(\w+)/.exec(page.url()) ?? [];
    expect((await field(page, "Link").inputValue()).includes(`mode=${mode}`)).toBe(
      mode !== "explore",
    );
    if (mode !== "check") await expect(preview(page)).toHaveJSProperty("mode", mode);
    await button(dialog(page), "Picture").click();
    await expect(dialog(page).getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
    await button(dialog(page), "Close").click();
  }
});

test("the SVG and the PNG are whole on a phone, with their alt text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 360, height: 740 });
  await serve(page, "step=36");
  await share(page, "Picture");
  await field(page, "Caption").fill("<i>A</i> & B");
  await panel(page, "Legend").uncheck();
  await button(dialog(page), "Copy alt text").click();
  const alt = await page.evaluate(() => navigator.clipboard.readText());
  expect(alt).toMatch(/step 36 of 49.*<i>A<\/i> & B$/);
  const [png] = await framesOf(page, await save(page, "Download PNG"), "image/png");

  await page.goto(pathToFileURL(await save(page, "Download SVG")).href);
  await expect(page).toHaveTitle(alt);
  await expect(page.locator("[data-path]")).toHaveCount(17);
  await expect(activeCard(page)).toHaveAttribute("data-path", "2.1");
  await expect(page.locator(".sg-figure")).not.toContainText("Every value");
  const { width, height } = await page.locator(".sg-paper").boundingBox();
  expect(png).toMatchObject({ width: 2 * width, height: 2 * height });
  expect(png.amber).toBeGreaterThan(1000);
});

test("the GIF has a frame for each step, in the theme's exact colours", async ({ page }) => {
  await open(page, "from=34&to=36");
  await share(page, "Picture");
  await expect(page.locator('script[src="gif.js"]')).toHaveCount(0);
  await dialog(page).getByLabel("Speed of the GIF").selectOption("2");
  const frames = await framesOf(page, await save(page, "Download GIF"), "image/gif");
  expect(frames.map(({ ms }) => ms)).toEqual([500, 500, 2500]);
  for (const { colours } of frames) expect(colours.sort()).toEqual(["f1f6fe", "fef4f4", "ffffff"]);
  // The second hit returns, and turns amber, at step 36.
  expect(frames[2].amber).toBeGreaterThan(frames[1].amber + 500);
});

test("a long GIF states its cap, shows progress and can be cancelled", async ({ page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await open(page, `piles=${pilesOf(100)}&algorithm=brute-force&from=${10n ** 20n}`);
  await share(page, "Picture");
  await expect(dialog(page)).toContainText(
    /at most 300 steps.*stops at step 100000000000000000299/,
  );
  await button(dialog(page), "Download GIF").click();
  const progress = dialog(page).getByRole("progressbar");
  await expect(progress).toHaveJSProperty("max", 300);
  await expect.poll(() => progress.evaluate(({ value }) => value)).toBeGreaterThan(1);
  await button(dialog(page), "Cancel").click();
  await expect(button(dialog(page), "Download GIF")).toBeFocused();
  await expect(dialog(page).getByRole("alert")).toHaveCount(0);
  expect(downloads).toEqual([]);
});

test("another range ends a GIF that is being made", async ({ page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await open(page, `piles=${pilesOf(100)}`);
  await share(page, "Picture");
  for (const to of ["250", "soon"]) {
    await button(dialog(page), "Download GIF").click();
    await expect(dialog(page).getByRole("progressbar")).toBeVisible();
    await field(page, "To step").fill(to);
    await expect(dialog(page).getByRole("progressbar")).toHaveCount(0);
  }
  expect(downloads).toEqual([]);
});

test("a GIF is still made while the other tab is open", async ({ page }) => {
  await serve(page, "to=5");
  // The encoder is held back, so that the GIF cannot be done before the tabs change.
  const request = new Promise((resolve) => page.route(`${SITE}gif.js`, resolve));
  await share(page, "Picture");
  await button(dialog(page), "Download GIF").click();
  await button(dialog(page), "Live figure").click();
  await button(dialog(page), "Picture").click();
  await expect(dialog(page).getByRole("progressbar")).toBeVisible();
  await button(dialog(page), "Live figure").click();
  const download = page.waitForEvent("download", { timeout: 20_000 });
  await (await request).fallback();
  expect((await download).suggestedFilename()).toBe("stone-game-0-5.gif");
});

test("piles that are too many to explore are shared all the same", async ({ page }) => {
  await open(page, `piles=${pilesOf(1200)}`);
  await share(page);
  expect(await field(page, "Link").inputValue()).toContain(`piles=${pilesOf(1200)}`);
  await button(dialog(page), "Picture").click();
  await expect(dialog(page)).toContainText("the picture is of others");
});

test("a mark that the new piles lack stays out of the link and the preview", async ({ page }) => {
  await open(page, "highlight=2.2,1");
  await page.getByRole("textbox", { name: "Piles" }).fill("3,4,5");
  await expect(page).toHaveURL(/#piles=3,4,5&highlight=1$/);
  await share(page);
  await expect(field(page, "Link")).toHaveValue(/#piles=3,4,5&highlight=1$/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a double click on Download GIF does not cancel it", async ({ page }) => {
  await open(page, "to=5");
  await share(page, "Picture");
  const download = page.waitForEvent("download", { timeout: 20_000 });
  await button(dialog(page), "Download GIF").dblclick({ delay: 20 });
  expect((await download).suggestedFilename()).toBe("stone-game-0-5.gif");
});

test("an export that cannot load says so, and works on the next try", async ({ page, errors }) => {
  await serve(page, "to=1");
  await page.route(`${SITE}gif.js`, (route) => route.abort(), { times: 1 });
  await share(page, "Picture");
  await button(dialog(page), "Download GIF").click();
  await expect(dialog(page).getByRole("alert")).toContainText("gif.js could not be loaded");
  expect(errors.splice(0)).toEqual([expect.stringContaining("ERR_FAILED")]);
  expect(await save(page, "Download GIF")).toMatch(/stone-game-0-1\.gif$/);
});

test("it opens and closes by keyboard, and keeps the arrows from the page", async ({ page }) => {
  await open(page, "step=36");
  await button(page, "Share and embed").press("Enter");
  await expect(button(dialog(page), "Live figure")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(button(page, "Share and embed")).toBeFocused();
  expect(await stepOf(game(page))).toBe("36");
});

for (const width of [360, 1366]) {
  test(`at ${width} px, no panel's name runs into the next`, async ({ page }) => {
    await page.setViewportSize({ width, height: 650 });
    await open(page, "solution=table");
    await share(page, "Picture");
    const overflows = await dialog(page)
      .locator(".panels label")
      .evaluateAll((labels) => labels.map((label) => label.scrollWidth - label.clientWidth));
    expect(overflows).toEqual(Array(8).fill(0));
  });
}

test("on a phone, the choices, the picture and its download show together", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "step=36");
  await share(page, "Picture");
  await expectWhole(panel(page, "Legend"));
  await expectWhole(dialog(page).getByRole("img"));
  await expectWhole(button(dialog(page), "Download PNG"));
});

for (const [width, colorScheme] of [
  [1440, "light"],
  [360, "dark"],
]) {
  test(`both tabs are accessible and fit at ${width} px, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 860 });
    await page.emulateMedia({ colorScheme });
    await open(page, "step=36");
    await share(page);
    for (const tab of ["Live figure", "Picture"]) {
      await button(dialog(page), tab).click();
      await drawn(page);
      await expectAccessible(page);
      expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
  });
}

test("a lesson's preview neither shows nor changes the learner's progress", async ({ page }) => {
  const doubling = (scope) => button(scope, "8 times");
  await open(page, "mode=lesson&chapter=cost");
  await share(page);
  await doubling(preview(page)).click();
  await expect(preview(page).locator(".task")).toContainText("Done");
  await page.reload();
  await expect(page.locator(".task")).toContainText("Your turn");

  await page.evaluate(() => sessionStorage.clear());
  await doubling(page).click();
  await share(page);
  await expect(preview(page).locator(".task")).toContainText("Your turn");
});

for (const [fragment, tab, names] of [
  ["solution=table", "Live figure", ["Table", "Loop variables", "Cell's moves"]],
  ["solution=table", "Picture", ["Table", "Loop variables", "Cell's moves"]],
  ["view=graph", "Live figure", ["Graph", "Call stack"]],
  ["mode=compare", "Live figure", ["Trees", "Chart and race"]],
  ["mode=compare", "Picture", ["Trees", "Counters"]],
]) {
  test(`the ticks name what the panels hold: ${fragment}, ${tab}`, async ({ page }) => {
    await open(page, fragment);
    await share(page, tab);
    for (const name of names) await expect(panel(page, name)).toBeVisible();
    await expect(panel(page, "Tree")).toHaveCount(0);
  });
}

test("a picture from Check says whose piles it has", async ({ page }) => {
  await open(page, "");
  await button(page, "Check my code").click();
  await share(page, "Picture");
  await expect(dialog(page)).toContainText("Explore's search and piles, not your code");
});

test("the offline page has Next in view on a laptop and on a phone", async ({ page }) => {
  await open(page, "step=36");
  await share(page);
  await page.goto(pathToFileURL(await save(page, "Download HTML")).href);
  for (const size of [
    { width: 1366, height: 650 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(size);
    await drawn(page);
    await expectWhole(button(page, "Next"));
  }
});
