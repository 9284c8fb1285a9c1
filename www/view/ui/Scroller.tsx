import type { ComponentChildren, JSX, Ref } from "preact";

interface Props {
  label: string;
  boxRef?: Ref<HTMLDivElement>;
  onScroll?(): void;
  children: ComponentChildren;
}

/** A box that scrolls, by keyboard too: with the focus on it, the arrows are its own. */
export function Scroller({ label, boxRef, onScroll, children }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: this is no form, and a section would add a landmark
    <div
      class="scroller"
      role="group"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus
      tabIndex={0}
      aria-label={label}
      ref={boxRef}
      onScroll={onScroll}
    >
      {children}
    </div>
  );
}

/** Scrolls `box` to a row, by default its current one. `scrollIntoView` would scroll the page too. */
export function revealRow(box: HTMLElement | null, selector = "[aria-current]"): void {
  const row = box?.querySelector<HTMLElement>(selector);
  if (!box || !row) return;
  // A row on each side stays in view, if there is room.
  const spare = box.clientHeight - row.offsetHeight;
  const margin = Math.min(row.offsetHeight, spare / 2);
  const top = Math.min(
    Math.max(box.scrollTop, row.offsetTop - spare + margin),
    row.offsetTop - margin,
  );
  if (top !== box.scrollTop) box.scrollTop = top;
}
