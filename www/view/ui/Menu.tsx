import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Live } from "./Live.tsx";

interface Props {
  label: string;
  /** A button that is a part of a sentence, with no arrow. */
  isInline?: boolean;
  children: ComponentChildren;
}

const MARGIN = 6;
/** In a narrower window, a menu above its button would cover all that it changes. */
const NARROW = 1020;
/** In a lower one, scrolling to make room would take all that out of sight. */
const LOW = 480;
/** A command that would change what its menu covers. The menu closes, to show the result. */
const COVERING_COMMAND = ".menu[data-single-tap] [aria-disabled=false]";
const SEEN = { opacityProperty: true, visibilityProperty: true };

const scrollsForRoom = (): boolean => innerWidth < NARROW && innerHeight >= LOW;

/** A button that opens a popover, which no host's `overflow` can clip. */
export function Menu({ label, isInline, children }: Props): JSX.Element {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  /** How far the page has scrolled to make room. */
  const scrolled = useRef(0);
  useLayoutEffect(() => {
    if (!isOpen || !button.current || !popover.current) return;
    popover.current.showPopover();
    const before = scrollY;
    place(popover.current, button.current);
    scrolled.current = scrollY - before;
    // A phone that is turned would leave the menu behind, perhaps off its screen.
    const width = innerWidth;
    // No event says that a host has hidden the figure, as a deck does with a slide.
    const timer = setInterval(() => {
      if (!button.current?.checkVisibility(SEEN) || innerWidth !== width)
        popover.current?.hidePopover();
    }, 100);
    return () => clearInterval(timer);
  }, [isOpen]);
  // Only the button and Escape scroll back: a tap elsewhere must land on what it was aimed at.
  const close = (): void => {
    const top = scrollY - scrolled.current;
    popover.current?.hidePopover();
    button.current?.focus({ preventScroll: true });
    scrollTo({ top, behavior: "instant" });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !isOpen) return;
    // The key is used up, and must not also close the selection or leave the element.
    event.preventDefault();
    event.stopPropagation();
    close();
  };

  return (
    <>
      <button
        type="button"
        class={isInline ? "inline" : undefined}
        ref={button}
        popoverTarget={id}
        aria-expanded={isOpen}
        onKeyDown={onKeyDown}
        // Not while drawing, where reading the window's width can force a layout at every step.
        onPointerDown={({ currentTarget }) =>
          currentTarget.toggleAttribute("data-single-tap", scrollsForRoom())
        }
        // Opened by hand, so that it can be filled and placed before it is painted.
        onClick={(event) => {
          event.preventDefault();
          if (popover.current?.matches(":popover-open")) close();
          else setOpen(true);
        }}
      >
        <Live>{label}</Live> {!isInline && <span aria-hidden="true">▾</span>}
      </button>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears its controls' keys and clicks */}
      <div
        id={id}
        ref={popover}
        popover="auto"
        class="menu"
        onKeyDown={onKeyDown}
        onClick={({ target }) => (target as Element).closest(COVERING_COMMAND) && close()}
        onBeforeToggle={({ newState }) => newState === "closed" && setOpen(false)}
      >
        {isOpen && children}
      </div>
    </>
  );
}

/**
 * Under the button if there is room, or if scrolling makes room in a narrow window. Otherwise it is
 * above, and to the right if it can be, clear of the explanation.
 */
function place(menu: HTMLElement, button: HTMLElement): void {
  const { top, right, bottom, width } = button.getBoundingClientRect();
  // A host's transform does not reach a popover. In steps of 5%, as `offsetWidth` is rounded.
  menu.style.fontSize = `${5 * Math.round((20 * width) / button.offsetWidth)}%`;
  const { offsetWidth, offsetHeight } = menu;
  const [above, below] = [top - MARGIN - offsetHeight, bottom + MARGIN];
  const [aboveOnPage, belowOnPage] = [Math.max(MARGIN, above) + scrollY, below + scrollY];
  menu.style.left = `${Math.max(MARGIN, right - offsetWidth) + scrollX}px`;
  menu.style.top = `${belowOnPage}px`;
  if (scrollsForRoom()) menu.scrollIntoView({ block: "nearest", behavior: "instant" });
  const isAbove = menu.getBoundingClientRect().bottom > innerHeight + 1;
  const isCovering = isAbove && right + offsetWidth + 2 * MARGIN >= innerWidth;
  menu.toggleAttribute("data-single-tap", isCovering);
  if (!isAbove) return;
  menu.style.top = `${aboveOnPage}px`;
  if (!isCovering) menu.style.left = `${right + scrollX}px`;
}
