import { test as base, expect } from "@playwright/test";
import { check } from "./check-support.js";
import { serve } from "./serve.js";

/** One page for all the tests of a worker, because Python takes seconds to start. */
export const test = base.extend({
  tab: [
    async ({ browser }, use) => {
      const site = await serve();
      const page = await browser.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      await page.clock.install();
      await page.goto(`${site.url}#mode=check`);
      await use(page);
      await page.close();
      site.close();
      expect(errors).toEqual([]);
    },
    { scope: "worker" },
  ],
});

export async function expectVerdict(page, code, verdict, { mistake = null, says, meanwhile } = {}) {
  const result = await check(page, code, meanwhile);
  if (says) await expect(result).toContainText(says);
  const names = ["data-verdict", "data-mistake"];
  const found = await Promise.all(names.map((name) => result.getAttribute(name)));
  expect(found, await result.innerText()).toEqual([verdict, mistake]);
  return result;
}

/** Once the check has done this share of a stage, hurries the clock to the time limit. */
export const hurryFrom = (stage, share) => async (page) => {
  const progress = page.getByRole("progressbar", { name: stage });
  const done = () => progress.evaluate((bar) => bar.value);
  await expect.poll(done, { timeout: 60_000 }).toBeGreaterThanOrEqual(share);
  await expect(async () => {
    await page.clock.runFor(1000);
    expect(await progress.count()).toBe(0);
  }).toPass({ intervals: [200] });
};
