import type { Card, Rect, Tree } from "../../core/wasm.ts";
import type { Size } from "../ui/use-size.ts";

/** The view is centred on the cards, and the top row has its labels above it. */
const FOR_LABELS = 40;

/**
 * What to look at once a fold has opened: as much as the view holds of the new cards, their
 * caller and the active call. The active call is the first to go.
 */
export function revealed({ cards, focus }: Tree, earlier: Card[], view: Size): Rect {
  const before = new Map(earlier.map((card) => [card.path, card]));
  const distance = ({ x, y }: Rect): number => Math.hypot(x - focus.x, y - focus.y);
  const fresh = cards
    .filter(({ path }) => !before.has(path))
    .map(({ rect }) => rect)
    .sort((a, b) => distance(a) - distance(b));
  // A chip's fold has no card of its own.
  const unfolded = cards.find(({ path, isFolded }) => !isFolded && before.get(path)?.isFolded);
  const anchor = unfolded?.rect ?? fresh[0] ?? focus;
  const grow = (shown: Rect, more: Rect): Rect => {
    const both = union(shown, more);
    return both.width <= view.width && both.height + FOR_LABELS <= view.height ? both : shown;
  };
  return [...fresh, focus].reduce(grow, anchor);
}

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}
