import type { JSX } from "preact";

/** The most stones drawn in one heap: a triangle with six at its base. */
const FULL = 21;
/** Its height over its width. */
export const HEAP_SHAPE = 0.75;

/** Each size of heap is worked out once. */
const paths: [bodies: string, shine: string][] = [];

interface Props {
  stones: number;
  /** The largest pile, which sets the scale. */
  most: number;
}

/** A pile as a heap of stones: one for one up to 21, and past that in proportion to its root. */
export function Heap({ stones, most }: Props): JSX.Element {
  // The root keeps small piles apart when one pile dwarfs them.
  const count = Math.min(stones, Math.ceil(FULL * Math.sqrt(stones / most)));
  const width = 10 * Math.max(3, baseOf(Math.min(most, FULL))) + 2;
  paths[count] ??= [ovals(stack(count), 4.7, 3.7, 0), ovals(stack(count), 2.2, 1.1, 1.5)];
  const [bodies, shine] = paths[count];
  return (
    <svg
      class="heap"
      viewBox={`${-width / 2} ${-HEAP_SHAPE * width} ${width} ${HEAP_SHAPE * width}`}
      aria-hidden="true"
    >
      <path d={bodies} />
      <path d={shine} />
    </svg>
  );
}

/** The base of the smallest triangle that holds `count` stones. */
function baseOf(count: number): number {
  return Math.ceil((Math.sqrt(8 * count + 1) - 1) / 2);
}

type Place = [x: number, y: number];

/** The stones' centres, from the ground up. Each rests in a hollow of the row below. */
function stack(count: number): Place[] {
  const places: Place[] = [];
  for (let room = baseOf(count), y = -4.5; places.length < count; room--, y -= 6.9) {
    const inRow = Math.min(room, count - places.length);
    const first = Math.floor((room - inRow) / 2) - (room - 1) / 2;
    for (let k = 0; k < inRow; k++) places.push([10 * (first + k), y]);
  }
  return places;
}

/** One path for all, as 1,000 piles would need 21,000 ellipses. Tilts make them look like stones. */
function ovals(places: Place[], rx: number, ry: number, lift: number): string {
  return places
    .map(([x, y], k) => {
      const tilt = 0.35 * Math.sin(2.4 * k + places.length);
      const [dx, dy] = [rx * Math.cos(tilt), rx * Math.sin(tilt)];
      // The radii fall just short, so each arc is stretched to exactly half an oval.
      const arc = `a${0.99 * rx} ${0.99 * ry} ${(tilt * 180) / Math.PI} 0 0`;
      return `M${x - dx - lift / 2} ${y - dy - lift}${arc} ${2 * dx} ${2 * dy}${arc} ${-2 * dx} ${-2 * dy}z`;
    })
    .join("");
}
