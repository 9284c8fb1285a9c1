/** Whole words, joined by operators or a call's commas. A browser would also split `dp[0][1]`. */
const FORMULA = /(?<![^ \n])((?:[^ \n]+(?: [=×+−≤] |(?<=\w\([^()]*,) ))+[^ \n]+|dp\[[^ \n]+)/;

/** Picks out what should stay on one line if it can: `max(8, 9) = 9`, `i = 3`, `4.1 × 10²⁹`. */
export function splitAtFormulas(sentence: string): { text: string; isFormula: boolean }[] {
  return sentence.split(FORMULA).map((text, place) => ({ text, isFormula: place % 2 === 1 }));
}
