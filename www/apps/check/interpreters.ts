// For each language: its sandbox, its time limit, and how its files are read.

import lodash from "lodash/lodash.min.js?raw";
import type { OnProgress } from "./judge/judge.ts";
import type { Language } from "./languages.ts";
import harness from "./sandbox/harness.py?raw";
import javascriptRuntime from "./sandbox/javascript.js?raw";
import outline from "./sandbox/outline.py?raw";
import type { CodeError, Timeout } from "./sandbox/protocol.ts";
import { fetchPyodide } from "./sandbox/pyodide.ts";
import pythonRuntime from "./sandbox/python.js?raw";
import { type Limits, Sandbox } from "./sandbox/sandbox.ts";
import { outlineJavaScript } from "./source/javascript.ts";
import type { Outline } from "./source/outline.ts";

export interface Interpreter {
  outline(code: string): Promise<Outline | CodeError | Timeout>;
  ask<T>(
    method: string,
    args: unknown[],
    limits?: Partial<Limits>,
  ): Promise<T | CodeError | Timeout>;
  close(): void;
}

/** The time limit for one input: many times what a cubic solution needs for 100 piles. */
const SECONDS = { python: 10, javascript: 4 };

/** Kept between checks, because it takes seconds to start. */
let python: Sandbox | undefined;

export async function openInterpreter(
  language: Language,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Interpreter> {
  const withLimits =
    (sandbox: Sandbox, seconds: number): Interpreter["ask"] =>
    (method, args, limits) =>
      sandbox.ask(method, args, { seconds, signal, ...limits });

  if (language !== "python") {
    const sandbox = new Sandbox(javascriptRuntime, { "lodash.js": lodash });
    return {
      outline: async (code) => outlineJavaScript(code, language === "typescript"),
      ask: withLimits(sandbox, SECONDS.javascript),
      close: () => sandbox.end(),
    };
  }

  python ??= new Sandbox(pythonRuntime, {
    ...(await fetchPyodide(signal, (share) => onProgress("Loading Python", share))),
    "harness.py": harness,
    "outline.py": outline,
  });
  onProgress("Starting Python");
  await python.start(signal);
  const ask = withLimits(python, SECONDS.python);
  return { outline: (code) => ask<Outline>("outline", [code]), ask, close() {} };
}
