// Exported SVG, as a browser parses and measures it.

import { stoneGame } from "../node/command.js";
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
      return left < x || top < y || right > x + width || bottom > y + height;
    };
    const overlap = (a, b) =>
      Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const drawn = [...document.querySelectorAll("text, path, circle, :not(.band) > rect")];
    const prose = drawn.filter((each) => each.matches("text:not(.drawing *)"));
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
      document.querySelector(".figure").style.fontFamily = "DejaVu Sans, Verdana";
    });
    expect(await faultsIn(page)).toEqual([]);
  });
}

test("a long caption wraps in any script", async ({ page }) => {
  const words = ["W", "m", "石子", "Жщ", "😀", "@", "Ωmega ", "مرحبا "];
  await show(page, [2, 7], "--panels tree", words.map((word) => word.repeat(90)).join(" "));
  expect(await faultsIn(page)).toEqual([]);
});

test("a caption stays text", async ({ page }) => {
  const markup = `</title><script>x()</script> ]]> &lt; "'`;
  await show(page, [2, 7], "--panels tree", `${markup} \x01\uffff`);
  await expect(page.locator("script")).toHaveCount(0);
  expect(await page.locator(".caption").allTextContents()).toEqual([`${markup} \ufffd\ufffd`]);
  expect(await page.evaluate(() => document.title)).toContain(markup);
});

test("the default theme follows the reader", async ({ page }) => {
  await show(page, [2, 7], "--step 0");
  await expect(page.locator(".paper")).toHaveCSS("fill", "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator(".paper")).toHaveCSS("fill", "rgb(22, 27, 36)");
});
