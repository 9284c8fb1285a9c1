import type { JSX } from "preact";
import type { Conversion } from "../../core/wasm.ts";

/** One state's value in each of the conventions that solutions use. */
export function Conversions({ conversions }: { conversions: Conversion[] }): JSX.Element {
  return (
    <dl class="conversions">
      {conversions.map(({ name, sum }) => (
        <div key={name + sum}>
          <dt>{name}</dt>
          <dd>{sum}</dd>
        </div>
      ))}
    </dl>
  );
}
