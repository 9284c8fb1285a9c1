// Turns JavaScript or TypeScript, module or not, into the outline of a plain script.

import { type AnyNode, parse } from "acorn";
import { transform } from "sucrase";
import type { CodeError } from "../sandbox/protocol.ts";
import type { FunctionInfo, Outline, Statement } from "./outline.ts";
import { lineOf, partsOf } from "./syntax.ts";

const EXPORT = /^(module\.)?exports\b/;

export function outlineJavaScript(source: string, isTyped: boolean): Outline | CodeError {
  try {
    return outline(toScript(source, isTyped));
  } catch (error) {
    // It may be TypeScript that was pasted with JavaScript selected.
    if (!isTyped) return outlineJavaScript(source, true);
    const { message, loc } = error as Error & { loc?: { line: number } };
    const bare = message.replace(/ \(\d+:\d+\)$/, "");
    return { kind: "error", name: "SyntaxError", message: bare, line: loc?.line };
  }
}

/** Every line keeps its number. */
function toScript(source: string, isTyped: boolean): string {
  const { code } = transform(source.replace(/^#!.*/, "").replaceAll("import.meta", "module"), {
    transforms: isTyped ? ["typescript", "imports"] : ["imports"],
    disableESTransforms: true,
  });
  // Sucrase makes every file strict, but LeetCode lets code assign to undeclared names.
  return code.replace(/^"use strict";/, "");
}

function outline(code: string): Outline {
  const { body } = parse(code, { ecmaVersion: "latest", locations: true });
  const statements = body.map((node, index): Statement => {
    const assigned = assignments(node, code);
    const used = assigned.length ? assigned.map(([, value]) => value) : [node];
    const mentions = used.flatMap(namesIn);
    const functions = assigned.flatMap(([path, value]) => functionsIn(path, value));
    return {
      text: `${code.slice(body[index - 1]?.end ?? 0, node.end)};`,
      isClassOrExport:
        node.type === "ClassDeclaration" || assigned.some(([path]) => EXPORT.test(path)),
      isImport:
        node.type === "VariableDeclaration" &&
        mentions.some((name) => /^(_interop)?require/i.test(name)),
      binds: assigned.flatMap(([path]) =>
        path.includes(".") ? [] : (path.match(/[\w$]+/g) ?? []),
      ),
      mentions,
      // Sucrase's own helpers are not the user's functions.
      functions: functions.filter(({ name }) => !name.startsWith("_interop")),
    };
  });
  return { kind: "outline", statements };
}

/** What a statement gives a value to, each as written: `f`, `module.exports`, `{ a, b }`. */
function assignments(node: AnyNode, code: string): [path: string, value: AnyNode][] {
  const text = ({ start, end }: AnyNode) => code.slice(start, end).replace(/\s/g, "");
  switch (node.type) {
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return node.id ? [[node.id.name, node]] : [];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init }) => (init ? [[text(id), init]] : []));
    case "ExpressionStatement":
      return assignments(node.expression, code);
    case "AssignmentExpression":
      return [[text(node.left), node.right]];
    default:
      return [];
  }
}

function functionsIn(path: string, value: AnyNode): FunctionInfo[] {
  const member = (owner: string, key: AnyNode, inner?: AnyNode | null) =>
    key.type === "Identifier" && inner ? functionsIn(`${owner}.${key.name}`, inner) : [];
  switch (value.type) {
    case "AssignmentExpression":
      return functionsIn(path, value.right);
    case "ClassDeclaration":
    case "ClassExpression":
      return value.body.body.flatMap((part) =>
        part.type === "StaticBlock" || ("kind" in part && part.kind !== "method")
          ? []
          : member(part.static ? path : `${path}.prototype`, part.key, part.value),
      );
    case "ObjectExpression":
      return value.properties.flatMap((part) =>
        part.type === "Property" ? member(path, part.key, part.value) : [],
      );
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression": {
      const takesOne =
        value.params.length > 0 && value.params.slice(1).every(({ type }) => type !== "Identifier");
      const returns =
        value.expression || partsOf(value).some((p) => p.type === "ReturnStatement" && p.argument);
      return [{ ...functionInfo(path, value), takesOne, returns }];
    }
    default: {
      // Such as `stoneGameII = memoize(solve)`. Exporting it under its own name adds no version.
      const isExport = value.type === "Identifier" && value.name === "stoneGameII";
      return /\bstoneGameII$/.test(path) && !isExport ? [functionInfo(path, value)] : [];
    }
  }
}

function functionInfo(path: string, value: AnyNode): FunctionInfo {
  const [, owner, prototype, name = path] = path.match(/^(.+?)(\.prototype)?\.([\w$]+)$/) ?? [];
  const receiver = prototype ? `new ${owner}()` : owner;
  return {
    name,
    owner,
    line: lineOf(value),
    access: receiver ? `(piles) => ${receiver}.${name}(piles)` : name,
    takesOne: true,
    returns: true,
    mentions: namesIn(value),
  };
}

function namesIn(node: AnyNode): string[] {
  return partsOf(node).flatMap((part) => (part.type === "Identifier" ? [part.name] : []));
}
