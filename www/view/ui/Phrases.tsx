import type { JSX } from "preact";
import type { Phrase } from "../../core/wasm.ts";
import { Live } from "./Live.tsx";

export function Phrases({ phrases }: { phrases: Phrase[] }): JSX.Element {
  return (
    <Live>
      {phrases.map(({ text, tone }) => (tone ? <b class={tone}>{text}</b> : <span>{text}</span>))}
    </Live>
  );
}
