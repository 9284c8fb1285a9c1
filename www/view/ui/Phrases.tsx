import type { JSX } from "preact";
import type { Phrase } from "../../core/wasm.ts";

export function Phrases({ phrases }: { phrases: Phrase[] }): JSX.Element {
  return (
    <>
      {phrases.map(({ text, tone }) => (tone ? <b class={tone}>{text}</b> : <span>{text}</span>))}
    </>
  );
}
