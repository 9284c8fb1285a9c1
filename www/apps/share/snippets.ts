// The markup that an author takes away. Every value in it is escaped.

import { writeLink } from "../../state/link.ts";
import type { SettingsText } from "../../state/settings-text.ts";
import { pilesInBrief } from "../../view/ui/brief.ts";

export const SCRIPT_NAME = "stone-game.js";

export interface Embedding {
  /** The address of the page, beside which `embed.html` and the script are served. */
  page: string;
  place: SettingsText;
  piles: readonly number[];
  /** In pixels. */
  height: number;
}

export function iframeSnippet({ page, place, piles, height }: Embedding): string {
  // A figure that is free to choose its panels can shrink, so that the tree and Next show together.
  const fitsWindow = place.mode !== "lesson" && !place.panels;
  const frame = attributes({
    src: new URL(`embed.html${writeLink(place)}`, page).href,
    title: titleOf(piles),
    width: "100%",
    height: String(height),
    style: `border:0${fitsWindow ? ";max-height:max(95vh,560px)" : ""}`,
    sandbox: "allow-scripts",
    loading: "lazy",
  });
  return `<iframe ${frame}></iframe>`;
}

/** The height is a minimum, since a fixed one would squeeze the figure on a narrower screen. */
export function scriptSnippet({ page, place, height }: Embedding): string {
  const style = `display:block;min-height:${height}px`;
  return `<script ${attributes({ src: new URL(SCRIPT_NAME, page).href })}></script>
<stone-game ${attributes({ ...place, style })}></stone-game>`;
}

/**
 * A page with the script inside it, which needs no other file.
 * In a wide window the figure takes the window's height, so that Next shows.
 */
export function offlinePage({ place, piles }: Embedding, script: string): string {
  const scheme = place.theme ?? "light dark";
  // Either would change where the script ends. In its strings and patterns, the escape is the same.
  const inline = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta ${attributes({ name: "color-scheme", content: scheme })}>
<title>${escaped(titleOf(piles))}</title>
<link rel="icon" href="data:,">
<style>@media screen and (orientation: landscape) { stone-game { height: calc(100dvh - 16px) } }</style>
<main style="max-width:1400px;margin:auto">
<stone-game ${attributes(place)}>This figure needs JavaScript and a current browser.</stone-game>
</main>
<script>${inline}</script>
</html>
`;
}

function titleOf(piles: readonly number[]): string {
  return `Stone Game II, step by step, on ${pilesInBrief(piles)}`;
}

function attributes(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escaped(value)}"`)
    .join(" ");
}

/** Also line ends, which would split a snippet in Markdown, and braces, which start a template. */
function escaped(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replace(/["<>{\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
