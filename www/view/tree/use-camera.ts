// Which part of a scene is in view: around the focus, or wherever the user has dragged it.

import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import type { Rect } from "../../core/wasm.ts";
import { useStateOf } from "../ui/use-session.ts";
import type { Size } from "../ui/use-size.ts";

interface Point {
  x: number;
  y: number;
}

export interface Camera {
  /** The scene's point at the view's top left. */
  origin: Point;
  zoom: number;
  isFollowing: boolean;
  /** Whether all of it is in view. */
  shows(rect: Rect): boolean;
  zoomBy(factor: number): void;
  /** Goes back to the focus. `reset` also undoes the zoom. */
  follow(): void;
  reset(): void;
  /** The scene's point under the pointer. */
  locate(event: MouseEvent): Point;
  /** For the element that holds the view. */
  gestures: HTMLAttributes<HTMLDivElement>;
}

interface Shot {
  /** The camera starts afresh when this is replaced. */
  owner: unknown;
  view: Size;
  /** The room to the left of the view, within its element. */
  gutter: number;
  bounds: Rect;
  focus: Rect;
  /** What to show too, where that leaves the focus in view. */
  marks?: Rect[];
  /** Sets the user's drag and zoom aside, and zooms out as far as it takes. */
  showsAll?: boolean;
}

const [LEAST_ZOOM, MOST_ZOOM] = [0.2, 6];
/** A press that moves less than this is a click. */
const DRAG_THRESHOLD = 5;
/** Around a card, for its label and to keep it clear of the corner's buttons. */
const CLEARANCE = 32;

export function useCamera({
  owner,
  view,
  gutter,
  bounds,
  focus,
  marks = [],
  showsAll,
}: Shot): Camera {
  const [chosen, set] = useStateOf<{ zoom: number; centre: Point | null }>(owner, {
    zoom: 1,
    centre: null,
  });
  const { zoom, centre } = showsAll
    ? { zoom: Math.min(1, view.width / bounds.width, view.height / bounds.height), centre: null }
    : chosen;
  const axis = (at: "x" | "y", size: "width" | "height"): number => {
    const [start, end, half] = [bounds[at], bounds[at] + bounds[size], view[size] / zoom / 2];
    if (centre) return clamp(centre[at], start, end) - half;
    if (end - start <= 2 * half) return (start + end) / 2 - half;
    const middle = (rect: Rect): number => rect[at] + rect[size] / 2;
    const leeway = (rect: Rect): number => half - rect[size] / 2 - CLEARANCE;
    let aim = middle(focus);
    for (const mark of marks) {
      const nearer = clamp(aim, middle(mark) - leeway(mark), middle(mark) + leeway(mark));
      if (Math.abs(nearer - middle(focus)) <= leeway(focus)) aim = nearer;
    }
    return clamp(aim, start + half, end - half) - half;
  };
  const origin = { x: axis("x", "width"), y: axis("y", "height") };

  // Several events may come between two draws, so gestures work on their own copy.
  const live = useRef({ origin, zoom });
  live.current = { origin, zoom };
  const pointers = useRef(new Map<number, Point>());
  const isDragging = useRef(false);

  /** In the view's own units, whatever transform the host applies. */
  const inView = (event: MouseEvent): Point => {
    const box = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const scale = (view.width + gutter) / box.width;
    return { x: (event.clientX - box.left) * scale - gutter, y: (event.clientY - box.top) * scale };
  };

  /** Carries the scene's point under `from` to `to`, and zooms about it. */
  const move = (from: Point, to: Point, factor: number): void => {
    const old = live.current;
    const zoom = clamp(old.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    const x = old.origin.x + from.x / old.zoom - to.x / zoom;
    const y = old.origin.y + from.y / old.zoom - to.y / zoom;
    live.current = { origin: { x, y }, zoom };
    set({ zoom, centre: { x: x + view.width / zoom / 2, y: y + view.height / zoom / 2 } });
  };

  // Kept current, for callers that hold on to an older camera.
  const unpin = useRef((): void => {});
  unpin.current = () => void (centre && set({ zoom, centre: null }));

  const release = (event: PointerEvent): void => void pointers.current.delete(event.pointerId);

  return {
    origin,
    zoom,
    isFollowing: !centre,
    zoomBy: (factor) => set({ zoom: clamp(zoom * factor, LEAST_ZOOM, MOST_ZOOM), centre }),
    shows: ({ x, y, width, height }) =>
      origin.x <= x &&
      origin.y <= y &&
      x + width <= origin.x + view.width / zoom &&
      y + height <= origin.y + view.height / zoom,
    follow: () => unpin.current(),
    reset: () => set({ zoom: 1, centre: null }),
    locate(event) {
      const { x, y } = inView(event);
      return { x: origin.x + x / zoom, y: origin.y + y / zoom };
    },
    gestures: {
      onPointerDown(event) {
        if (event.button !== 0) return;
        if (event.isPrimary) pointers.current.clear();
        if (event.isPrimary) isDragging.current = false;
        pointers.current.set(event.pointerId, inView(event));
      },
      onPointerMove(event) {
        const [from, to] = [pointers.current.get(event.pointerId), inView(event)];
        if (!from || event.buttons === 0) return;
        if (!isDragging.current && gap(from, to) < DRAG_THRESHOLD) return;
        // One finger that sets off up or down is scrolling the page, unless it has zoomed in.
        const isSteep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
        const isLoneFinger = event.pointerType === "touch" && pointers.current.size === 1;
        if (!isDragging.current && isLoneFinger && isSteep && zoom <= 1) return;
        isDragging.current = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        const other = [...pointers.current.values()].find((point) => point !== from);
        pointers.current.set(event.pointerId, to);
        if (other)
          move(between(from, other), between(to, other), gap(to, other) / gap(from, other) || 1);
        else move(from, to, 1);
      },
      onPointerUp: release,
      onPointerCancel: release,
      onClickCapture(event) {
        if (isDragging.current) event.stopPropagation();
      },
      // A plain wheel scrolls the page. A trackpad's pinch arrives as a wheel with Ctrl.
      onWheel(event) {
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        move(inView(event), inView(event), 2 ** (-clamp(event.deltaY, -40, 40) / 120));
      },
    },
  };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}
