// Starts Pyodide from the files that the page has sent, and hands each request to `harness.py`.

/** @import { Files, Print } from "./protocol.ts" */

/** No such host exists: `fetch` is replaced below. */
const INDEX = "https://pyodide.invalid/";

/**
 * @param {Files} files
 * @param {Print} print
 */
export async function start(files, print) {
  /** In WebKit, a sandboxed worker cannot import a `blob:` URL. @param {string} name */
  async function importFile(name) {
    // Without a name, each frame of a stack trace would quote the whole URL.
    const source = `${await new Response(files[name]).text()}\n//# sourceURL=${name}`;
    return import(`data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`);
  }

  const blockedFetch = fetch;
  globalThis.fetch = async (url) =>
    new Response(files[String(url).slice(INDEX.length)], {
      headers: { "content-type": "application/wasm" },
    });
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await importFile("pyodide.mjs");
  const { default: createPyodideModule } = await importFile("pyodide.asm.mjs");
  const pyodide = await loadPyodide({ indexURL: INDEX, createPyodideModule });
  globalThis.fetch = blockedFetch;

  for (const [name, text] of Object.entries(files)) {
    if (name.endsWith(".py")) pyodide.FS.writeFile(name, String(text));
  }
  const answer = pyodide.pyimport("harness").connect(print);
  /** @type {(method: string) => (...args: unknown[]) => unknown} */
  const relay =
    (method) =>
    (...args) =>
      JSON.parse(answer(method, JSON.stringify(args)));
  return {
    outline: relay("outline"),
    load: relay("load"),
    call: relay("call"),
    record: relay("record"),
  };
}
