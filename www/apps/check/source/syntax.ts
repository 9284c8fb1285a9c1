// Walks over Acorn's trees.

import type { AnyNode } from "acorn";

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((child) => child?.type);
}

/** The node and all below it. */
export function partsOf(node: AnyNode): AnyNode[] {
  return [node, ...childrenOf(node).flatMap(partsOf)];
}

export function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 1;
}
