import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base, DIST } from "./support.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
};

/** The start of a host's page. It names an icon, so that the browser asks for none. */
export const HEAD = `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="icon.svg">`;
export const SCRIPT = `<script src="stone-game.js"></script>`;

/**
 * `site({ files, folder, headers })` starts a static host, and gives its address. That is in a
 * sub-folder. It serves `files` (texts by name), and then the files of `folder`.
 */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const servers = [];
    await use(async (options) => {
      const server = createServer((request, response) => respond(request, response, options));
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${server.address().port}/sub/folder/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

async function respond(request, response, { files = {}, folder = DIST, headers = {} }) {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const name = pathname.replace(/\/$/, "/index.html").match(/^\/sub\/folder\/(.+)/)?.[1];
  const texts = { "icon.svg": `<svg xmlns="http://www.w3.org/2000/svg"/>`, ...files };
  const body =
    name && (texts[name] ?? (await readFile(new URL(`./${name}`, folder)).catch(() => null)));
  if (!body) return response.writeHead(404).end();
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  response.writeHead(200, { "content-type": type, ...headers }).end(body);
}
