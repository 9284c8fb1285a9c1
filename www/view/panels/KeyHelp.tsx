import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { KeyboardContext } from "../ui/keyboard.ts";
import { lendFocus } from "../ui/lend-focus.ts";
import { Scroller } from "../ui/Scroller.tsx";
import { type Commands, keyCap } from "./commands.ts";

interface Props {
  commands: Commands;
  isTable: boolean;
  onClose(): void;
}

const TREE_ROWS = [
  ["Enter", "Select the active call"],
  ["Shift arrows", "Select its caller, a sibling or a child"],
  ["Ctrl wheel", "Zoom the tree"],
];
const TABLE_ROWS = [
  ["Enter", "Select the active cell"],
  ["Shift arrows", "Select a cell beside it"],
];

export function KeyHelp({ commands, isTable, onClose }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    // An open menu would lie over the list. Closing it would drop the focus, so the list takes it.
    const opener = box.current
      .closest(".frame")
      ?.querySelector<HTMLElement>("button:has(+ :popover-open)");
    opener?.click();
    const giveBack = lendFocus(box.current);
    if (opener) box.current.querySelector<HTMLElement>(".scroller")?.focus({ preventScroll: true });
    return giveBack;
  }, []);
  // Compare's dots, or a figure without its tree, have nothing to select.
  const canSelect = useContext(KeyboardContext).bindings.some(({ current }) => current.Enter);
  const hits = [commands.previousHit, commands.nextHit];
  const usable = Object.values(commands).filter((command) => !(isTable && hits.includes(command)));
  const rows = [
    ...usable.map((command) => [keyCap(command), command.hint]),
    ...(isTable ? TABLE_ROWS : canSelect ? TREE_ROWS : []),
    ["On a map", "Shift and arrows choose a state; Enter goes there"],
    ["Esc", "Close this, or leave the figure"],
  ];
  return (
    <section class="overlay help" aria-label="Keys" ref={box}>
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
