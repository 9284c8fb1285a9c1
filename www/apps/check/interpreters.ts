// For each language: its sandbox, its time limit, and how its files are read.

import lodash from "lodash/lodash.min.js?raw";
import type { OnProgress } from "./judge/judge.ts";
import type { Language } from "./languages.ts";
import harness from "./sandbox/harness.py?raw";
import instrumenter from "./sandbox/instrument.py?raw";
import javascriptRuntime from "./sandbox/javascript.js?raw";
import outline from "./sandbox/outline.py?raw";
import type { CodeError, Program, Timeout } from "./sandbox/protocol.ts";
import { fetchPyodide } from "./sandbox/pyodide.ts";
import pythonRuntime from "./sandbox/python.js?raw";
import javascriptRecorder from "./sandbox/recorder.js?raw";
import pythonRecorder from "./sandbox/recorder.py?raw";
import { type Limits, Sandbox } from "./sandbox/sandbox.ts";
import { instrument } from "./source/instrument.ts";
import { outlineJavaScript } from "./source/javascript.ts";
import type { FunctionInfo, Outline } from "./source/outline.ts";

export interface Interpreter {
  outline(code: string): Promise<Outline | CodeError | Timeout>;
  /** What the runtime's `record` takes for this code. */
  instrument(code: string, entry: FunctionInfo): Program | string;
  ask<T>(
    method: string,
    args: unknown[],
    limits?: Partial<Limits>,
  ): Promise<T | CodeError | Timeout>;
  close(): void;
}

export const JAVASCRIPT_FILES = { "lodash.js": lodash, "recorder.js": javascriptRecorder };
export const PYTHON_FILES = {
  "harness.py": harness,
  "instrument.py": instrumenter,
  "outline.py": outline,
  "recorder.py": pythonRecorder,
};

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
    const sandbox = new Sandbox(javascriptRuntime, JAVASCRIPT_FILES);
    return interpreterOf(language, withLimits(sandbox, SECONDS.javascript), () => sandbox.end());
  }

  python ??= new Sandbox(pythonRuntime, {
    ...(await fetchPyodide(signal, (share) => onProgress("Loading Python", share))),
    ...PYTHON_FILES,
  });
  onProgress("Starting Python");
  await python.start(signal);
  return interpreterOf(language, withLimits(python, SECONDS.python));
}

/** Only Python can parse Python, so it does that inside its runtime. */
export function interpreterOf(
  language: Language,
  ask: Interpreter["ask"],
  close = (): void => {},
): Interpreter {
  if (language === "python") {
    return {
      outline: (code) => ask<Outline>("outline", [code]),
      instrument: (code) => code,
      ask,
      close,
    };
  }
  const outline = async (code: string) => outlineJavaScript(code, language === "typescript");
  return { outline, instrument, ask, close };
}
