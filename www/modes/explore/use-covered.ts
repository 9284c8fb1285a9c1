import { useState } from "preact/hooks";
import type { Asked } from "./use-quiz.ts";

/** What a question of usual length covers on a phone. */
const MOST_KEPT = 30;

/**
 * How much of the drawing's foot to leave to a quiz's question, and what the question reports to.
 * A graph makes way by changing its size. To do that seldom, it leaves some room between
 * questions, and lets the reason for a wrong answer lie over it.
 */
export function useCovered(
  asked: Asked | null,
  isGraph: boolean,
): [number, (height: number) => void] {
  const [covered, setCovered] = useState(0);
  const kept = isGraph ? Math.min(covered, MOST_KEPT) : 0;
  const cover = (height: number): void => {
    if (!isGraph || !asked?.misses.length) setCovered(Math.max(height, kept));
  };
  return [asked ? covered : kept, cover];
}
