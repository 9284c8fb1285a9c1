import { type ComponentChildren, type JSX, toChildArray } from "preact";

/**
 * Words that change. A translator swaps text nodes for its own, which Preact can then neither
 * update nor remove, so new words get a new element.
 */
export function Live({ children }: { children: ComponentChildren }): JSX.Element {
  return <span key={wordsOf(children)}>{children}</span>;
}

function wordsOf(children: ComponentChildren): string {
  return toChildArray(children)
    .map((child) => (typeof child === "object" ? wordsOf(child.props.children) : child))
    .join("|");
}
