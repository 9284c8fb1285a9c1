// Finds a script's recursive helpers, by the names that its functions call.

import type { AnyNode, Function as FunctionNode } from "acorn";
import { lineOf, partsOf } from "./syntax.ts";

export interface Helper {
  node: AnyNode & FunctionNode;
  /** Its own name first, and then those of its wrappers: `f = memoize(g)`. */
  names: string[];
  params: string[];
}

export function findHelpers(script: AnyNode): Helper[] {
  const functions = namedFunctions(script);
  const callees = new Map(
    functions.map((caller) => {
      const called = partsOf(caller.node).map((part) => "callee" in part && nameOf(part.callee));
      return [caller, functions.filter(({ names }) => names.some((name) => called.includes(name)))];
    }),
  );
  const helpers = functions.filter((start) => {
    const reached = new Set(callees.get(start));
    for (const each of reached) for (const callee of callees.get(each) ?? []) reached.add(callee);
    return reached.has(start);
  });
  // A state takes two arguments. A recursion with one, beside it, only adds up piles.
  const searches = helpers.filter(({ params }) => params.length > 1);
  return searches.length > 0 ? searches : helpers;
}

/** The number, from 1, of the nearest helper of this name; 0 if there is none. */
export function helperCalled(helpers: Helper[], name: string | undefined, line: number): number {
  const distance = ({ node }: Helper): number => Math.abs(lineOf(node) - line);
  const named = helpers.filter(({ names }) => name && names.includes(name));
  const [nearest] = named.sort((a, b) => distance(a) - distance(b));
  return nearest ? helpers.indexOf(nearest) + 1 : 0;
}

/** `f` for `f`, `this.f` and `this.#f`. */
export function nameOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "MemberExpression") return node.computed ? undefined : nameOf(node.property);
  return node?.type === "Identifier" || node?.type === "PrivateIdentifier" ? node.name : undefined;
}

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return "params" in node;
}

function namedFunctions(script: AnyNode): Helper[] {
  const parts = partsOf(script);
  const functions = parts.filter(isFunction).map((node): Helper => {
    const own = nameOf(node.id);
    return { node, names: own ? [own] : [], params: node.params.flatMap(boundNames) };
  });
  for (const [target, given] of parts.map(binding)) {
    const name = nameOf(target);
    const value = given?.type === "CallExpression" ? given.arguments[0] : given;
    const isMeant = ({ node, names }: Helper): boolean =>
      node === value || names.includes(nameOf(value) ?? "");
    if (name) for (const { names } of functions.filter(isMeant)) names.push(name);
  }
  return functions.filter(({ names }) => names.length > 0);
}

function binding(node: AnyNode): [target?: AnyNode, value?: AnyNode | null] {
  if (node.type === "VariableDeclarator") return [node.id, node.init];
  if (node.type === "AssignmentExpression") return [node.left, node.right];
  return "key" in node ? [node.key, node.value] : [];
}

function boundNames(pattern: AnyNode | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return boundNames(pattern.left);
    case "ArrayPattern":
      return pattern.elements.flatMap(boundNames);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => ("value" in part ? boundNames(part.value) : []));
    default:
      return [];
  }
}
