// The taught solution in five languages, with or without the cache, and with any one mistake.
// In the files, a trailing `#: tag` or `//: tag` comment says what a line does.

import java from "../../../listings/taught/Solution.java?raw";
import cpp from "../../../listings/taught/solution.cpp?raw";
import javascript from "../../../listings/taught/solution.js?raw";
import python from "../../../listings/taught/solution.py?raw";
import rust from "../../../listings/taught/solution.rs?raw";

export const LANGUAGES = ["python", "javascript", "java", "cpp", "rust"] as const;

export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  python: "Python",
  javascript: "JavaScript",
  java: "Java",
  cpp: "C++",
  rust: "Rust",
};

export type LineTag =
  | "enter"
  | "base-test"
  | "base"
  | "lookup"
  | "hit"
  | "start"
  | "start-total"
  | "loop"
  | "bounds"
  | "total"
  | "recurse"
  | "max"
  | "min"
  | "store"
  | "return";

/** A tag may be on several lines, and a line may have several tags. */
export type Line = { text: string; tags: LineTag[]; changed: boolean };

export type Variant = { cache: boolean; mistake: string | null };

/** `cache` marks a line that only the cache needs, and that no step points at. */
type FileTag = LineTag | "cache";

/** Rewrites the lines that have one of these tags. */
type Edit = [tags: FileTag[], rewrite: (text: string, language: Language) => string];

const SOURCES: Record<Language, string> = { python, javascript, java, cpp, rust };
const CACHE_TAGS: FileTag[] = ["cache", "lookup", "hit", "store"];

const swap = (from: RegExp | string, to: string) => (text: string) => text.replace(from, to);
const commentOut = (text: string, language: Language) =>
  text.replace(/\S/, language === "python" ? "# $&" : "// $&");
const startAtZero: Edit = [["start"], swap(/= [^;]+/, "= 0")];

const MISTAKE_EDITS: Record<string, Edit[]> = {
  "forgot-total": [[["max"], swap("total + ", "")]],
  "total-for-bob": [[["min"], swap("rest", "total + rest")]],
  "min-starts-at-zero": [startAtZero],
  "bob-maximizes": [startAtZero, [["min"], swap("min", "max")]],
  // Python loses its `+ 1`; the others lose the `=` of `<=` or `..=`.
  "range-too-short": [[["loop"], swap(/ \+ 1|([<.])=/, "$1")]],
  "m-equals-x": [[["recurse"], swap(/(Math\.)?max\(M, X\)/, "X")]],
  // Rust also spells out the key's type.
  "key-without-m": [[CACHE_TAGS, swap(/, (M|usize)\b/, "")]],
  "key-without-player": [[CACHE_TAGS, swap(/(alice|bool), /, "")]],
  "no-bounds-check": [[["bounds"], commentOut]],
  "index-off-by-one": [[["total"], swap(" - 1", "")]],
};

/** The `dfs` function alone, without its outer indentation. */
export function dfsLines(language: Language, variant: Variant): Line[] {
  const lines = fileLines(language, variant);
  const fromDfs = lines.slice(lines.findIndex((line) => line.tags.includes("enter")));
  const closingBraces = language === "python" ? 0 : 1;
  const last = fromDfs.findIndex((line) => line.tags.includes("return")) + closingBraces;
  const indent = fromDfs[0]?.text.search(/\S/);
  return fromDfs.slice(0, last + 1).map((line) => ({ ...line, text: line.text.slice(indent) }));
}

/** The whole solution, ready to paste into LeetCode. */
export function submission(language: Language, variant: Variant): string {
  return fileLines(language, variant)
    .map((line) => line.text)
    .join("\n");
}

function fileLines(language: Language, { cache, mistake }: Variant): Line[] {
  const edits = MISTAKE_EDITS[mistake ?? ""] ?? [];
  return SOURCES[language].split(/\r?\n/).flatMap((line) => {
    const [original = "", marks] = line.split(/ +(?:#|\/\/): /);
    const tags = (marks?.split(" ") ?? []) as FileTag[];
    const hasAny = (wanted: FileTag[]) => tags.some((tag) => wanted.includes(tag));
    if (!cache && hasAny(CACHE_TAGS)) return [];
    const text = edits.find(([targets]) => hasAny(targets))?.[1](original, language) ?? original;
    return { text, tags: tags.filter((tag) => tag !== "cache"), changed: text !== original };
  });
}
