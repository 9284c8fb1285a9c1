import type { JSX } from "preact";
import { tokens } from "../../core/code/highlight.ts";
import type { Language } from "../../core/code/listing.ts";

/** One line of code, with its keywords and comments marked. */
export function CodeText({ text, language }: { text: string; language: Language }): JSX.Element {
  return (
    <>
      {tokens(text, language).map((token) =>
        token.kind === "plain" ? token.text : <span class={token.kind}>{token.text}</span>,
      )}
    </>
  );
}
