// What an author chooses for any kind of figure: its panels, theme and steps.

import type { JSX } from "preact";
import { DEFAULTS, type Panel } from "../../state/settings.ts";
import { Live } from "../../view/ui/Live.tsx";
import { Segments } from "../../view/ui/Segments.tsx";
import type { Preview } from "./preview.ts";
import type { Field } from "./step-fields.ts";

interface Props {
  preview: Preview;
  /** The panels that this kind of figure can have, and those that it has now. */
  offered: readonly Panel[];
  shown: readonly Panel[];
  names: Record<Panel, string>;
  onPanels(panels: Panel[]): void;
  hasSteps: boolean;
  /** Draws the dialog before the next frame, so that a tap which follows finds it current. */
  redraw(): void;
}

const THEME_NAMES = { auto: "Reader's", light: "Light", dark: "Dark" };
const FIELD_NAMES: Record<Field, string> = { step: "This step", from: "From step", to: "To step" };

export function Choices(props: Props): JSX.Element {
  const { preview, offered, shown, names, onPanels, hasSteps, redraw } = props;
  const toggle = (toggled: Panel): void => {
    onPanels(offered.filter((panel) => shown.includes(panel) !== (panel === toggled)));
    redraw();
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
              {names[panel]}
            </label>
          ))}
        </fieldset>
      )}
      <div class="row">
        <b>Theme</b>
        <Segments
          label="Theme"
          choices={THEME_NAMES}
          value={preview.session.settings.theme}
          onChange={(theme) => {
            preview.session.choose({ theme });
            redraw();
          }}
        />
      </div>
      {hasSteps && <Steps preview={preview} redraw={redraw} />}
    </>
  );
}

function Steps({ preview, redraw }: Pick<Props, "preview" | "redraw">): JSX.Element {
  const { steps, session } = preview;
  const { fault } = steps;
  // A range is often typed in numbers, so a step's name comes with its number.
  const number = !fault && steps.text("step") !== String(session.index) && String(session.index);
  return (
    <div class="steps">
      {(Object.keys(FIELD_NAMES) as Field[]).map((field) => (
        <label key={field}>
          <b>
            {FIELD_NAMES[field]}
            {field === "step" && number && (
              <span class="hint" aria-hidden="true" translate={false}>{` · ${number}`}</span>
            )}
          </b>
          <input
            value={steps.text(field)}
            placeholder={DEFAULTS[field]}
            title="A number, end, call:2.1, return:2.1, update:2.1, cell:3.2 or hit:1"
            spellcheck={false}
            autocapitalize="none"
            aria-invalid={fault?.field === field}
            onInput={(event) => {
              steps.type(field, event.currentTarget.value);
              redraw();
            }}
          />
        </label>
      ))}
      {fault && (
        <p class="fault" role="alert">
          <Live>{fault.message}</Live>
        </p>
      )}
    </div>
  );
}
