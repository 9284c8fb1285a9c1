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
  ["Python", /^\s*def\s+\w+\s*\(.*:\s*$/m],
  ["TypeScript", /:\s*number\[\]/],
  ["JavaScript", /\bfunction\b[\w\s]*\(|^\s*(const|let|var)\s+\w+\s*=/m],
];

/** A rough guess, used only to explain why code does not parse. */
export function guessLanguage(code: string): string | undefined {
  return LANGUAGE_PATTERNS.find(([, pattern]) => pattern.test(code))?.[0];
}
