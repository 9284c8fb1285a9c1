// Each solution in five languages, with or without the cache; the taught one with any one mistake.
// In the files, a trailing `#: tag` or `//: tag` comment says what a line does.

import suffixJava from "../../../listings/suffix/Solution.java?raw";
import suffixCpp from "../../../listings/suffix/solution.cpp?raw";
import suffixJavaScript from "../../../listings/suffix/solution.js?raw";
import suffixPython from "../../../listings/suffix/solution.py?raw";
import suffixRust from "../../../listings/suffix/solution.rs?raw";
import tableJava from "../../../listings/table/Solution.java?raw";
import tableCpp from "../../../listings/table/solution.cpp?raw";
import tableJavaScript from "../../../listings/table/solution.js?raw";
import tablePython from "../../../listings/table/solution.py?raw";
import tableRust from "../../../listings/table/solution.rs?raw";
import java from "../../../listings/taught/Solution.java?raw";
import cpp from "../../../listings/taught/solution.cpp?raw";
import javascript from "../../../listings/taught/solution.js?raw";
import python from "../../../listings/taught/solution.py?raw";
import rust from "../../../listings/taught/solution.rs?raw";
import type { Method } from "../types.ts";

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
  | "rows"
  | "columns"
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
  | "read"
  | "max"
  | "min"
  | "store"
  | "return";

/** A tag may be on several lines, and a line may have several tags. */
export type Line = { text: string; tags: LineTag[]; changed: boolean };

/** The table has no cache to leave out, and only minimax, the default, has mistakes. */
export type Variant = { cache: boolean; mistake: string | null; solution?: Method | undefined };

/** `cache` marks a line that only the cache needs, and that no step points at. */
type FileTag = LineTag | "cache";

/** Rewrites the lines that have one of these tags. */
type Edit = [tags: FileTag[], rewrite: (text: string, language: Language) => string];

const SOURCES: Record<Method, Record<Language, string>> = {
  minimax: { python, javascript, java, cpp, rust },
  suffix: {
    python: suffixPython,
    javascript: suffixJavaScript,
    java: suffixJava,
    cpp: suffixCpp,
    rust: suffixRust,
  },
  table: {
    python: tablePython,
    javascript: tableJavaScript,
    java: tableJava,
    cpp: tableCpp,
    rust: tableRust,
  },
};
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

/** The `dfs` function alone, or the table's loops, without the outer indentation. */
export function dfsLines(language: Language, variant: Variant): Line[] {
  const lines = fileLines(language, variant);
  const isTable = variant.solution === "table";
  const fromDfs = lines.slice(
    lines.findIndex(({ tags }) => tags.includes(isTable ? "rows" : "enter")),
  );
  const closingBraces = language === "python" || isTable ? 0 : 1;
  const last = fromDfs.findIndex((line) => line.tags.includes("return")) + closingBraces;
  const indent = fromDfs[0]?.text.search(/\S/);
  return fromDfs.slice(0, last + 1).map((line) => ({ ...line, text: line.text.slice(indent) }));
}

/** The lines that the cache adds to minimax, with … for those between them. */
export function cacheLines(language: Language): { text: string }[] {
  const lines = fileLines(language, { cache: true, mistake: null });
  const added = lines.filter((line) => line.isForCache);
  const indent = Math.min(...added.map(({ text }) => text.search(/\S/)));
  const parts = lines.flatMap(({ text, isForCache }, number) => {
    if (isForCache) return text.slice(indent);
    return lines[number - 1]?.isForCache ? "…" : [];
  });
  return parts.slice(0, -1).map((text) => ({ text }));
}

/** The whole solution, ready to paste into LeetCode. */
export function submission(language: Language, variant: Variant): string {
  return fileLines(language, variant)
    .map((line) => line.text)
    .join("\n");
}

function fileLines(
  language: Language,
  { cache, mistake, solution = "minimax" }: Variant,
): (Line & { isForCache: boolean })[] {
  const edits = (solution === "minimax" && MISTAKE_EDITS[mistake ?? ""]) || [];
  return SOURCES[solution][language].split(/\r?\n/).flatMap((line) => {
    const [original = "", marks] = line.split(/ +(?:#|\/\/): /);
    const tags = (marks?.split(" ") ?? []) as FileTag[];
    const hasAny = (wanted: FileTag[]) => tags.some((tag) => wanted.includes(tag));
    const isForCache = solution !== "table" && hasAny(CACHE_TAGS);
    if (isForCache && !cache) return [];
    const text = edits.find(([targets]) => hasAny(targets))?.[1](original, language) ?? original;
    return {
      text,
      tags: tags.filter((tag) => tag !== "cache"),
      changed: text !== original,
      isForCache,
    };
  });
}
