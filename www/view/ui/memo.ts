import { Component, type ComponentType, type JSX } from "preact";

/** A component of plain data, which is drawn again only when that data differs. */
export function memo<P extends object>(draw: (props: P) => JSX.Element): ComponentType<P> {
  return class extends Component<P> {
    override shouldComponentUpdate(next: P): boolean {
      return !isEqual(this.props, next);
    }

    override render(): JSX.Element {
      return draw(this.props);
    }
  };
}

/** For data of one shape, as the same type from the core always has. */
function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  for (const key in a) {
    if (!isEqual((a as Record<string, unknown>)[key], (b as Record<string, unknown>)[key]))
      return false;
  }
  return true;
}
