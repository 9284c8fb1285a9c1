/** The most digits that a score on these piles can have. */
export function scoreDigits(piles: readonly number[]): number {
  return String(piles.reduce((sum, stones) => sum + stones, 0)).length;
}
