import { drawn, expect, game, open, pilesOf, test } from "./support.js";

const ACTIONS = Number(process.env.WALK_ACTIONS ?? 400);
const CHECK_EVERY = Math.ceil(ACTIONS / 20);

const KEYS = [
  "ArrowRight",
  "ArrowRight",
  "ArrowLeft",
  "ArrowDown",
  "ArrowUp",
  "Home",
  "End",
  "h",
  "Shift+H",
  "Space",
  "?",
  "Escape",
  "Enter",
  "Tab",
  "Shift+ArrowDown",
  "Shift+ArrowLeft",
];
const TEXTS = [
  "7",
  "2,7,9,4,4",
  "[1,500]",
  "1 2 3 4 5 100",
  "2, x",
  "",
  "10,000",
  "1e9 1e9 1e9 1e9",
  ...[8, 12, 30, 100, 201, 1001].map((count) => pilesOf(count).join()),
];
const LINKS = [
  "mode=play&moves=1.2.9",
  "mode=lesson&chapter=nowhere",
  "quiz=1&step=20",
  "view=graph&mistake=key-without-m",
  "mistake=no-bounds-check&step=end",
  "root=1&depth=2&values=all",
  "from=9&to=3",
  "mode=compare&step=hit:2",
];
const WIDTHS = [360, 480, 700, 1100, 1440];

function seeded(seed) {
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Runs in the page: one of the things in view that a pointer can reach, as its centre. */
function target([selector, choice]) {
  const { shadowRoot } = document.querySelector("stone-game");
  const centres = [document, shadowRoot].flatMap((root) =>
    [...root.querySelectorAll(selector)].flatMap((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const centre = [x + width / 2, y + height / 2];
      // Downloads, the clipboard and running code have tests of their own.
      const leavesThePage = /^(Download|Copy|Check$)/.test(part.textContent.trim());
      return !leavesThePage && part.contains(root.elementFromPoint(...centre)) ? [centre] : [];
    }),
  );
  return centres[choice % centres.length] ?? [1, 1];
}

/** What the address should fix: the tab, every setting, the step and its explanation. */
async function screen(page) {
  await drawn(page);
  const tab = await page.locator('body > header nav [aria-pressed="true"]').textContent();
  const figure = await game(page).evaluate((element) => {
    if (element.hidden) return null;
    const names = element.constructor.observedAttributes.filter(
      (name) => !["autoplay", "step"].includes(name),
    );
    const text =
      element.mode === "explore" && !element.quiz
        ? element.shadowRoot.querySelector(".narration p")?.textContent
        : "";
    return {
      ...Object.fromEntries(names.map((name) => [name, element[name]])),
      step: element.step,
      text,
    };
  });
  // Piles that are too many to explore take the address, while the last run stays on show. Such
  // an address stands for the list and its message.
  const refusal = page.getByRole("alert").filter({ hasText: "can be explored for at most" });
  const isListWaiting =
    figure && (await refusal.isVisible()) && !`${page.url()}&`.includes(`piles=${figure.piles}&`);
  return isListWaiting ? { tab, refusal: await refusal.textContent() } : { tab, figure };
}

test("a random walk ends with no error, on a screen that matches its address", async ({
  page,
  browser,
}) => {
  test.setTimeout(60_000 + 450 * ACTIONS);
  const { below, pick } = seeded(1140);
  const click = async (selector) =>
    page.mouse.click(...(await page.evaluate(target, [selector, below(1e6)])));
  const field = page.locator("body > header").getByRole("textbox", { name: "Piles" });
  // No action waits for its control: the screen may still be changing after the last one.
  const actions = [
    ...Array(8).fill(() =>
      click("button, summary, input[type=range], input[type=checkbox], [data-path], [data-opens]"),
    ),
    ...Array(5).fill(() => page.keyboard.press(pick(KEYS))),
    () => click("nav button"),
    () => page.evaluate((down) => scrollBy(0, down), pick([-900, -900, 400])),
    () => page.setViewportSize({ width: pick(WIDTHS), height: pick([640, 900]) }),
    async () => {
      await page.evaluate(() => document.querySelector("dialog[open]")?.close());
      const [text, submits] = [pick(TEXTS), below(2)];
      const isFocused = await field.evaluateAll(([input]) => {
        input?.focus();
        input?.select();
        return input?.matches(":focus");
      });
      if (!isFocused) return;
      await (text ? page.keyboard.insertText(text) : page.keyboard.press("Delete"));
      if (submits) await page.keyboard.press("Enter");
    },
    () =>
      page.locator("select:visible").evaluateAll(
        (lists, [which, choice]) => {
          const list = lists[which % lists.length];
          if (!list) return;
          // The random example would make the walk unrepeatable.
          const options = [...list.options].filter(({ text }) => text !== "Random");
          list.value = options[choice % options.length].value;
          list.dispatchEvent(new Event("change", { bubbles: true }));
        },
        [below(1e6), below(1e6)],
      ),
    async () => {
      await (below(3) ? page.goBack() : page.goForward());
      if (page.url() === "about:blank") await page.goForward();
    },
    () =>
      below(3) ||
      page.evaluate((link) => Object.assign(location, { hash: link }).hash, pick(LINKS)),
  ];

  await open(page);
  const twin = await browser.newPage();
  const tabs = new Set();
  for (let done = 1; done <= ACTIONS; done++) {
    await pick(actions)();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (done % CHECK_EVERY > 0) continue;
    await page.evaluate(() => document.querySelector("dialog[open]")?.close());
    await game(page).evaluate((element) => element.pause());
    await twin.setViewportSize(page.viewportSize());
    await expect(async () => {
      await open(twin, new URL(page.url()).hash.slice(1));
      expect(await screen(page), `after ${done} actions, at ${page.url()}`).toEqual(
        await screen(twin),
      );
    }).toPass({ timeout: 15_000 });
    tabs.add((await screen(page)).tab);
    // Where a click lands depends on the layout, so chance alone may miss a tab. The next stretch
    // starts on one that has not been checked.
    const buttons = page.locator("body > header nav button");
    const unchecked = (await buttons.allTextContents()).findIndex((tab) => !tabs.has(tab));
    if (unchecked >= 0) await buttons.nth(unchecked).click();
  }
  expect(tabs.size).toBeGreaterThanOrEqual(4);
});
