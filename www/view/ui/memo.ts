import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

/** A component of plain data, which is drawn again only when that data differs. It takes no hooks. */
export function memo<P>(draw: (props: P) => JSX.Element): (props: P) => JSX.Element {
  return (props) => useMemo(() => draw(props), [JSON.stringify(props)]);
}
