import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const DIST = new URL("../../dist/", import.meta.url);

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
};

/**
 * Starts a static host, whose `url` is in a sub-folder. It serves `files` (texts by name), and
 * then the files of `folder`, with `headers`. `paths` lists every request.
 */
export async function serve(options = {}) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    respond(request, response, options);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/sub/folder/`;
  return { url, paths, close: () => server.close().closeAllConnections() };
}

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
