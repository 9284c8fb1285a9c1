// A figure that readers can step: as a link, a snippet or a file.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { panelsThatFit } from "../../modes/fit.ts";
import { writeLink } from "../../state/link.ts";
import { type Mode, PANELS, type Panel } from "../../state/settings.ts";
import { placeOf, type SettingsText } from "../../state/settings-text.ts";
import { Live } from "../../view/ui/Live.tsx";
import { loadScript } from "../../view/ui/load-script.ts";
import { Segments } from "../../view/ui/Segments.tsx";
import { useSize } from "../../view/ui/use-size.ts";
import { Choices } from "./Choices.tsx";
import { download } from "./download.ts";
import { Offer, useExport } from "./Offer.tsx";
import type { OptionProps } from "./options.ts";
import { livePanelNames } from "./panel-names.ts";
import type { Preview } from "./preview.ts";
import { privatePlace } from "./reach.ts";
import { iframeSnippet, offlinePage, SCRIPT_NAME, scriptSnippet } from "./snippets.ts";

const WIDTHS = { 360: "Phone", 700: "Article", 1200: "Wide" };
/** The other modes have neither panels nor steps to choose. */
const MODE_PANELS: Partial<Record<Mode, readonly Panel[]>> = {
  explore: PANELS,
  compare: ["input", "tree", "legend", "narration", "controls", "counters"],
};

interface Props extends OptionProps {
  preview: Preview;
  overrides: SettingsText;
}

export function LiveTab({ preview, overrides, options: { width }, change }: Props): JSX.Element {
  const { element, session, steps } = preview;
  const [stage, room] = useSize();
  const [column, { height }] = useSize();
  const [attempt, failure] = useExport();
  useLayoutEffect(() => column.current?.append(element), []);

  const { mode, panels, piles, theme } = session.settings;
  const offered = MODE_PANELS[mode] ?? [];
  const hasSteps = offered.length > 0;
  const shown = offered.filter((panel) => panels?.includes(panel) ?? true);
  const names = livePanelNames(session.settings);
  const fitting = mode === "explore" && !panels ? panelsThatFit(width) : PANELS;
  const leftOut = shown.filter((panel) => !fitting.includes(panel));
  const keepShown = ({ currentTarget }: MouseEvent): void => {
    // The button is about to go, and would drop the focus.
    const preview = (currentTarget as Element).closest(".preview");
    preview?.querySelector<HTMLElement>('.segments [aria-pressed="true"]')?.focus();
    session.choose({ panels: shown });
  };
  const place = placeFor(preview, hasSteps);
  const embedding = { page: location.href, place, piles, height: Math.ceil(height) };
  const unreachable = privatePlace(location.href);
  const scale = Math.min(1, room.width / width);
  const saveScript = async (): Promise<void> =>
    download(SCRIPT_NAME, await scriptText(), "text/javascript");
  const savePage = async (): Promise<void> =>
    download("stone-game.html", offlinePage(embedding, await scriptText()), "text/html");

  return (
    <>
      <div class="choices">
        {overrides.mode === "check" && (
          <p class="hint">
            The link opens the checker, without your code. The checker cannot be embedded, so the
            rest holds the figure in the preview.
          </p>
        )}
        <Choices
          preview={preview}
          offered={offered}
          shown={shown}
          names={names}
          onPanels={(panels) => session.choose({ panels })}
          hasSteps={hasSteps}
          redraw={() => change({})}
        />
      </div>
      <fieldset class="offers" disabled={hasSteps && steps.fault !== null}>
        {unreachable && (
          <p class="warning" role="note">
            <b>Readers cannot reach this page:</b> it is {unreachable}. Publish its folder on any
            static host and share from there, or download the script and point <code>src</code> at
            your copy. The HTML file and pictures work anywhere.
            {location.protocol === "file:" && " From a file, the iframe does not work even here."}
          </p>
        )}
        <Offer
          name="Link"
          rows={1}
          text={new URL(writeLink({ ...place, ...overrides }), location.href).href}
        />
        <Offer name="Iframe snippet" rows={5} text={iframeSnippet(embedding)} />
        <Offer name="Script snippet" rows={5} text={scriptSnippet(embedding)} />
        <div class="row">
          <b>To host it yourself</b>
          <button type="button" onClick={() => attempt(saveScript)}>
            Download script
          </button>
        </div>
        <div class="row">
          <b>One file that works offline</b>
          <button type="button" onClick={() => attempt(savePage)}>
            Download HTML
          </button>
        </div>
        {failure}
      </fieldset>
      <section class="preview" aria-label="Preview">
        <div class="row">
          <Live>Snippets reserve its height at {width} px.</Live>
          <Segments<string>
            label="Width of the preview"
            choices={WIDTHS}
            value={String(width)}
            onChange={(chosen) => change({ width: Number(chosen) })}
          />
        </div>
        {leftOut.length > 0 && (
          <div class="row">
            <Live>
              At this width, a snippet leaves out what does not fit:{" "}
              {leftOut.map((panel) => names[panel]).join(", ")}.
            </Live>
            <button type="button" onClick={keepShown}>
              Keep them
            </button>
          </div>
        )}
        <div class={`backdrop ${theme}`}>
          <div ref={stage} style={{ height: `${height * scale}px` }}>
            <div
              class="column"
              ref={column}
              style={{ width: `${width}px`, scale: String(scale) }}
            />
          </div>
        </div>
      </section>
    </>
  );
}

/** A tab with no step fields keeps the page's steps, whatever was typed for a picture. */
function placeFor({ session, steps, source }: Preview, hasSteps: boolean): SettingsText {
  const { step, from, to } = hasSteps
    ? { ...session.settings, step: steps.address }
    : { ...source.settings, step: String(source.current?.index ?? 0) };
  return placeOf({ ...session.state, settings: { ...session.settings, from, to } }, step);
}

async function scriptText(): Promise<string> {
  return (await loadScript<{ text: string }>("script-text", "StoneGameScript")).text;
}
