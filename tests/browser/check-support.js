import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { button } from "./support.js";

/** Goes through Vite, which knows TypeScript and `?raw`. */
async function importListings(name) {
  const path = fileURLToPath(new URL(`../../www/core/code/${name}`, import.meta.url));
  return (await runnerImport(path)).module;
}

const { submission } = await importListings("listing.ts");
export const publishedForm = (solution, language) =>
  submission(language, { cache: true, mistake: null, solution });

export const taught = (language, { cache = true, mistake = null } = {}) =>
  submission(language, { cache, mistake });

export const editor = (page) => page.getByRole("textbox", { name: /^Your \w+ code$/ });
export const fact = (result, name) => result.locator(`[data-fact="${name}"]`);

export async function write(page, code) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Checks this code, and gives the result's element. `meanwhile` runs during the check. */
export async function check(page, code, meanwhile) {
  await write(page, code);
  const result = page.locator("[data-verdict]");
  const [previous] = await result.elementHandles();
  await button(page, "Check").click();
  await previous?.waitForElementState("hidden");
  await meanwhile?.(page);
  await result.waitFor();
  return result;
}

export const choose = (tab, language) =>
  tab.getByRole("combobox", { name: "Language" }).selectOption(language);

export async function checkIn(tab, language, code) {
  await choose(tab, language);
  return check(tab, code);
}
