// What crosses between the page and the worker.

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
  hasReadPastEnd?: boolean;
};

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
