import { explore, type Step, StoneGameError, solve } from "stone-game";
import "stone-game/element";

export const alice: number = solve(new Uint32Array([2, 7, 9])).alice;
export const step: Step = explore([2, 7, 9], { algorithm: "brute-force" }).step(3n);
export const isLimit = (error: unknown) =>
  error instanceof StoneGameError && error.code === "limit";
// @ts-expect-error: there is no such mistake
explore([2, 7, 9], { mistake: "typo" });

const figure = document.createElement("stone-game");
figure.step = "hit:1";
export const index: bigint = figure.step;
figure.addEventListener("stepchange", ({ detail }) => detail.path.join("."));
// @ts-expect-error: it is read-only
figure.current = null;
