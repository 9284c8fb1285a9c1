// Both tags in React's and Preact's JSX. Only a declaration file may augment a module that
// is not installed. The empty interfaces merge with the library's own, or stand in for them.

import type {
  StoneGameAttributes,
  StoneGameElement,
  StoneGameEventMap,
  StoneStepAttributes,
} from "./types.ts";

export type StoneGameProps = {
  [N in keyof StoneGameAttributes]?: StoneGameAttributes[N] | null | undefined;
} & {
  [E in "ready" | "stepchange" | "stopchange" | "inputerror" as `on${E}`]?:
    | ((event: StoneGameEventMap[E]) => unknown)
    | undefined;
};

export type StoneStepProps = {
  [N in keyof StoneStepAttributes]?: StoneStepAttributes[N] | null | undefined;
};

declare module "react" {
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}
  namespace JSX {
    interface IntrinsicElements {
      "stone-game": StoneGameProps &
        HTMLAttributes<StoneGameElement> &
        RefAttributes<StoneGameElement>;
      "stone-step": StoneStepProps & HTMLAttributes<HTMLElement> & RefAttributes<HTMLElement>;
    }
  }
}

declare module "preact" {
  interface HTMLAttributes<RefType extends EventTarget> {}
  namespace JSX {
    interface IntrinsicElements {
      "stone-game": StoneGameProps & HTMLAttributes<StoneGameElement>;
      "stone-step": StoneStepProps & HTMLAttributes<HTMLElement>;
    }
  }
}
