// Exported SVG, as a browser parses and measures it.

import { KINDS, stoneGame } from "../node/command.js";
import { expect, pilesOf, test } from "./support.js";

const ALL = "--panels piles,tree,legend,narration,counters,code,stack,cache";
const HUGE = Array.from({ length: 100 }, (_, i) => 1e9 - i);

async function show(page, piles, flags, caption = "") {
  const args = ["figure", piles.join(" "), ...flags.split(" "), "--caption", caption];
  const { stdout, stderr } = stoneGame(args);
  expect(stderr).toBe("");
  await page.goto(`data:image/svg+xml,${encodeURIComponent(stdout)}`);
  await expect(page.locator("parsererror")).toHaveCount(0);
}

/** Whatever reaches out of the `svg` that would clip it, and prose that covers other prose. */
function faultsIn(page) {
  return page.evaluate(() => {
    const box = (element) => element.getBoundingClientRect();
    const isCutOff = (element) => {
      const frame = element.ownerSVGElement;
      const { e: x, f: y } = frame.getScreenCTM();
      const { left, top, right, bottom } = box(element);
      const [width, height] = [frame.width.baseVal.value, frame.height.baseVal.value];
      // The bands end exactly at the frame, but for rounding.
      return Math.max(x - left, y - top, right - x - width, bottom - y - height) > 0.01;
    };
    const overlap = (a, b) =>
      Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const drawn = [...document.querySelectorAll("text, path, circle, rect")];
    const prose = drawn.filter((each) => each.matches("text:not(.sg-drawing *)"));
    const covers = (text) =>
      prose.some((other) => other !== text && overlap(box(text), box(other)));
    return [
      ...drawn.filter((each) => box(each).width > 0).filter(isCutOff),
      ...prose.filter(covers),
    ].map((element) => element.outerHTML);
  });
}

for (const [piles, flags] of [
  [[7], `--step end ${ALL}`],
  [[2, 7, 9, 4, 4], `--step 36 --highlight 2.3 ${ALL}`],
  [[2, 7, 9, 4, 4], "--step end --algorithm brute-force"],
  [[2, 7, 9, 4, 4], `--step end --mistake no-bounds-check --language rust ${ALL}`],
  [[2, 7, 9, 4, 4], "--step 36 --view graph"],
  [pilesOf(12), "--step end --view graph"],
  [HUGE, "--step 5000 --view graph"],
  [pilesOf(9), "--step end"],
  [pilesOf(12), "--step hit:20"],
  [pilesOf(8), "--step hit:9 --mode compare"],
  [HUGE, `--step 5000 --language java ${ALL}`],
  [HUGE, "--step end --mode compare"],
  [HUGE, "--step end --panels piles,narration,counters"],
  [pilesOf(1000), `--step ${10n ** 40n} --algorithm brute-force ${ALL}`],
]) {
  test(`nothing is cut off: ${piles.length} piles, ${flags}`, async ({ page }) => {
    await show(page, piles, flags);
    expect(await faultsIn(page)).toEqual([]);
    await page.evaluate(() => {
      document.querySelector(".sg-figure").style.fontFamily = "DejaVu Sans, Verdana";
    });
    expect(await faultsIn(page)).toEqual([]);
  });
}

test("a long caption wraps in any script", async ({ page }) => {
  const words = [
    "W",
    "m",
    "石子",
    "Жщ",
    "😀",
    "@",
    "Ωmega ",
    "ßöø",
    "Ąčłż",
    "џдф",
    "ώβθ",
    "مرحبا ",
  ];
  await show(page, [2, 7], "--panels tree", words.map((word) => word.repeat(90)).join(" "));
  expect(await faultsIn(page)).toEqual([]);
});

test("a caption stays text", async ({ page }) => {
  const markup = `</title><script>x()</script> ]]> &lt; class="a" "'`;
  await show(page, [2, 7], "--panels tree", `${markup} \x01\uffff`);
  await expect(page.locator("script")).toHaveCount(0);
  expect(await page.locator(".sg-caption").allTextContents()).toEqual([`${markup} \ufffd\ufffd`]);
  expect(await page.evaluate(() => document.title)).toContain(markup);
});

test("pasted into a page, it takes neither its direction nor its rules", async ({ page }) => {
  for (const flags of KINDS) {
    const { stdout: svg } = stoneGame(["figure", ...flags.split(" ")]);
    const shot = async (host) => {
      await page.setContent(
        `<!doctype html>${host}<div style="position:fixed;top:0;left:0">${svg}`,
      );
      return page.locator("div > svg").screenshot();
    };
    // The page's own names for what is drawn.
    const names = new Set(Array.from(svg.matchAll(/(?<=[" ]sg-)[\w-]+/g), ([name]) => `.${name}`));
    expect(names).toContain(".figure");
    const host = `<html dir="rtl"><style>${[...names]} { opacity: 0.5; translate: 9px }
      body { font: italic 900 30px serif; letter-spacing: 3px; text-transform: uppercase;
        stroke: red; text-shadow: 1px 1px red }</style>`;
    expect((await shot(host)).equals(await shot("")), flags).toBe(true);
  }
});

test("the default theme follows the reader", async ({ page }) => {
  await show(page, [2, 7], "--step 0");
  await expect(page.locator(".sg-paper")).toHaveCSS("fill", "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator(".sg-paper")).toHaveCSS("fill", "rgb(22, 27, 36)");
});
