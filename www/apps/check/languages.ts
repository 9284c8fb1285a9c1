/** The languages that can be checked, each with LeetCode's empty template. */
export const LANGUAGES = {
  python: {
    name: "Python",
    template: "class Solution:\n    def stoneGameII(self, piles: List[int]) -> int:\n        ",
  },
  javascript: {
    name: "JavaScript",
    template:
      "/**\n * @param {number[]} piles\n * @return {number}\n */\n" +
      "var stoneGameII = function(piles) {\n    \n};",
  },
  typescript: {
    name: "TypeScript",
    template: "function stoneGameII(piles: number[]): number {\n    \n};",
  },
};

export type Language = keyof typeof LANGUAGES;

/** `other` is for languages that cannot run here, and are checked by their answers. */
export type Choice = Language | "other";

export function toChoice(name: string): Choice {
  return name === "other" || Object.hasOwn(LANGUAGES, name) ? (name as Choice) : "python";
}

/** Whether the code is empty or any language's template, apart from comments and a `pass`. */
export function isTemplate(code: string): boolean {
  const bare = (text: string): string =>
    text.replace(/\/\*[\s\S]*?\*\/|(#|\/\/).*|\bpass\b|\.\.\.|[\s;]/g, "");
  return ["", ...Object.values(LANGUAGES).map(({ template }) => template)]
    .map(bare)
    .includes(bare(code));
}
