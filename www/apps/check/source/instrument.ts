// Rewrites a script so that it reports its recursive calls and its subscripts to `recorder.js`.
// `sandbox/instrument.py` does the same for Python. Every line keeps its number.

import { type AnyNode, type MemberExpression, parse } from "acorn";
import type { Program, Site } from "../sandbox/protocol.ts";
import { findHelpers, helperCalled, isFunction, nameOf } from "./helpers.ts";
import type { FunctionInfo } from "./outline.ts";
import { childrenOf, lineOf, partsOf } from "./syntax.ts";

const RECORDER = "__recorder__";

type Wrap = [before: string, after: string];

export function instrument(code: string, entry: FunctionInfo): Program {
  const script = parse(code, { ecmaVersion: "latest", locations: true });
  const helpers = findHelpers(script);
  const sites: Site[] = [];
  /** What goes around a node. Its parent decides that, before the node is written. */
  const wraps = new Map<AnyNode, Wrap[]>();
  const wrap = (node: AnyNode, ...around: Wrap): void =>
    void wraps.set(node, [around, ...(wraps.get(node) ?? [])]);
  /** Subscripts that must reach the real object: a method's receiver, or what is deleted. */
  const unwatched = new Set<AnyNode>();
  const textOf = ({ start, end }: AnyNode): string => code.slice(start, end);

  function watch(method: string, { object }: MemberExpression, key: AnyNode): void {
    // A wrapper would end the short circuit of `a?.b[c]`.
    if (
      object.type === "Super" ||
      partsOf(object).some((part) => "optional" in part && part.optional)
    )
      return;
    const keys = [key];
    let table: AnyNode = object;
    for (; table.type === "MemberExpression" && table.computed; table = table.object) {
      keys.unshift(table.property);
    }
    const indices = keys.flatMap(indexParts).map(textOf);
    const site = sites.push({ line: lineOf(key), table: textOf(table), indices }) - 1;
    wrap(object, ` ${RECORDER}.${method}(${site}, (`, "))");
  }

  function plan(node: AnyNode, isInHelper: boolean): void {
    if (node.type === "CallExpression") {
      const [{ callee }, [key], name] = [node, node.arguments, nameOf(node.callee)];
      const helper = helperCalled(helpers, name, lineOf(node));
      unwatched.add(callee);
      if (helper) {
        wrap(callee, ` ${RECORDER}.call(${helper}, ${lineOf(node)}, (...$) => `, "(...$))");
      } else if (callee.type === "MemberExpression" && key && (name === "get" || name === "set")) {
        watch("watchMap", callee, key);
      }
    } else if (node.type === "UnaryExpression" && node.operator === "delete") {
      unwatched.add(node.argument);
    } else if (node.type === "MemberExpression" && node.computed && !unwatched.has(node)) {
      watch("watch", node, node.property);
    } else if (node.type === "ReturnStatement" && node.argument && isInHelper) {
      wrap(node.argument, ` ${RECORDER}.leave(${lineOf(node)}, (`, "))");
    }
  }

  function write(node: AnyNode, isInHelper: boolean): string {
    plan(node, isInHelper);
    const number = helpers.findIndex((helper) => helper.node === node) + 1;
    const helper = helpers[number - 1];
    const args = [number, node.loc?.end.line, ...(helper?.params ?? [])];
    const enter = `${RECORDER}.enter(${args.join(", ")})`;
    if (helper?.node.expression) wrap(helper.node.body, `(${enter}, `, ")");
    let [text, end] = ["", node.start];
    for (const child of childrenOf(node).sort((a, b) => a.start - b.start)) {
      // The key and the value of `{ a }` are the same text.
      if (child.start < end) continue;
      const written = write(child, isFunction(node) ? !!helper : isInHelper);
      const isBody = child === helper?.node.body && child.type === "BlockStatement";
      text += code.slice(end, child.start) + (isBody ? `{${enter};${written.slice(1)}` : written);
      end = child.end;
    }
    const around = wraps.get(node) ?? [];
    return around.reduce((inner, [a, b]) => a + inner + b, text + code.slice(end, node.end));
  }

  return {
    code: code.slice(0, script.start) + write(script, false),
    functions: helpers.map(({ node, names: [name = ""], params }) => ({
      name,
      params,
      line: lineOf(node),
    })),
    sites,
    entryHelper: helperCalled(helpers, entry.name, entry.line),
  };
}

/** `[i, M]` and `${i},${M}` are two indices. */
function indexParts(key: AnyNode): AnyNode[] {
  if (key.type === "TemplateLiteral") return key.expressions;
  return key.type === "ArrayExpression" ? key.elements.filter((part) => part !== null) : [key];
}
