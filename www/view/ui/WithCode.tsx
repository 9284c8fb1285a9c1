import type { JSX } from "preact";

/** A sentence whose code is between backticks. */
export function WithCode({ text }: { text: string }): JSX.Element {
  const part = (words: string, place: number): JSX.Element | string =>
    place % 2 ? <code translate={false}>{words}</code> : words;
  return <span key={text}>{text.split("`").map(part)}</span>;
}
