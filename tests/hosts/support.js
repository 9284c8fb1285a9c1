import { test as base } from "../browser/site.js";
import { drawn, expect, expectApart, expectWhole, stepOf } from "../browser/support.js";

/** Where `npm run test:hosts` has built an example. */
export const built = (path) => new URL(`../../build/hosts/${path}`, import.meta.url);

/** Every test also fails if its host wants the internet. */
export const test = base.extend({
  noInternet: [
    async ({ page }, use) => {
      const wanted = [];
      const isRemote = (url) => url.protocol.startsWith("http") && url.hostname !== "127.0.0.1";
      await page.route(isRemote, (route) => {
        wanted.push(route.request().url());
        return route.abort();
      });
      await use();
      expect(wanted).toEqual([]);
    },
    { auto: true },
  ],
});

export const expectStep = (figure, step) => expect.poll(() => stepOf(figure)).toBe(String(step));

/** Keys, each with the step that it leads to. */
const WALK = { End: 49, ArrowLeft: 48, Home: 0, ArrowRight: 1, h: 25 };

/** Clicks a figure of 2,7,9,4,4, and moves through its run by keys that hosts like to bind. */
export async function stepByKeyboard(page, figure, walk = WALK) {
  const address = page.url();
  await figure.getByRole("tree").click({ position: { x: 8, y: 8 } });
  const place = await figure.boundingBox();
  for (const [key, step] of Object.entries(walk)) {
    await page.keyboard.press(key);
    await expectStep(figure, step);
  }
  for (const key of ["ArrowUp", "ArrowDown", " ", " ", "n", "p", "s", "f", "b", "/", "."])
    await page.keyboard.press(key);
  await drawn(page);
  await expect(figure).toBeFocused();
  expect(await figure.boundingBox()).toEqual(place);
  expect(page.url()).toBe(address);
}

/** Scrolls through the example's `tour.md`. `header` is the host's bar at the top of the window. */
export async function scrollThroughTour(page, figure, header) {
  const stops = figure.locator("stone-step");
  await expect(stops).toHaveCount(4);
  await expect(figure.getByRole("tree")).toBeVisible();
  // The pointer starts on the host's bar, where it may hold the bar in place.
  await figure.getByRole("tree").hover();
  // A stop's scroll margin puts it where it is read.
  await stops.nth(2).evaluate((stop) => stop.scrollIntoView());
  await expect(figure).toHaveJSProperty("stop", 2);
  await expectWhole(figure.getByRole("tree"));
  await expectApart(figure.getByRole("tree"), header);
  // Without the bar, words that have been read would show above the figure.
  await expectWhole(header);
  await expect(page.getByText("That is the whole search.")).toBeVisible();
}

/** Also leaves a screenshot in `test-results/hosts`. */
export async function expectScheme(page, figure, scheme) {
  const isDark = async () => {
    const colour = await figure.getByRole("tree").evaluate((tree) => getComputedStyle(tree).color);
    return Number(colour.match(/\d+/)[0]) > 128;
  };
  await expect.poll(isDark).toBe(scheme === "dark");
  await page.screenshot({ path: test.info().outputPath(`${scheme}.png`), animations: "disabled" });
}
