// SVG does not wrap text, so lines are broken here, by the core's estimates of their widths.

import { type Phrase, wasm } from "../../core/wasm.ts";
import { splitAtFormulas } from "../../view/ui/formulas.ts";

/** A stretch of text in one style, which `figure.css` defines. */
export interface TextRun {
  text: string;
  style?: string;
}

const BOLD_FACTOR = 1.18;
const MONOSPACE_WIDTH = 0.61;

export function textWidth({ text, style }: TextRun, fontSize: number): number {
  return wasm().textWidth(text, fontSize * (style?.includes("strong") ? BOLD_FACTOR : 1));
}

export function runOf({ text, tone }: Phrase): TextRun {
  return tone ? { text, style: `strong ${tone}` } : { text };
}

export function codeWidth(characters: number, fontSize: number): number {
  return characters * fontSize * MONOSPACE_WIDTH;
}

/** Breaks lines at line ends and spaces, and inside a word only if it is longer than a line. */
export function wrap(runs: TextRun[], fontSize: number, width: number): TextRun[][] {
  let line: TextRun[] = [];
  const lines = [line];
  let used = 0;
  for (const piece of runs.flatMap((run) => pieces(run, fontSize, width))) {
    const room = textWidth(piece, fontSize);
    if (piece.text === "\n" || (piece.text !== " " && used + room > width)) {
      line = [];
      lines.push(line);
      used = 0;
    }
    if (piece.text === "\n" || (piece.text === " " && used === 0)) continue;
    const last = line.at(-1);
    if (last && last.style === piece.style) last.text += piece.text;
    else line.push(piece);
    used += room;
  }
  return lines;
}

/** What a line never breaks within: formulas, words, single spaces and line ends. */
function pieces(run: TextRun, fontSize: number, width: number): TextRun[] {
  const plain = run.text.replace(/\r\n?/g, "\n").replace(/[ \t]+/g, " ");
  const fits = (text: string): boolean => textWidth({ ...run, text }, fontSize) <= width;
  return splitAtFormulas(plain)
    .flatMap(({ text, isFormula }) => (isFormula && fits(text) ? text : words(text)))
    .flatMap((text) => (fits(text) ? text : graphemes(text)))
    .map((text) => ({ ...run, text }));
}

function words(text: string): string[] {
  return text.match(/[ \n]|[^ \n]+/g) ?? [];
}

function graphemes(word: string): string[] {
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}
