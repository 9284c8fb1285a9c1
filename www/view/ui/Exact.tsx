import type { JSX } from "preact";
import type { Count } from "../../core/wasm.ts";
import { Menu } from "./Menu.tsx";

/** A count at a glance. One that is rounded opens to all its digits. */
export function Exact({ count: { short, exact } }: { count: Count }): JSX.Element {
  if (short === exact) return <span translate={false}>{short}</span>;
  return (
    <Menu label={short} isInline>
      {breakable(exact)}
    </Menu>
  );
}

/** Lets a long number wrap after its commas. */
export function breakable(text: string): string {
  return text.replaceAll(",", ",\u200b");
}
