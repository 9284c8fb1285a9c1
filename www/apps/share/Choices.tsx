// What an author chooses for any kind of figure: its panels, theme and steps.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { StoneGameError } from "../../core/errors.ts";
import { readSetting } from "../../state/read-setting.ts";
import type { Session } from "../../state/session.ts";
import { PANELS, type Panel } from "../../state/settings.ts";
import type { State } from "../../state/state.ts";
import { Segments } from "../../view/ui/Segments.tsx";
import { useStateOf } from "../../view/ui/use-session.ts";

interface Props {
  session: Session;
  /** The panels that this kind of figure can have, and those that it has now. */
  offered: readonly Panel[];
  shown: readonly Panel[];
  hasSteps: boolean;
}

const PANEL_NAMES: Record<Panel, string> = {
  input: "Input",
  piles: "Piles",
  tree: "Tree",
  legend: "Legend",
  narration: "Explanation",
  controls: "Controls",
  code: "Code",
  stack: "Call stack",
  cache: "Cache",
  counters: "Counters",
};
const THEME_NAMES = { auto: "Reader's", light: "Light", dark: "Dark" };

export function Choices({ session, offered, shown, hasSteps }: Props): JSX.Element {
  const { panels, theme } = session.settings;
  const toggle = (toggled: Panel): void => {
    const has = (panel: Panel): boolean =>
      offered.includes(panel) ? shown.includes(panel) : (panels?.includes(panel) ?? true);
    session.choose({ panels: PANELS.filter((panel) => has(panel) !== (panel === toggled)) });
  };
  return (
    <>
      {offered.length > 0 && (
        <fieldset class="panels">
          <legend>Panels</legend>
          {offered.map((panel) => (
            <label key={panel}>
              <input
                type="checkbox"
                checked={shown.includes(panel)}
                disabled={shown.length === 1 && shown.includes(panel)}
                onChange={() => toggle(panel)}
              />
              {PANEL_NAMES[panel]}
            </label>
          ))}
        </fieldset>
      )}
      <div class="row">
        <b>Theme</b>
        <Segments
          label="Theme"
          choices={THEME_NAMES}
          value={theme}
          onChange={(theme) => session.choose({ theme })}
        />
      </div>
      {hasSteps && (
        <div class="steps">
          <StepField session={session} name="step" label="This step" index={session.index} />
          <StepField session={session} name="from" label="From step" index={session.state.first} />
          <StepField session={session} name="to" label="To step" index={session.state.last} />
        </div>
      )}
    </>
  );
}

interface FieldProps {
  session: Session;
  name: "step" | "from" | "to";
  label: string;
  index: bigint;
}

/** It applies on Enter or on leaving: half of a typed number would already move the other two. */
function StepField({ session, name, label, index }: FieldProps): JSX.Element {
  const [typed, setTyped] = useStateOf<string | null>(index, null);
  const [refused, setRefused] = useState({ typed, message: "" });
  const message = typed !== null && typed === refused.typed ? refused.message : "";
  const apply = (text: string): void => {
    const message = faultOf(session.state, name, text);
    setRefused({ typed: text, message });
    if (message) return;
    setTyped(null);
    session.choose({ [name]: text });
  };
  return (
    <>
      <label>
        <b>{label}</b>
        <input
          value={typed ?? String(index)}
          title="A number, end, call:2.1, return:2.1, update:2.1, cell:3.2 or hit:1"
          spellcheck={false}
          autocapitalize="none"
          aria-invalid={message !== ""}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => apply(event.currentTarget.value)}
        />
      </label>
      {message && (
        <p class="fault" role="alert">
          {message}
        </p>
      )}
    </>
  );
}

function faultOf({ run, first, last }: State, name: FieldProps["name"], text: string): string {
  try {
    const index = run?.resolve(readSetting(name, text), true) ?? first;
    if (name !== "from" && index < first) return `The range starts later, at step ${first}.`;
    if (name !== "to" && index > last) return `The range ends earlier, at step ${last}.`;
    return "";
  } catch (error) {
    if (error instanceof StoneGameError) return error.message;
    throw error;
  }
}
