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

export function toLanguage(name: string): Language {
  return Object.hasOwn(LANGUAGES, name) ? (name as Language) : "python";
}
