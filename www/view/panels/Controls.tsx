import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Count } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import type { Session } from "../../state/session.ts";
import { classes } from "../ui/classes.ts";
import { breakable } from "../ui/Exact.tsx";
import { Live } from "../ui/Live.tsx";
import { Menu } from "../ui/Menu.tsx";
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
  const isCompact = tier === "compact";
  const [atHand, inMenu] = useMemo(() => buttons(session, run, commands, tier), [commands, tier]);
  return (
    <div class={classes("controls", { compact: isCompact })}>
      {atHand}
      <div class="scrubber">
        <Scrubber view={view} />
        {isCompact ? (
          <span class="place">
            {status.last.short === status.last.exact ? (
              <Live>{placeOf(status)}</Live>
            ) : (
              <Menu label={placeOf(status)} isInline>
                <Live>{breakable(`Step ${status.index.exact} of ${status.last.exact}`)}</Live>
              </Menu>
            )}
          </span>
        ) : (
          <StepField view={view} />
        )}
      </div>
      {tier === "all" ? (
        <button type="button" class="icon" aria-label="Keys" title="Keys (?)" onClick={onHelp}>
          ?
        </button>
      ) : (
        <Menu label="More">
          <div class="commands">
            {inMenu}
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

/** As much of "Step 36 of 49" as a phone has room for. Rounding must not make a run look over. */
function placeOf({ index, last }: Record<"index" | "last", Count>): string {
  if (index.short === last.short && index.exact !== last.exact) return `Near end of ${last.short}`;
  return `${last.short.length > 6 ? "" : "Step "}${index.short} of ${last.short}`;
}

function buttons(
  session: Session<Run>,
  { isTable }: Run,
  commands: Commands,
  tier: Tier,
): [atHand: JSX.Element, inMenu: JSX.Element] {
  const [isCompact, hasAll] = [tier === "compact", tier === "all"];
  const hasSome = hasAll || tier === "some";
  const { first, back, next, last, skip, finish, previousHit, nextHit, auto } = commands;
  const speeds = <SpeedSelect session={session} />;
  // A table has no hits, and needs to skip rows instead: most cells only take all.
  const [jump, hits] = isTable ? [finish, []] : [nextHit, [previousHit, nextHit]];
  const folded = [first, skip, finish, last, ...hits, auto].filter(
    (command) => !hasSome || (command !== jump && command !== auto),
  );
  return [
    <>
      {hasAll && <CommandButton command={first} icon="⇤" />}
      <CommandButton command={back} before={isCompact ? "" : "◀"} />
      <CommandButton command={next} after={isCompact ? "" : "▶"} name="primary" />
      {hasAll && <CommandButton command={last} icon="⇥" />}
      {hasAll && <CommandButton command={skip} />}
      {(hasAll || (hasSome && isTable)) && <CommandButton command={finish} />}
      {hasSome && (
        <>
          {!isTable && (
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
    </>,
    <>
      {folded.map((command) => (
        <CommandButton key={command.key} command={command} />
      ))}
      {speeds}
    </>,
  ];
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
export function CommandButton({ command, name, icon, before, after }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes(name, { icon })}
      title={`${command.hint} (${keyCap(command)})`}
      aria-label={icon && command.label}
      aria-disabled={!command.isEnabled}
      onClick={() => command.run()}
    >
      {before && <small aria-hidden="true">{before}</small>}
      <Live>{icon ?? command.label}</Live>
      {after && <small aria-hidden="true">{after}</small>}
    </button>
  );
}

function SpeedSelect({ session }: { session: Session<Run> }): JSX.Element {
  const { speed } = session.settings;
  return (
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
  );
}
