import type { ComponentChildren, JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { Run } from "../../state/run.ts";
import type { Session } from "../../state/session.ts";
import { classes } from "../ui/classes.ts";
import { Live } from "../ui/Live.tsx";
import { Menu } from "../ui/Menu.tsx";
import { memo } from "../ui/memo.ts";
import { type Command, type Commands, keyCap } from "./commands.ts";
import { Scrubber, StepField } from "./Scrubber.tsx";
import type { View } from "./view.ts";

/** What stands beside Back, Next and the scrubber. Whatever does not is in the menu. */
export type Tier = "compact" | "plain" | "some" | "all";

interface Props {
  view: View<Run>;
  commands: Commands;
  tier: Tier;
  onHelp(): void;
  /** More for the menu. */
  children?: ComponentChildren;
}

const SPEEDS = [0.5, 1, 2, 5, 20, 100];

export function Controls({ view, commands, tier, onHelp, children }: Props): JSX.Element {
  const { session, run, status } = view;
  const { speed } = session.settings;
  const [isCompact, hasAll] = [tier === "compact", tier === "all"];
  const hasSome = hasAll || tier === "some";
  const { first, back, next, last, skip, finish, previousHit, nextHit, auto } = commands;
  const speeds = <SpeedSelect session={session} speed={speed} />;
  // A table has no hits, and needs its skips instead: most cells only take all.
  const hasSkips = hasAll || (run.isTable && hasSome);
  const hits = run.isTable ? [] : hasSome ? [previousHit] : [previousHit, nextHit];
  const inMenu = [
    first,
    ...(hasSkips ? [] : [skip, finish]),
    last,
    ...hits,
    ...(hasSome ? [] : [auto]),
  ];
  return (
    <div class={classes("controls", { compact: isCompact })}>
      {hasAll && <CommandButton command={first} icon="⇤" />}
      <CommandButton command={back} before={isCompact ? "" : "◀"} />
      <CommandButton command={next} after={isCompact ? "" : "▶"} name="primary" />
      {hasAll && <CommandButton command={last} icon="⇥" />}
      {hasSkips && (
        <>
          <CommandButton command={skip} />
          <CommandButton command={finish} />
        </>
      )}
      {hasSome && (
        <>
          {!run.isTable && (
            <span class={hasAll ? "joined" : undefined}>
              {hasAll && <CommandButton command={previousHit} icon="‹" />}
              <CommandButton command={nextHit} name="next-hit" />
            </span>
          )}
          <span class={hasAll ? "joined" : undefined}>
            <CommandButton command={auto} name="auto" />
            {hasAll && speeds}
          </span>
        </>
      )}
      <div class="scrubber">
        <Scrubber view={view} />
        {isCompact ? (
          <span class="place">
            <Live>{`${status.last.short.length > 6 ? "" : "Step "}${status.index.short} of ${status.last.short}`}</Live>
          </span>
        ) : (
          <StepField view={view} />
        )}
      </div>
      {hasAll ? (
        <button type="button" class="icon" aria-label="Keys" title="Keys (?)" onClick={onHelp}>
          ?
        </button>
      ) : (
        <Menu label="More">
          <div class="commands">
            {inMenu.map((command) => (
              <CommandButton key={command.key} command={command} />
            ))}
            {speeds}
            {!isCompact && (
              <button type="button" onClick={onHelp}>
                Keys
              </button>
            )}
          </div>
          {children}
          {isCompact && <StepField view={view} />}
        </Menu>
      )}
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

/** Commands are made anew at each step, but a button is drawn again only when its looks change. */
export function CommandButton({ command, ...looks }: ButtonProps): JSX.Element {
  const latest = useRef(command);
  latest.current = command;
  const onClick = useCallback(() => latest.current.run(), []);
  const { label, isEnabled } = command;
  return (
    <Button
      {...looks}
      label={label}
      title={`${command.hint} (${keyCap(command)})`}
      isEnabled={isEnabled}
      onClick={onClick}
    />
  );
}

type Looks = Omit<ButtonProps, "command"> & Pick<Command, "label" | "isEnabled">;

/** Never `disabled`, which would drop the focus just as the keys reach the last step. */
const Button = memo((props: Looks & { title: string; onClick(): void }): JSX.Element => {
  const { label, title, isEnabled, name, icon, before, after, onClick } = props;
  return (
    <button
      type="button"
      class={classes(name, { icon })}
      title={title}
      aria-label={icon && label}
      aria-disabled={!isEnabled}
      onClick={onClick}
    >
      {before && <small aria-hidden="true">{before}</small>}
      <Live>{icon ?? label}</Live>
      {after && <small aria-hidden="true">{after}</small>}
    </button>
  );
});

const SpeedSelect = memo(
  ({ session, speed }: { session: Session<Run>; speed: number }): JSX.Element => (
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
  ),
);
