import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

interface Props {
  label: string;
  children: ComponentChildren;
}

const MARGIN = 6;

/** A button that opens a popover, which no host's `overflow` can clip. */
export function Menu({ label, children }: Props): JSX.Element {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);

  // Opened by hand, so that it can be measured and placed before it is painted.
  const toggle = (event: Event): void => {
    if (!button.current || !popover.current) return;
    event.preventDefault();
    popover.current.togglePopover();
    place(popover.current, button.current.getBoundingClientRect());
  };

  return (
    <>
      <button type="button" ref={button} popoverTarget={id} aria-expanded={isOpen} onClick={toggle}>
        {label} <span aria-hidden="true">▾</span>
      </button>
      <div
        id={id}
        ref={popover}
        popover="auto"
        class="menu"
        onToggle={() => setOpen(popover.current?.matches(":popover-open") ?? false)}
      >
        {children}
      </div>
    </>
  );
}

/** Under the button if there is room, else above it. */
function place(menu: HTMLElement, button: DOMRect): void {
  const { offsetWidth, offsetHeight } = menu;
  const fitsBelow = button.bottom + offsetHeight + 2 * MARGIN <= innerHeight;
  const top = fitsBelow ? button.bottom + MARGIN : button.top - MARGIN - offsetHeight;
  menu.style.top = `${Math.max(MARGIN, top) + scrollY}px`;
  menu.style.left = `${Math.max(MARGIN, button.right - offsetWidth) + scrollX}px`;
}
