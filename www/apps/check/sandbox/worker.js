// The worker's main module: it starts a runtime, then answers the page's requests.
// It and the runtimes travel as text, so they are plain JavaScript and import only types.

/** @import { Files, WorkerMessage, WorkerRequest } from "./protocol.ts" */

const MOST_CHARACTERS = 10_000;
const MOST_LINES = 200;

addEventListener("message", ({ ports: [port] }) => port && serve(port), { once: true });

/** @param {MessagePort} port */
function serve(port) {
  /** @type {(message: WorkerMessage) => void} */
  const send = port.postMessage.bind(port);
  const room = { characters: 0, lines: 0 };
  const hasRoom = () => room.characters > 0 && room.lines > 0;

  /** @type {Record<string, Function>} */
  const methods = {
    /** @param {string} url the runtime's module @param {Files} files */
    async start(url, files) {
      Object.assign(methods, await (await import(url)).start(files, print));
    },
  };

  /** Sends at once, since the code may never return. @param {string} text */
  function print(text) {
    if (!hasRoom()) return false;
    const lines = text.slice(0, room.characters).split("\n");
    const printed = lines.slice(0, room.lines + 1).join("\n");
    room.characters -= printed.length;
    room.lines -= Math.max(1, lines.length - 1);
    send({ printed: hasRoom() ? printed : `${printed.trimEnd()}\n… (the rest is cut off)` });
    return hasRoom();
  }

  port.onmessage = async (/** @type {MessageEvent<WorkerRequest>} */ { data }) => {
    room.characters = data.capturesOutput ? MOST_CHARACTERS : 0;
    room.lines = MOST_LINES;
    try {
      send({ reply: await methods[data.method]?.(...data.args) });
    } catch (error) {
      send({ crash: String(error) });
    }
    room.characters = 0;
  };
}
