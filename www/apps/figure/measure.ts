// SVG does not wrap text, and the reader's font is unknown. So widths are upper estimates, which
// follow DejaVu Sans, the widest of the usual system fonts.

/** A stretch of text in one style, which `figure.css` defines. */
export interface Span {
  text: string;
  style?: string;
}

/** In ems. The first match counts. */
const WIDTHS: [RegExp, number][] = [
  [/^[ .,:;'ijlIJ|/\\]/, 0.34],
  [/^[ftr()[\]!\-⁰-⁹¹²³]/, 0.42],
  [/^[mwMW@%…—æœÆŒжмфшщыюљњωψ]/, 1.07],
  [/^[#+<=>^~&×−≥≤↑∞▲▼]/, 0.84],
  [/^[A-Z]/, 0.79],
  [/^[ -~]/, 0.64],
  [/^(?=\p{Ll})[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u, 0.76],
  [/^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u, 1.05],
];
const UNKNOWN_WIDTH = 1.4;
const BOLD_FACTOR = 1.18;
const MONOSPACE_WIDTH = 0.61;

export function textWidth({ text, style }: Span, fontSize: number): number {
  let ems = 0;
  for (const character of text) {
    ems += WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? UNKNOWN_WIDTH;
  }
  return ems * fontSize * (style?.includes("strong") ? BOLD_FACTOR : 1);
}

export function codeWidth(characters: number, fontSize: number): number {
  return characters * fontSize * MONOSPACE_WIDTH;
}

/** Breaks lines at line ends and spaces, and inside a word only if it is longer than a line. */
export function wrap(spans: Span[], fontSize: number, width: number): Span[][] {
  let line: Span[] = [];
  const lines = [line];
  let used = 0;
  for (const piece of spans.flatMap((span) => pieces(span, fontSize, width))) {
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

/** What a line never breaks within: words, single spaces and line ends. */
function pieces(span: Span, fontSize: number, width: number): Span[] {
  const plain = span.text.replace(/\r\n?/g, "\n").replace(/[ \t]+/g, " ");
  return (plain.match(/[ \n]|[^ \n]+/g) ?? [])
    .flatMap((text) => (textWidth({ ...span, text }, fontSize) > width ? graphemes(text) : text))
    .map((text) => ({ ...span, text }));
}

function graphemes(word: string): string[] {
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}
