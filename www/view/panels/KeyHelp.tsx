import type { JSX } from "preact";
import { Scroller } from "../ui/Scroller.tsx";
import { type Commands, keyCap } from "./commands.ts";

/** An open menu would lie over the list. */
function closeMenu(list: HTMLElement | null): void {
  list?.closest(".frame")?.querySelector<HTMLElement>(":popover-open")?.hidePopover();
}

export function KeyHelp({
  commands,
  onClose,
}: {
  commands: Commands;
  onClose(): void;
}): JSX.Element {
  const rows = [
    ...Object.values(commands).map((command) => [keyCap(command), command.hint]),
    ["Enter", "Select the active call"],
    ["Shift arrows", "Select its caller, a sibling or a child"],
    ["Ctrl wheel", "Zoom the tree"],
    ["Esc", "Close this, or leave the figure"],
  ];
  return (
    <section class="overlay help" aria-label="Keys" ref={closeMenu}>
      <header>
        <b>Keys</b>
        <button type="button" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </header>
      <Scroller label="List of keys">
        <dl>
          {rows.map(([keys, hint]) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{hint}</dd>
            </div>
          ))}
        </dl>
      </Scroller>
    </section>
  );
}
