import type { Detail, Tree } from "../../core/wasm.ts";

/** The folds to open so that a call has a card, if it is next to one that is drawn. */
export function foldsOver({ cards, chips }: Tree, { path, caller }: Detail): string[] {
  if (cards.some((card) => card.path === path)) return [];
  const levels = chips.find((chip) => chip.caller === path);
  if (levels) return [levels.opens];
  // As the core names a fold of siblings. A caller that opens may still fold a long row.
  const x = Number(path.split(".").pop());
  const own = `${caller}/${x}-${x + 1}`;
  const folded = cards.find((card) => card.isFolded && card.path === caller);
  if (folded) return [folded.path, own];
  return chips.some((chip) => chip.opens.startsWith(`${caller}/`)) ? [own] : [];
}
