// Runs JavaScript as LeetCode and Node do, as far as a solution can tell.

/** @import { CodeError, Files, Loaded, Log, Overrun, Print, Returned, Runtime } from "./protocol.ts" */

// biome-ignore lint/security/noGlobalEval: running the user's code is this module's job
const evaluate = eval;

/**
 * @param {Files} files
 * @param {Print} print
 * @returns {Promise<Runtime>}
 */
export async function start(files, print) {
  const recorderUrl = `data:text/javascript;charset=utf-8,${encodeURIComponent(`${files["recorder.js"]}`)}`;
  /** @type {typeof import("./recorder.js")} */
  const { Recorder, encode } = await import(recorderUrl);
  const lodash = { exports: {} };
  evaluate(`(function (module, exports) {${files["lodash.js"]}\n})`)(lodash, lodash.exports);
  const ownGlobals = new Set(Reflect.ownKeys(globalThis));
  let hasRoom = true;
  /** @type {() => (piles: number[]) => unknown} */
  let entry;

  /** Formats nothing once the output is full. @param {unknown[]} values */
  function log(...values) {
    if (!hasRoom) return;
    hasRoom = print(`${values.map((v) => (typeof v === "string" ? v : show(v))).join(" ")}\n`);
  }

  /** @param {string} code @param {string} [access] @param {unknown} [recorder] @returns {Loaded} */
  function load(code, access, recorder) {
    hasRoom = true;
    // Assigning to an undeclared name makes a global, which would outlive the file.
    for (const key of Reflect.ownKeys(globalThis)) {
      if (!ownGlobals.has(key)) Reflect.deleteProperty(globalThis, key);
    }
    const scope = { ...nodeScope(lodash.exports, log, print, !access), __recorder__: recorder };
    // All on the first line, so that the user's lines keep their numbers.
    const head = `(function (${Object.keys(scope)}) { return function () {`;
    const tail = `\nreturn () => ${access} } })\n//# sourceURL=solution.js`;
    try {
      entry = evaluate(head + code + tail)(...Object.values(scope))();
      return { kind: "loaded" };
    } catch (error) {
      return toCodeError(error);
    }
  }

  return {
    load,

    record(program, { name, line, access }, piles, limits) {
      const given = [...piles];
      const recorder = new Recorder(program, given, limits);
      const loaded = load(program.code, access, recorder);
      if (loaded.kind !== "loaded") return loaded;
      /** @type {[Returned | null, Log["end"]]} */
      let [outcome, end] = [null, { cut: null }];
      try {
        const solution = /** @type {(...args: unknown[]) => unknown} */ (entry());
        const { entryHelper } = program;
        const answer = (entryHelper ? recorder.call(entryHelper, line, solution) : solution)(given);
        if (!recorder.isCut) [outcome, end] = [describe(answer), { answer: encode(answer) }];
      } catch (thrown) {
        const error = toCodeError(thrown);
        if (!recorder.isCut) [outcome, end] = [error, { error: [error.name, error.line ?? null] }];
      }
      const { tables, events } = recorder;
      const functions = [{ name, params: [], line }, ...program.functions];
      /** @type {Log} */
      const log = { piles, functions, sites: program.sites, tables, events, end };
      return { kind: "recorded", log: JSON.stringify(log), outcome };
    },

    call(piles, tracksReads) {
      hasRoom = true;
      /** @type {Overrun | null} */
      let overrun = null;
      const { length } = piles;
      const tracked = new Proxy(piles, {
        get(target, key) {
          if (typeof key === "string" && Number(key) >= length && !(key in target)) {
            overrun ??= { index: Number(key), line: linesOf(new Error())[0] };
          }
          return Reflect.get(target, key);
        },
      });
      try {
        return { ...describe(entry()(tracksReads ? tracked : piles)), overrun };
      } catch (error) {
        return { ...toCodeError(error), overrun };
      }
    },
  };
}

/**
 * The names that a file may use without declaring them.
 * @param {unknown} lodash
 * @param {(...values: unknown[]) => void} log
 * @param {Print} print
 * @param {boolean} isMain
 */
function nodeScope(lodash, log, print, isMain) {
  const module = { exports: {} };
  const assert = nodeAssert();
  /** @type {Record<string, unknown>} */
  const modules = { lodash, assert, "assert/strict": assert };
  /** @param {string} name */
  function require(name) {
    const found = modules[name.replace(/^node:/, "")];
    if (found) return found;
    throw Object.assign(new Error(`No module named '${name}'`), { name: "ModuleNotFoundError" });
  }
  require.main = isMain ? module : undefined;
  /** @type {(holds: unknown, ...values: unknown[]) => unknown} */
  const check = (holds, ...values) => holds || log("Assertion failed", ...values);
  const console = new Proxy({}, { get: (_, method) => (method === "assert" ? check : log) });
  const stdout = { write: (/** @type {unknown} */ text) => print(String(text)) };
  const process = { argv: [], env: {}, stdout, stderr: stdout };
  const globals = { window: globalThis, global: globalThis };
  return { module, exports: module.exports, require, console, process, _: lodash, ...globals };
}

/** The part of Node's `assert` that people test an answer with. */
function nodeAssert() {
  /** @param {unknown} holds */
  function ok(holds, message = "The assertion failed") {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  }
  /** @type {(actual: unknown, expected: unknown) => void} */
  const equal = (actual, expected) =>
    ok(show(actual) === show(expected), `${show(actual)} is not ${show(expected)}`);
  const aliases = { strictEqual: equal, deepEqual: equal, deepStrictEqual: equal };
  return Object.assign(ok, { ok, equal, strict: ok, ...aliases });
}

/** @param {unknown} value @returns {Returned} */
function describe(value) {
  const number = typeof value === "bigint" ? Number(value) : value;
  const text = show(value).slice(0, 80);
  if (typeof number === "number") {
    if (Number.isFinite(number)) return { kind: "number", value: number };
    return { kind: Number.isNaN(number) ? "nan" : "infinite", text };
  }
  if (value instanceof Promise) return { kind: "promise", text: "a promise" };
  return { kind: value == null ? "nothing" : "other", text };
}

/** @param {unknown} value @returns {string} */
function show(value, depth = 0) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  if (depth > 3) return "…";
  const inner = (/** @type {unknown} */ item) => show(item, depth + 1);
  if (Symbol.iterator in value && !(value instanceof Map)) {
    return `[${Array.from(/** @type {Iterable<unknown>} */ (value), inner).join(", ")}]`;
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return `{${entries.map(([key, item]) => `${key}: ${inner(item)}`).join(", ")}}`;
}

/** @param {unknown} error @returns {CodeError} */
function toCodeError(error) {
  if (!(error instanceof Error)) {
    return { kind: "error", name: "Thrown", message: show(error).slice(0, 500) };
  }
  const message = String(error.message).slice(0, 500);
  const lines = linesOf(error);
  // The stack may run out on any line of a recursion. The line to look at is the one that repeats.
  const isEndless = /call stack|too much recursion/.test(message);
  const repeated = isEndless ? lines.filter((line, at) => lines.indexOf(line) < at) : [];
  // Safari's stacks do not name evaluated code, but its errors have a line.
  const line = repeated.sort((a, b) => a - b)[0] ?? lines[0] ?? Number(Reflect.get(error, "line"));
  return { kind: "error", name: String(error.name), message, line: line || undefined };
}

/** The user's lines on an error's stack, the innermost first. @param {Error} error */
function linesOf({ stack = "" }) {
  return Array.from(stack.matchAll(/solution\.js:(\d+)/g), ([, line]) => Number(line));
}
