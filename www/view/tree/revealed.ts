import type { Card, Rect, Tree } from "../../core/wasm.ts";
import type { Size } from "../ui/use-size.ts";

/**
 * What to look at once a fold has opened: the new card that is nearest to the active call, and
 * that call too if the view has room for both.
 */
export function revealed({ cards, focus }: Tree, earlier: Card[], view: Size): Rect {
  const distance = ({ x, y }: Rect): number => Math.hypot(x - focus.x, y - focus.y);
  const [nearest = focus] = cards
    .filter((card) => !earlier.some(({ path }) => path === card.path))
    .map(({ rect }) => rect)
    .sort((a, b) => distance(a) - distance(b));
  const both = union(nearest, focus);
  return both.width <= view.width && both.height <= view.height ? both : nearest;
}

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}
