// A worker with no access to the page or the network, and that can be ended at any time.
//
// A plain worker shares the page's origin, and so its storage and its server. This one is started
// by a sandboxed frame, from which it inherits an origin of its own and a policy of no network.

import {
  type CodeError,
  CRASH,
  type Files,
  type Timeout,
  type WorkerMessage,
  type WorkerRequest,
} from "./protocol.ts";
import workerSource from "./worker.js?raw";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ data, ports }) => {
    onmessage = null;
    self.worker = new Worker(data, { type: "module" });
    worker.postMessage(null, ports);
  };
</script>`;
const START_SECONDS = 120;
const TICKS_A_SECOND = 4;

export interface Limits {
  seconds: number;
  /** Ends the worker, and rejects the request with the signal's reason. */
  signal: AbortSignal;
  /** Without it, what the code prints is dropped. */
  onPrint?: ((text: string) => void) | undefined;
}

export class Sandbox {
  readonly #runtime: string;
  readonly #files: Files;
  #live: { frame: HTMLIFrameElement; port: MessagePort } | undefined;

  /** @param runtime the source of a module such as `javascript.js` */
  constructor(runtime: string, files: Files) {
    this.#runtime = runtime;
    this.#files = files;
  }

  /** Starts the worker, unless it is running. */
  async start(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    if (this.#live) return;
    const { port1, port2 } = new MessageChannel();
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME;
    frame.onload = () => frame.contentWindow?.postMessage(toUrl(workerSource), "*", [port2]);
    document.body.append(frame);
    this.#live = { frame, port: port1 };
    const args = [toUrl(this.#runtime), this.#files];
    const failure = await this.ask<undefined>("start", args, { seconds: START_SECONDS, signal });
    if (!failure) return;
    const cause = failure.kind === "error" ? failure.message : "it did not answer";
    throw new Error(`The sandbox could not start (${cause}). Try again, or in another browser.`);
  }

  /** Calls a method of the runtime. Running out of time or crashing ends the worker. */
  async ask<T>(method: string, args: unknown[], limits: Limits): Promise<T | Timeout | CodeError> {
    const { seconds, signal, onPrint } = limits;
    await this.start(signal);
    const { promise, resolve, reject } = Promise.withResolvers<T | Timeout | CodeError>();
    const endWith = (result: Timeout | CodeError) => {
      this.end();
      resolve(result);
    };
    const abort = () => {
      this.end();
      reject(signal.reason);
    };
    // Ticks are counted so that time while the page is frozen or asleep does not count.
    let ticks = seconds * TICKS_A_SECOND;
    const tick = () => --ticks <= 0 && endWith({ kind: "timeout", seconds });
    const timer = setInterval(tick, 1000 / TICKS_A_SECOND);
    signal.addEventListener("abort", abort);
    if (this.#live) {
      this.#live.port.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        if ("printed" in data) onPrint?.(data.printed);
        else if ("reply" in data) resolve(data.reply as T);
        else endWith({ kind: "error", name: CRASH, message: data.crash });
      };
      this.#live.port.postMessage({
        method,
        args,
        capturesOutput: !!onPrint,
      } satisfies WorkerRequest);
    }
    return promise.finally(() => {
      clearInterval(timer);
      signal.removeEventListener("abort", abort);
    });
  }

  /** Removing the frame ends its worker, and any that the code has started. */
  end(): void {
    this.#live?.port.close();
    this.#live?.frame.remove();
    this.#live = undefined;
  }
}

function toUrl(source: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
}
