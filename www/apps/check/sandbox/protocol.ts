// What crosses between the page and the worker.

import type { FunctionInfo } from "../source/outline.ts";

/** An exception or a syntax error, at the user's own line. */
export interface CodeError {
  kind: "error";
  name: string;
  message: string;
  line?: number | undefined;
}

/** The name of an error that ended the whole runtime. */
export const CRASH = "Crash";

/** A returned value that is no finite number, as its language prints it. */
export interface NonNumber {
  kind: "nothing" | "nan" | "infinite" | "promise" | "other";
  text: string;
}

export interface Timeout {
  kind: "timeout";
  seconds: number;
}

export type Loaded = { kind: "loaded" } | CodeError;

export type Returned = ({ kind: "number"; value: number } | NonNumber | CodeError) & {
  /** Known only for a call that tracks reads. */
  overrun?: Overrun | null;
};

/** A run's first read past the last pile. */
export interface Overrun {
  index: number;
  line?: number | undefined;
}

/** A finite number, a flag, a list, or anything else as its language prints it. */
export type LogValue =
  | number
  | { flag: boolean; text: string }
  | { length: number; items: number[]; first: number | null; text: string }
  | string;

/** `keys` lead from the table to the cell. Cells that are one in memory have one `slot`. */
type Access = [
  site: number,
  table: number,
  keys: LogValue[],
  slot: number,
  value: LogValue,
  miss?: Miss,
];

/** A read that found nothing in an object or a Map. */
interface Miss {
  /** The keys that lead to it from the table, if it is nested. */
  within: LogValue[];
  key: LogValue;
  /** A Map that has entries was read with brackets. */
  needsGet: boolean;
}

export interface LogEvent {
  call?: [helper: number, line: number, args: LogValue[]];
  /** It has no line if a decorator answered in the function's place. */
  return?: [value: LogValue, line: number | null];
  throw?: null;
  read?: Access;
  write?: Access;
}

export interface LogFunction {
  name: string;
  params: string[];
  line: number;
  /** Whether it is known to be behind a library's cache. */
  isCached?: boolean;
}

/** A subscript in the code: `dp`, `i` and `M` for `dp[i][M]`. */
export interface Site {
  line: number;
  table: string;
  indices: string[];
  /** Whether the indices are one key, as in Python's `dp[i, M]`. */
  isTuple?: boolean;
}

/** A recorded run. `src/check/log.rs` reads it. */
export interface Log {
  piles: number[];
  /** The solution itself, and then its recursive helpers. */
  functions: LogFunction[];
  sites: Site[];
  tables: string[];
  events: LogEvent[];
  end: { answer: LogValue } | { error: [name: string, line: number | null] } | { cut: null };
}

/** A script that reports what it does. Python instruments its own code, inside the worker. */
export interface Program {
  code: string;
  functions: LogFunction[];
  sites: Site[];
  /** The solution's number among the helpers, if it calls itself; otherwise 0. */
  entryHelper: number;
}

export interface RecordingOptions {
  calls: number;
  events: number;
  depth: number;
  /** What a call that makes none returns in place of 0, to see whether its callers pass it up. */
  leaf?: number;
}

export interface Recorded {
  kind: "recorded";
  /** A `Log`, as JSON. */
  log: string;
  /** Absent if the run was cut. */
  outcome?: Returned | null;
  cacheLimit?: number | null;
}

/** One language, inside the worker. */
export interface Runtime {
  /**
   * Runs a file with fresh globals.
   * @param access an expression that gives the function to check; without it, the file runs as a
   * main program
   */
  load(code: string, access?: string): Loaded;
  /** @param tracksReads whether to note reads past the last pile, which slows the code */
  call(piles: number[], tracksReads: boolean): Returned;
  /** Loads an instrumented file, and logs one call of its solution. */
  record(
    program: Program,
    entry: FunctionInfo,
    piles: number[],
    limits: RecordingOptions,
  ): Recorded | CodeError;
}

/** The files that a runtime needs, by name. The worker can fetch none, nor in WebKit read a Blob. */
export type Files = Record<string, string | ArrayBuffer>;

/** Sends text to the page, and says whether there is room for more. */
export type Print = (text: string) => boolean;

export interface WorkerRequest {
  method: string;
  args: unknown[];
  /** Whether the page wants what the code prints. */
  capturesOutput: boolean;
}

export type WorkerMessage = { printed: string } | { reply: unknown } | { crash: string };
