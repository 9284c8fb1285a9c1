// Cleans pasted code, and guesses its language.

/** Undoes what web pages and chats do to code. Every line keeps its number. */
export function cleanPaste(code: string): string {
  return code
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/^ *```[\w+]* *$/gm, "");
}

const LANGUAGE_PATTERNS: [language: string, pattern: RegExp][] = [
  ["C++", /#include\s*<|\bvector\s*<|^\s*public:/m],
  ["C#", /\bint\s+StoneGameII\s*\(/],
  ["Java", /\bint\s*\[\]\s*\w+|^import java\./m],
  ["C", /\bint\s*\*\s*piles\b/],
  ["Rust", /\bimpl\s+Solution\b|\bfn\s+\w+\s*\(/],
  ["Go", /\bfunc\s+\w+\s*\(\w+ \[\]int/],
  ["Kotlin", /\bfun\s+\w+\s*\(/],
  ["Swift", /\bfunc\s+\w+\s*\([\w ]+:\s*\[Int\]/],
  ["Scala", /:\s*Array\[Int\]/],
  ["Dart", /\bList<int>/],
  ["PHP", /\$piles\b/],
  ["Elixir", /^\s*defmodule\b/m],
  ["Erlang", /^stone_game_ii\(\w+\)\s*->/m],
  ["Racket", /^\(define\b/m],
  ["Python", /^\s*def\s+\w+\s*\(.*:\s*$/m],
  ["Ruby", /^\s*def\s[\s\S]*^end\s*$/m],
  ["TypeScript", /:\s*number\[\]/],
  ["JavaScript", /\bfunction\b[\w\s]*\(|^\s*(const|let|var)\s+\w+\s*=/m],
];

/** Code that was ported may quote its original in one of these. */
const COMMENT = /\/\*[\s\S]*?\*\/|("""|''')[\s\S]*?\1|(\/\/|#(?!include)).*/g;

/** A rough guess, used only to explain why code does not parse. */
export function guessLanguage(code: string): string | undefined {
  const bare = code.replace(COMMENT, "");
  return LANGUAGE_PATTERNS.find(([, pattern]) => pattern.test(bare))?.[0];
}
