// Keeps the log of an instrumented run, as `recorder.py` does for Python.

/** @import { Log, LogEvent, LogValue, Program, RecordingOptions } from "./protocol.ts" */

/** @typedef {{ table: number, keys: LogValue[], slots: Map<unknown, number> }} Place */

const MOST_ITEMS = 6;
const MOST_KEYS = 4;

export class Recorder {
  /** @type {LogEvent[]} */
  events = [];
  /** @type {Log["tables"]} */
  tables = [];
  isCut = false;
  #calls = 0;
  #slots = 0;
  /** @type {{ call: [number, number, LogValue[]], line: number | null }[]} */
  #stack = [];
  /** Each container seen, with the keys that last led to it. @type {WeakMap<object, Place>} */
  #places = new WeakMap();
  #program;
  #piles;
  #limits;

  /** @param {Program} program @param {number[]} piles @param {RecordingOptions} limits */
  constructor(program, piles, limits) {
    this.#program = program;
    this.#piles = piles;
    this.#limits = limits;
  }

  /** @param {LogEvent} event */
  #add(event) {
    this.isCut ||= this.events.length >= this.#limits.events;
    if (this.isCut) throw new Error("The log is full.");
    this.events.push(event);
  }

  /**
   * Stands outside any memoizing wrapper, so that it sees the hits too.
   * @param {number} helper @param {number} line @param {(...args: unknown[]) => unknown} callee
   */
  call(helper, line, callee) {
    return (/** @type {unknown[]} */ ...args) => {
      const { calls, depth } = this.#limits;
      this.isCut ||= ++this.#calls > calls || this.#stack.length >= depth;
      /** @type {[number, number, LogValue[]]} */
      const call = [helper, line, args.map(encodeArgument)];
      const frame = { call, line: null };
      this.#add({ call });
      this.#stack.push(frame);
      try {
        const count = this.#calls;
        let value = callee(...args);
        if (value === 0 && count === this.#calls) value = this.#limits.leaf ?? 0;
        this.#add({ return: [encode(value), frame.line] });
        return value;
      } catch (error) {
        if (!this.isCut) this.events.push({ throw: null });
        throw error;
      } finally {
        this.#stack.pop();
      }
    };
  }

  /**
   * Inside the function, default and destructured arguments are known too.
   * @param {number} helper @param {number} lastLine @param {unknown[]} args
   */
  enter(helper, lastLine, ...args) {
    const frame = this.#stack.at(-1);
    if (frame?.line !== null) return;
    frame.line = lastLine;
    frame.call[0] = helper;
    if (args.length > frame.call[2].length) frame.call[2] = args.map(encodeArgument);
  }

  /** @param {number} line @param {unknown} value */
  leave(line, value) {
    const frame = this.#stack.at(-1);
    if (frame) frame.line = line;
    return value;
  }

  /** Stands in for an array or an object during one subscript. @param {number} site @param {unknown} container */
  watch(site, container) {
    if (!isObject(container) || container === this.#piles) return container;
    const note = this.#noter(site, container, container instanceof Map && container.size > 0);
    return new Proxy(
      {},
      {
        get: (_, key) => note("read", key, Reflect.get(container, key)),
        set(_, key, value) {
          const isSet = Reflect.set(container, key, value);
          // A typed array may wrap the value, or drop it.
          note("write", key, Reflect.get(container, key));
          return isSet;
        },
      },
    );
  }

  /** The same for `get` and `set`. @param {number} site @param {unknown} map */
  watchMap(site, map) {
    if (!(map instanceof Map)) return map;
    const note = this.#noter(site, map, false);
    return {
      get: (/** @type {unknown} */ key) => note("read", key, map.get(key)),
      set: (/** @type {unknown} */ key, /** @type {unknown} */ value) =>
        map.set(key, note("write", key, value)),
    };
  }

  /** @param {number} site @param {object} container @param {boolean} needsGet */
  #noter(site, container, needsGet) {
    const place = this.#places.get(container) ?? this.#newTable(site, container);
    const { table, slots } = place;
    return (
      /** @type {"read" | "write"} */ kind,
      /** @type {unknown} */ key,
      /** @type {unknown} */ value,
    ) => {
      const keys = [...place.keys, ...parts(key)];
      if (isObject(value)) {
        this.#places.set(value, {
          table,
          keys,
          slots: this.#places.get(value)?.slots ?? new Map(),
        });
        if (!pairIn(value)) return value;
      }
      const slot = slots.get(key) ?? this.#slots++;
      slots.set(key, slot);
      const isMiss = kind === "read" && value === undefined && !("length" in container);
      const miss = isMiss ? [{ within: place.keys, key: encodeKey(key), needsGet }] : [];
      this.#add({ [kind]: [site, table, keys, slot, encode(value), ...miss] });
      return value;
    };
  }

  /** @param {number} site @param {object} container @returns {Place} */
  #newTable(site, container) {
    const name = this.#program.sites[site]?.table ?? "";
    if (!this.tables.includes(name)) this.tables.push(name);
    const place = { table: this.tables.indexOf(name), keys: [], slots: new Map() };
    this.#places.set(container, place);
    return place;
  }
}

/** @param {unknown} value @returns {value is object} */
function isObject(value) {
  return typeof value === "object" && value !== null;
}

/** A key such as `"3,2"` has two parts. @param {unknown} key @returns {LogValue[]} */
function parts(key) {
  const found = typeof key === "string" && key.match(/(?<!\d)-?\d+|true|false/g);
  if (!found) return [encode(key)];
  return found.slice(0, MOST_KEYS).map((part) => encode(/\d/.test(part) ? +part : part === "true"));
}

/** A key of text is given whole. @param {unknown} key */
function encodeKey(key) {
  return typeof key === "string" ? JSON.stringify(key) : encodeArgument(key);
}

/** The numbers of `[3, 4]` or `{ alice: 3, bob: 4 }`. @param {object} value */
function pairIn(value) {
  if ("length" in value && value.length !== 2) return undefined;
  const items = Object.values(value);
  return items.length === 2 && items.every(Number.isFinite) ? items : undefined;
}

/** An object that is passed along is a cache, and no pair. @param {unknown} value */
function encodeArgument(value) {
  const isOpaque = typeof value === "function" || (isObject(value) && !Array.isArray(value));
  return isOpaque ? "…" : encode(value);
}

/** @param {unknown} value @returns {LogValue} */
export function encode(value) {
  if (typeof value === "boolean") return { flag: value, text: String(value) };
  if (typeof value === "bigint") return encode(Number(value));
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (typeof value === "string") return JSON.stringify(value.slice(0, 18));
  if (typeof value === "function") return "a function";
  if (!isObject(value)) return String(value);
  const pair = pairIn(value);
  if (pair) return { length: 2, items: pair, first: pair[0], text: `[${pair.join(", ")}]` };
  if (!Array.isArray(value)) return value instanceof Map ? "a Map" : "an object";
  const start = value.slice(0, MOST_ITEMS);
  const shown = start.some(isObject) ? "…" : start.join(", ");
  const first = Number.isFinite(value[0]) ? value[0] : null;
  const more = value.length > MOST_ITEMS ? `, and ${value.length - MOST_ITEMS} more` : "";
  return { length: value.length, items: [], first, text: `[${shown}${more}]` };
}
