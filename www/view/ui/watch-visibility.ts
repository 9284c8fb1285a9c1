import type { AutoStepper } from "../../state/auto-stepper.ts";

/**
 * Tells `auto` whether `host` is on screen.
 * @returns what stops the watching
 */
export function watchVisibility(host: Element, auto: AutoStepper): () => void {
  const observer = new IntersectionObserver((entries) =>
    auto.setVisible(entries.at(-1)?.isIntersecting ?? false),
  );
  observer.observe(host);
  return () => observer.disconnect();
}
