const MOST_LISTED = 12;

/** The piles, short enough for a title. */
export function pilesInBrief(piles: readonly number[]): string {
  if (piles.length > MOST_LISTED) return `${piles.length} piles`;
  return `${piles.length === 1 ? "the pile" : "piles"} ${piles.join(", ")}`;
}
