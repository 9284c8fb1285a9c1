// The inputs of a check. They are the same every time, so a verdict can be repeated.

/** LeetCode's limits. Right solutions count on them, as when they use 10⁶ for infinity. */
const MOST_PILES = 100;
const MOST_STONES = 10_000;

export const EXAMPLES = [
  [2, 7, 9, 4, 4],
  [1, 2, 3, 4, 5, 100],
];

/**
 * For code that runs elsewhere, the shortest first. LeetCode takes eight at a time. Every known
 * mistake fails on one, and they tell apart any two that answers can. A saved draft has its answers
 * to these, so they must stay as they are.
 */
export const INPUTS_TO_COPY = [
  [7],
  [3, 8],
  [4, 4, 9],
  [2, 7, 3, 5],
  [8, 8, 9, 7],
  [2, 7, 9, 4, 4],
  [1, 7, 7, 9, 1, 5, 1, 3, 9],
  [4, 9, 2, 5, 8, 1, 1, 6, 6, 4, 6],
];

/** Up to this many piles, even plain recursion takes no time. */
export const MOST_SMALL_PILES = 12;

export function isWithinLimits(piles: number[]): boolean {
  return piles.length <= MOST_PILES && piles.every((pile) => pile <= MOST_STONES);
}

/** In order of size: every row of up to four piles of 1 to 3, then a choice of longer rows. */
export function smallInputs(): number[][] {
  const row = seededRows(1);
  return range(1, MOST_SMALL_PILES).flatMap((length) =>
    length <= 4
      ? allRows(length)
      : [...oneLargePile(length), ...range(1, 8).map(() => row(length, 9))],
  );
}

/** They grow gradually, so that the report can say at what size slow code stopped. */
export function largeInputs(): number[][] {
  const row = seededRows(2);
  const lengths = [1, 2, 3, 5, 8, 10, 13, 14, 15, 16, 18, 20, 25, 30, 40, 50, 65, 80, 99, 100];
  return [
    ...lengths.map((length) => row(length, MOST_STONES)),
    row(MOST_PILES, MOST_STONES).sort((a, b) => a - b),
    row(MOST_PILES, 8).map((pile) => (pile === 8 ? MOST_STONES : pile)),
    Array(MOST_PILES).fill(MOST_STONES),
  ];
}

/** Tried first when shrinking. The largest piles expose a too small "infinity" in short rows. */
export function shrinkStarts(): number[][] {
  const full = range(MOST_SMALL_PILES + 1, 30).map((length) => Array(length).fill(MOST_STONES));
  return [...smallInputs(), ...full];
}

/** Long and varied enough to tell the known mistakes apart, and short enough for brute force. */
export function probes(): number[][] {
  const row = seededRows(3);
  return range(0, 47).map((index) => row(7 + (index % 8), 100));
}

/** What a solution's values mean is worked out from these. Large piles rule out lucky matches. */
export function studyInputs(): number[][] {
  const row = seededRows(4);
  return [row(9, 900), row(MOST_SMALL_PILES, 900)];
}

function allRows(length: number): number[][] {
  if (length === 0) return [[]];
  return allRows(length - 1).flatMap((row) => [1, 2, 3].map((pile) => [...row, pile]));
}

/** Rows of ones with one large pile. Who gets that pile depends on every rule. */
function oneLargePile(length: number): number[][] {
  const places = range(1, length);
  return places.map((large) => places.map((place) => (place === large ? 9 : 1)));
}

/** Lehmer's generator, with Park and Miller's constants. */
function seededRows(seed: number): (length: number, most: number) => number[] {
  let state = 1140 * seed;
  return (length, most) =>
    Array.from({ length }, () => {
      state = (state * 48_271) % 2_147_483_647;
      return 1 + (state % most);
    });
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
