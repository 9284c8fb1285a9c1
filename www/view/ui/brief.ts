const MOST_LISTED = 12;
const MOST_DIGITS = 32;
const DIGITS_AT_EACH_END = 12;

/** The piles, short enough for a title. */
export function pilesInBrief(piles: readonly number[]): string {
  if (piles.length > MOST_LISTED) return `${piles.length} piles`;
  return `${piles.length === 1 ? "the pile" : "piles"} ${piles.join(", ")}`;
}

/** A step's number, short enough for a file's name. */
export function stepInBrief(index: bigint): string {
  const digits = String(index);
  if (digits.length <= MOST_DIGITS) return digits;
  return `${digits.slice(0, DIGITS_AT_EACH_END)}_${digits.slice(-DIGITS_AT_EACH_END)}`;
}
