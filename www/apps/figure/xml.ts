import type { JSX } from "preact";
import render from "preact-render-to-string/jsx";

/** Control characters, halves of surrogate pairs and the like, which XML cannot even escape. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function xmlSafe(text: string): string {
  return text.replace(NOT_XML, "\ufffd");
}

/** The renderer writes an empty `d` as `d="d"`, and leaves `>` alone even where XML forbids it. */
export function toXml(root: JSX.Element): string {
  const markup = render(root, {}, { xml: true, jsx: false, pretty: false });
  return `${markup.replace(/ ([\w-]+)="\1"/g, ' $1=""').replaceAll("]]>", "]]&gt;")}\n`;
}
