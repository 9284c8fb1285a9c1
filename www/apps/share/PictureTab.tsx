// A figure for places that allow no scripts: SVG, PNG or GIF.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { stepInBrief } from "../../view/ui/brief.ts";
import { drawFigure, type Figure, type FigureOptions } from "../figure/figure.tsx";
import { FIGURE_PANELS, figurePanels } from "../figure/sheet.ts";
import { Choices } from "./Choices.tsx";
import { download } from "./download.ts";
import { GifOffer } from "./GifOffer.tsx";
import { Offer, useExport } from "./Offer.tsx";
import type { OptionProps } from "./options.ts";
import { panelNames } from "./panel-names.ts";
import type { Preview } from "./preview.ts";
import { addressOf, toPng } from "./raster.ts";
import type { Gif } from "./use-gif.ts";

interface Props extends OptionProps {
  preview: Preview;
  gif: Gif;
  /** The page is on Check my code, which has no picture of its own. */
  isChecking: boolean;
}

export function PictureTab({ preview, gif, isChecking, options, change }: Props): JSX.Element {
  const { session, steps, source } = preview;
  const { caption, picturePanels, gifSpeed } = options;
  const { settings, current, waiting } = session.state;
  const panels = picturePanels ?? figurePanels(source.settings);
  const [attempt, failure] = useExport();
  // Pixels cannot follow a reader's theme, so they take the one that the author sees.
  const fixed: FigureOptions = {
    caption,
    panels,
    theme: settings.theme === "auto" ? seenTheme() : settings.theme,
  };
  const figure = useMemo(
    () => (panels.length > 0 ? drawFigure(session, fixed) : null),
    [settings, current, caption, picturePanels, fixed.theme],
  );
  const saveSvg = ({ step, svg }: Figure): void =>
    download(`${nameOf(step)}.svg`, svg, "image/svg+xml");
  const savePng = async (figure: Figure): Promise<void> =>
    download(`${nameOf(figure.step)}.png`, await toPng(figure), "image/png");

  return (
    <>
      <div class="choices">
        {isChecking ? (
          <p class="hint">This is Explore's search and piles, not your code or its input.</p>
        ) : (
          (settings.mode === "lesson" || settings.mode === "play") && (
            <p class="hint">A picture shows the search on these piles, as Explore does.</p>
          )
        )}
        {waiting.piles && (
          <p class="warning">Your piles are too many to explore, so the picture is of others.</p>
        )}
        <Choices
          preview={preview}
          offered={FIGURE_PANELS}
          shown={panels}
          names={panelNames(settings)}
          onPanels={(picturePanels) => change({ picturePanels })}
          hasSteps
          redraw={() => change({})}
        />
        <label>
          <b>Caption</b>
          <input
            value={caption}
            onInput={(event) => change({ caption: event.currentTarget.value })}
          />
        </label>
      </div>
      {figure && (
        <fieldset class="offers" disabled={steps.fault !== null}>
          <div class="row">
            <b>This step</b>
            <button type="button" onClick={() => saveSvg(drawFigure(session, { caption, panels }))}>
              Download SVG
            </button>
            <button type="button" onClick={() => attempt(() => savePng(figure))}>
              Download PNG
            </button>
          </div>
          {failure}
          <GifOffer
            gif={gif}
            options={fixed}
            speed={gifSpeed ?? settings.speed}
            onSpeed={(gifSpeed) => change({ gifSpeed })}
          />
          <Offer name="Alt text" rows={10} text={figure.alt} />
        </fieldset>
      )}
      <section class="preview" aria-label="Preview">
        <div class={`backdrop ${fixed.theme}`}>
          {figure ? (
            <img
              src={addressOf(figure)}
              alt={figure.alt}
              width={figure.width}
              height={figure.height}
            />
          ) : (
            <p>Choose at least one panel.</p>
          )}
        </div>
      </section>
    </>
  );
}

function nameOf(step: bigint): string {
  return `stone-game-${stepInBrief(step)}`;
}

function seenTheme(): "light" | "dark" {
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}
