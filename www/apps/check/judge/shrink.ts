/** Whether the code still fails on these piles; undefined when there is no time to find out. */
export type Fails = (piles: number[]) => Promise<boolean | undefined>;

export interface Shrunk {
  piles: number[];
  /** Whether it stops failing when any one pile is dropped, or loses one stone. */
  isMinimal: boolean;
}

/**
 * Makes a failing input as small as it can.
 * @param starts inputs to try first, in order of size: dropping piles can get stuck on a row
 * that is longer than another failing one
 */
export async function shrink(failing: number[], starts: number[][], fails: Fails): Promise<Shrunk> {
  let piles = failing;
  let isOutOfTime = false;

  async function adopt(smaller: number[]): Promise<boolean> {
    const result = isOutOfTime ? undefined : await fails(smaller);
    isOutOfTime = result === undefined;
    if (result) piles = smaller;
    return result === true;
  }

  async function dropPiles(): Promise<void> {
    for (let count = piles.length >> 1; count > 0; count >>= 1) {
      for (let at = 0; at < piles.length && count < piles.length; ) {
        if (!(await adopt(piles.toSpliced(at, count)))) at += count;
      }
    }
  }

  async function dropStones(): Promise<void> {
    // Halving them all keeps the proportions, which decide the best moves.
    while (piles.some((pile) => pile > 1) && (await adopt(piles.map(halved))));
    for (const [at, pile] of piles.entries()) {
      let least = pile;
      for (let cut = pile - 1; cut > 0; cut = cut > 1 ? halved(cut) : 0) {
        if (least > cut && (await adopt(piles.with(at, least - cut)))) least -= cut;
      }
    }
  }

  for (const row of starts) {
    if (row.length > piles.length || (await adopt(row))) break;
  }
  for (let before: number[] = []; before !== piles; ) {
    before = piles;
    await dropPiles();
    await dropStones();
  }
  return { piles, isMinimal: !isOutOfTime };
}

function halved(stones: number): number {
  return Math.ceil(stones / 2);
}
