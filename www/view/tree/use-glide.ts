import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "../../core/wasm.ts";
import { prefersStill } from "../../state/motion.ts";
import type { Camera } from "./use-camera.ts";

interface Shot {
  camera: Camera;
  /** None for a scene whose parts keep their places. */
  cards: Card[];
  /** Nothing glides when one of these changes. */
  keys: unknown[];
}

/** For the bands, which only move up and down, and for the scene. */
export type Gliders = [RefObject<SVGGElement | null>, RefObject<SVGGElement | null>];

/** Added up, so that a quick second step starts from wherever the first has got to. */
const TIMING = { duration: 160, easing: "ease-out", composite: "add" } as const;
/** In milliseconds. Glides in quicker succession would pile up, and leave the active call behind. */
const LEAST_REST = 100;

/**
 * Slides each drawing in from where the active call last stood. A folded tree is laid out anew
 * when it gains or loses a row, so following the camera alone would let its cards jump.
 */
export function useGlide(now: Shot): Gliders {
  const bands = useRef<SVGGElement>(null);
  const scene = useRef<SVGGElement>(null);
  const last = useRef(now);
  const movedAt = useRef(-Infinity);
  useLayoutEffect(() => {
    const [x, y] = wayBack(last.current, now);
    last.current = now;
    if (Math.hypot(x, y) < 1) return;
    // The clock stands still within a frame, which may have several draws.
    const time = Number(document.timeline.currentTime);
    const rest = time - movedAt.current;
    movedAt.current = time;
    if ((rest > 0 && rest < LEAST_REST) || prefersStill()) return;
    bands.current?.animate({ translate: [`0 ${y}px`, "0 0"] }, TIMING);
    scene.current?.animate({ translate: [`${x}px ${y}px`, "0 0"] }, TIMING);
  });
  return [bands, scene];
}

/** From the drawing's place on the screen to its earlier one. None for a drag. */
function wayBack(before: Shot, now: Shot): [number, number] {
  const { origin, zoom, isFollowing } = now.camera;
  if (!isFollowing || now.keys.some((key, k) => key !== before.keys[k])) return [0, 0];
  const shift = now.cards.length > 0 ? activeShift(before.cards, now.cards) : { x: 0, y: 0 };
  if (!shift) return [0, 0];
  const along = (at: "x" | "y"): number =>
    (shift[at] + origin[at] - before.camera.origin[at]) * zoom;
  return [along("x"), along("y")];
}

/** Within the scene, from an active call that both layouts have to its earlier place. */
function activeShift(before: Card[], now: Card[]): { x: number; y: number } | null {
  for (const cards of [now, before]) {
    const path = cards.find((card) => card.isActive || card.holdsActive)?.path;
    const [from, to] = [before, now].map((all) => all.find((card) => card.path === path)?.rect);
    if (from && to) return { x: from.x - to.x, y: from.y - to.y };
  }
  return null;
}
