import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { button, DIST } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Goes through Vite, which knows TypeScript and `?raw`. */
async function importListings(name) {
  const path = fileURLToPath(new URL(`../../www/code/${name}`, import.meta.url));
  return (await runnerImport(path)).module;
}

const { submission } = await importListings("listing.ts");
export const { publishedForm } = await importListings("published.ts");

export const taught = (language, { cache = true, mistake = null } = {}) =>
  submission(language, { cache, mistake });

/** Serves `dist/` from a sub-folder, since Python needs a server. `paths` lists every request. */
export async function serveDist() {
  const paths = [];
  const server = createServer(async ({ url }, response) => {
    paths.push(url);
    const body = await readFile(new URL(url.replace("/site/", "./"), DIST)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(url)] ?? "text/plain" });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}/site/index.html`;
  return { url, paths, close: () => server.close().closeAllConnections() };
}

export const editor = (page) => page.getByRole("textbox", { name: /^Your \w+ code$/ });
export const fact = (result, name) => result.locator(`[data-fact="${name}"]`);

export async function write(page, code) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Checks this code, and gives the result's element. */
export async function check(page, code) {
  await write(page, code);
  const result = page.locator("[data-verdict]");
  const [previous] = await result.elementHandles();
  await button(page, "Check").click();
  await previous?.waitForElementState("hidden");
  await result.waitFor();
  return result;
}
