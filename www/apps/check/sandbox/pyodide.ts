// Fetches Pyodide for the worker, which cannot fetch.

import type { Files } from "./protocol.ts";

export async function fetchPyodide(
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Files> {
  if (location.protocol === "file:") {
    throw new Error(
      "Python cannot load, because a page opened as a file may not read the files beside it. " +
        "Serve this folder with any web server, such as “python3 -m http.server”, or run " +
        "“npm start” in the project. JavaScript and TypeScript work as they are.",
    );
  }

  async function get(name: string): Promise<Response> {
    const response = await fetch(`pyodide/${name}`, { signal });
    if (!response.ok) throw new Error(`pyodide/${name} gave status ${response.status}`);
    return response;
  }

  try {
    // A compressing server's Content-Length would not match the bytes that arrive.
    const sizes: Record<string, number> = await (await get("sizes.json")).json();
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    let received = 0;
    const files = Object.entries(sizes).map(async ([name, size]) => {
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, output) {
          received += chunk.length;
          onProgress(received / total);
          output.enqueue(chunk);
        },
      });
      const bytes = await new Response((await get(name)).body?.pipeThrough(counter)).arrayBuffer();
      if (bytes.byteLength !== size) throw new Error(`pyodide/${name} has the wrong size`);
      return [name, bytes];
    });
    return Object.fromEntries(await Promise.all(files));
  } catch (error) {
    signal.throwIfAborted();
    throw new Error(
      `Python could not load (${(error as Error).message}). Check your connection and that the ` +
        "site has its pyodide folder, then try again. JavaScript and TypeScript work without it.",
    );
  }
}
