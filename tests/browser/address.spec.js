import { readFileSync } from "node:fs";
import { button, expect, game, open, pilesOf, stepOf, test } from "./support.js";

const field = (page) => page.getByRole("textbox", { name: "Piles" });
const pilesShown = (page) => game(page).evaluate((element) => element.piles);

async function paste(page, text) {
  await field(page).evaluate((field, [piece, times]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", piece.repeat(times));
    field.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

test("a reload opens the same step, and stepping does not fill the history", async ({ page }) => {
  await open(page, "piles=[1,500]&algorithm=brute-force&unknown=1");
  const entries = await page.evaluate(() => history.length);
  for (let step = 0; step < 7; step++) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/step=7$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.reload();
  await expect(button(page, "Brute force")).toHaveAttribute("aria-pressed", "true");
  expect([await pilesShown(page), await stepOf(game(page))]).toEqual([[1, 500], "7"]);
});

test("Back returns to the earlier piles, at their step", async ({ page }) => {
  await open(page, "step=36");
  await field(page).fill("1 2 3");
  await expect(page).toHaveURL(/#piles=1,2,3$/);
  await page.goBack();
  await expect(field(page)).toHaveValue("2, 7, 9, 4, 4");
  expect(await stepOf(game(page))).toBe("36");
});

test("bad text is pointed at, and the text and the last good tree stay", async ({ page }) => {
  await open(page, "step=36");
  await field(page).fill("2, <b>x</b>, 9");
  await expect(page.getByRole("alert").locator("mark")).toBeVisible();
  await expect(page.getByRole("alert").locator("b")).toHaveCount(0);
  await expect(field(page)).toHaveValue("2, <b>x</b>, 9");
  await expect(page.locator("[data-path]")).toHaveCount(17);
  expect(await stepOf(game(page))).toBe("36");
  await field(page).fill("stones\n3\n1\n2\n");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await pilesShown(page)).toEqual([3, 1, 2]);
});

test("piles too many for a tree still get their answer", async ({ page }) => {
  await open(page);
  const piles = pilesOf(1001);
  await field(page).fill(piles.join());
  const alice = await page.evaluate((piles) => window.StoneGame.solve(piles).alice, piles);
  await expect(page.getByRole("alert")).toContainText(
    new RegExp(`at most 1,000.*no tree.*Alice gets ${alice}`),
  );
  await button(page, "Brute force").click();
  await expect(page.locator("[data-path]")).toHaveCount(21);
  await expect(page.getByRole("alert")).toContainText("1,001 piles");
});

test("input past each limit is refused with the limit named", async ({ page }) => {
  await open(page);
  await field(page).fill(pilesOf(10_001).join());
  await expect(page.getByRole("alert")).toContainText("10,000");
  await field(page).fill(`${"[".repeat(100_000)}1${"]".repeat(100_000)}`);
  await expect(page.getByRole("alert")).toContainText("100");
  await field(page).fill("3, 4");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await paste(page, ["12345678, ", 5_000_000]);
  await expect(page.getByRole("alert")).toContainText("1 MB");
  await expect(field(page)).toHaveValue("3, 4");
  await open(page, `step=${"9".repeat(1_000_000)}`);
  await expect(page.getByRole("alert")).toContainText("the limit is 400 digits");
});

const damaged = [
  ["encoded twice", "piles=3%252C1%252C2&step=4", [3, 1, 2], "4", null],
  ["encoded whole", "piles%3D3%2C1%2C2%26step%3D4", [3, 1, 2], "4", null],
  ["cut inside an escape", "step=4&piles=3%2C1%2C2%2", [3, 1, 2], "4", "cut short, at piles"],
  ["cut after a name", "piles=3,1,2&step=", [3, 1, 2], "0", "cut short, at step"],
  [
    "cut inside a value",
    "piles=3,1,2&step=4&algorithm=brute-f",
    [3, 1, 2],
    "4",
    'algorithm cannot be "brute-f"',
  ],
  ["past the end", "piles=3,1,2&step=999", [3, 1, 2], "19", "no step 999"],
  ["with bad piles", "piles=3,x&step=4", [2, 7, 9, 4, 4], "0", '"x" is not a number'],
  [
    "with a call that is not made",
    "step=call:2.9",
    [2, 7, 9, 4, 4],
    "34",
    "path 2.9 leads nowhere",
  ],
];
for (const [damage, fragment, piles, step, message] of damaged) {
  test(`a link ${damage} opens what it can`, async ({ page }) => {
    await open(page, fragment);
    expect([await pilesShown(page), await stepOf(game(page))]).toEqual([piles, step]);
    await expect(page.getByRole("alert")).toContainText(message ? [message] : []);
    await expect(page.getByRole("alert")).toHaveCount(message ? 1 : 0);
  });
}

test("embed.html fills its frame with the figure of its address", async ({ page }) => {
  await open(page, "piles=3,1,2&step=4&panels=tree,controls", "embed.html");
  expect(await game(page).boundingBox()).toEqual({ x: 0, y: 0, width: 1440, height: 860 });
  await button(page, "Next").click();
  expect([await pilesShown(page), await stepOf(game(page))]).toEqual([[3, 1, 2], "5"]);
});

test("the unbuilt page says what to run", async ({ page }) => {
  await page.setContent(readFileSync(new URL("../../index.html", import.meta.url), "utf8"));
  await expect(page.getByText("npm start")).toBeVisible();
});

test("a browser that is too old gets a message", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await open(page);
  await expect(page.getByRole("alert")).toContainText("too old");
});

test("a link to a part of the search has a way out", async ({ page }) => {
  await open(page, "from=10&to=20&step=15&panels=tree&root=1");
  await button(page, "Show everything").click();
  await expect(page).toHaveURL(/#piles=2,7,9,4,4&step=15$/);
  await button(page, "Last").click();
  expect(await stepOf(game(page))).toBe("49");
  await expect(button(page, "Show everything")).toHaveCount(0);
});

test("a link that only marks a call hides nothing, and More clears the mark", async ({ page }) => {
  await open(page, "highlight=2.1&step=15");
  await expect(page.locator(".card .marked")).toHaveCount(1);
  await expect(button(page, "Show everything")).toHaveCount(0);
  await button(page, "More").click();
  await button(page, "Clear the marks").click();
  await expect(page).toHaveURL(/#piles=2,7,9,4,4&step=15$/);
  await expect(page.locator(".card .marked")).toHaveCount(0);
});

test("a mistake counts the calls that its hits skip, and stays behind in Explore", async ({
  page,
}) => {
  await open(page, "mistake=forgot-total&step=36");
  await expect(page.locator(".counters dd")).toHaveText(["14", "6", "2", "4"]);
  await button(page, "Play").click();
  expect(await game(page).evaluate((element) => element.mistake)).toBeNull();
});

for (const [fragment, tabs] of [
  ["piles=2,7,9,4,4&step=20&mistake=bob-maximizes", ["Play", "Lesson"]],
  ["piles=2,7,9,4,4&step=20&solution=table", ["Compare"]],
]) {
  test(`${fragment} is back in Explore after ${tabs.join(" and ")}`, async ({ page }) => {
    const place = () =>
      game(page).evaluate(({ mistake, solution, step }) => `${mistake} ${solution} ${step}`);
    await open(page, fragment);
    const before = await place();
    for (const tab of tabs) await button(page, tab).click();
    expect(await place()).not.toBe(before);
    await button(page, "Explore").click();
    expect(await place()).toBe(before);

    await button(page, tabs[0]).click();
    await page.getByLabel("Examples").selectOption("8 piles");
    const chosen = await place();
    await button(page, "Explore").click();
    expect(await place()).toBe(chosen);
  });
}

test("quick changes of tab each get an entry, and Back finds the last step", async ({ page }) => {
  await open(page);
  await game(page).evaluate((element) => {
    for (let step = 0; step < 5; step++) element.next();
    for (const mode of ["play", "lesson"]) Object.assign(element, { mode }).current;
  });
  await page.goBack();
  await expect(page).toHaveURL(/mode=play/);
  await page.goBack();
  await expect(page).toHaveURL(/#piles=2,7,9,4,4&step=5$/);
});

test("each example gets an entry in the history, and one spell of typing gets one", async ({
  page,
}) => {
  await open(page);
  for (const count of [8, 12, 30]) await page.getByLabel("Examples").selectOption(`${count} piles`);
  for (const text of ["1 2", "1 2 3"]) {
    await field(page).fill(text);
    await expect(page).toHaveURL(new RegExp(`#piles=${text.replaceAll(" ", ",")}$`));
  }
  for (const count of [30, 12, 8, 5]) {
    await page.goBack();
    await expect.poll(async () => (await pilesShown(page)).length).toBe(count);
  }
});

test("Back keeps the language that was chosen, and a link still sets its own", async ({ page }) => {
  const language = page.getByLabel("Language");
  await open(page, "mode=lesson&chapter=minimax");
  await page.getByRole("button", { name: /^Next: / }).click();
  await language.selectOption("Java");
  await page.goBack();
  await expect(page).toHaveURL(/language=java&.*chapter=minimax/);
  await page.getByRole("button", { name: /^Next: / }).click();
  await expect(language).toHaveValue("java");
  await page.evaluate(() => location.assign("#language=rust"));
  await expect(language).toHaveValue("rust");
});

test("Back keeps the chosen language after a reload too", async ({ page }) => {
  await open(page, "mode=lesson&chapter=minimax");
  await page.getByRole("button", { name: /^Next: / }).click();
  await page.getByLabel("Language").selectOption("Java");
  await expect(page).toHaveURL(/language=java/);
  await page.reload();
  await page.goBack();
  await expect(page).toHaveURL(/language=java&.*chapter=minimax/);
});

test("a reload keeps piles that are too many for a tree", async ({ page }) => {
  await open(page, "step=36");
  const piles = pilesOf(10_000).join();
  await field(page).fill(piles);
  await expect.poll(() => page.url().endsWith(piles)).toBe(true);
  await page.reload();
  await expect(field(page)).toHaveValue(piles);
  await expect(page.getByRole("alert")).toContainText("10,000 piles");
});

for (const [refused, fragment, message] of [
  ["too many piles", `piles=${pilesOf(1001)}`, /1,000.* The picture is of 5 other piles\.$/],
  ["those and a mistake", `piles=${pilesOf(1001)}&mistake=m-equals-x`, /at most 1,000/],
  ["bad piles", "piles=2,x,9", /"x" is not a number/],
]) {
  test(`the example that stands in for ${refused} opens at its start`, async ({ page }) => {
    await open(page, `${fragment}&step=500&from=400&root=2&highlight=2.9`);
    await expect(page.getByRole("alert")).toHaveText([message]);
    expect(await stepOf(game(page))).toBe("0");
    await expect(page.locator('.card[data-path=""]')).toBeVisible();
  });
}

test("a pasted column shows as a row once the field is left", async ({ page }) => {
  await open(page);
  const piles = pilesOf(40);
  const column = piles.map((pile) => String(pile).padStart(30)).join("\n");
  await field(page).fill(column);
  const row = () =>
    page.locator(".field").evaluate((field) => getComputedStyle(field, "::before").content);
  expect(await row()).toBe("none");
  await field(page).blur();
  expect(await row()).toContain(piles.slice(0, 30).join(" "));
  await expect(field(page)).toHaveValue(column);
});

test("a link with too many piles for its mistake opens them without it", async ({ page }) => {
  await open(page, `piles=${pilesOf(201)}&mistake=key-without-m`);
  await expect(page.getByRole("alert")).toHaveText([/at most 200.*no tree with the mistake/]);
  expect(await pilesShown(page)).toEqual(pilesOf(201));
});

const mistakeShown = (page) => game(page).evaluate((element) => element.mistake);

test("a mistake that was turned off after Back stays off", async ({ page }) => {
  await open(page, "mistake=forgot-total&step=7");
  await button(page, "Play").click();
  await page.goBack();
  await button(page, "Fix it").click();
  for (const tab of ["Compare", "Explore"]) await button(page, tab).click();
  expect(await mistakeShown(page)).toBeNull();
});

test("piles too many for a mistake do not inherit it, or its step, by a tab", async ({ page }) => {
  await open(page, "mistake=forgot-total&step=20");
  await field(page).fill(pilesOf(250).join());
  for (const tab of ["Play", "Explore"]) await button(page, tab).click();
  expect([(await pilesShown(page)).length, await stepOf(game(page))]).toEqual([250, "0"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("leaving Check is one entry in the history, also with a mistake", async ({ page }) => {
  await open(page, "mistake=forgot-total");
  for (const tab of ["Check my code", "Play"]) await button(page, tab).click();
  await page.goBack();
  await page.goBack();
  await expect(button(page, "Explore")).toHaveAttribute("aria-pressed", "true");
});

test("Enter in the piles does not bring back a step that the user has left", async ({ page }) => {
  await open(page, "step=30");
  await field(page).press("Enter");
  await page.keyboard.press("Home");
  await field(page).press("Enter");
  expect(await stepOf(game(page))).toBe("0");
});
