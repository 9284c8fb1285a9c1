import type { ComponentChildren, JSX } from "preact";
import { classes } from "../ui/classes.ts";
import { Menu } from "../ui/Menu.tsx";
import { type Command, type Commands, keyCap } from "./commands.ts";
import { Scrubber } from "./Scrubber.tsx";
import type { View } from "./view.ts";

interface Props {
  view: View;
  commands: Commands;
  /** Only Back and Next show, and the rest goes in a menu. */
  isCompact: boolean;
  onHelp(): void;
  /** More for the compact menu. */
  children?: ComponentChildren;
}

const SPEEDS = [0.5, 1, 2, 5, 20, 100];

export function Controls({ view, commands, isCompact, onHelp, children }: Props): JSX.Element {
  const { session, status } = view;
  const { speed } = session.settings;
  const back = <CommandButton command={commands.back} before="◀" />;
  const next = <CommandButton command={commands.next} after="▶" name="primary" />;
  const auto = (
    <>
      <CommandButton command={commands.auto} name="auto" />
      <select
        aria-label="Steps a second"
        value={speed}
        onChange={(event) => session.choose({ speed: event.currentTarget.value })}
      >
        {[...new Set([...SPEEDS, speed])].map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </>
  );
  if (isCompact) {
    const { skip, finish, previousHit, nextHit, first, last } = commands;
    return (
      <div class="controls compact">
        {back}
        {next}
        <span class="place">
          {status.index.short.length < 6
            ? `${status.index.short} of ${status.last.short}`
            : status.index.short}
        </span>
        <Menu label="More">
          <div class="pairs">
            {[skip, finish, previousHit, nextHit, first, last].map((command) => (
              <CommandButton key={command.key} command={command} />
            ))}
            {auto}
          </div>
          <Scrubber view={view} />
          {children}
        </Menu>
      </div>
    );
  }
  return (
    <div class="controls">
      <CommandButton command={commands.first} icon="⇤" />
      {back}
      {next}
      <CommandButton command={commands.last} icon="⇥" />
      <CommandButton command={commands.skip} />
      <CommandButton command={commands.finish} />
      <span class="joined">
        <CommandButton command={commands.previousHit} icon="‹" />
        <CommandButton command={commands.nextHit} name="next-hit" />
      </span>
      <span class="joined">{auto}</span>
      <Scrubber view={view}>
        <button type="button" class="icon" aria-label="Keys" title="Keys (?)" onClick={onHelp}>
          ?
        </button>
      </Scrubber>
    </div>
  );
}

interface ButtonProps {
  command: Command;
  name?: string;
  /** Stands in for the label. */
  icon?: string;
  before?: string;
  after?: string;
}

/** Never `disabled`, which would drop the focus just as the keys reach the last step. */
function CommandButton({ command, name, icon, before, after }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes(name, { icon })}
      title={`${command.hint} (${keyCap(command)})`}
      aria-label={icon && command.label}
      aria-disabled={!command.isEnabled}
      onClick={command.run}
    >
      {before && <small aria-hidden="true">{before}</small>}
      {icon ?? command.label}
      {after && <small aria-hidden="true">{after}</small>}
    </button>
  );
}
