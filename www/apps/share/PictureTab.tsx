// A figure for places that allow no scripts: SVG, PNG or GIF.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Session } from "../../state/session.ts";
import { drawFigure, type FigureOptions } from "../figure/figure.tsx";
import { FIGURE_PANELS, figurePanels } from "../figure/sheet.ts";
import { Choices } from "./Choices.tsx";
import { download } from "./download.ts";
import { GifOffer } from "./GifOffer.tsx";
import { Offer, useExport } from "./Offer.tsx";
import { addressOf, toPng } from "./raster.ts";

interface Props {
  session: Session;
  /** The page is on Check my code, which has no picture of its own. */
  isChecking: boolean;
  caption: string;
  onCaption(caption: string): void;
}

export function PictureTab({ session, isChecking, caption, onCaption }: Props): JSX.Element {
  const { settings, current } = session.state;
  const shown = figurePanels(settings);
  const [attempt, failure] = useExport();
  // Pixels cannot follow a reader's theme, so they take the one that the author sees.
  const fixed: FigureOptions = {
    caption,
    theme: settings.theme === "auto" ? seenTheme() : settings.theme,
  };
  const figure = useMemo(
    () => (shown.length > 0 ? drawFigure(session, fixed) : null),
    [settings, current, caption, fixed.theme],
  );
  const name = `stone-game-${session.index}`;

  return (
    <>
      <div class="choices">
        {(isChecking || settings.mode === "lesson" || settings.mode === "play") && (
          <p class="hint">A picture shows the search on these piles, as Explore does.</p>
        )}
        <Choices session={session} offered={FIGURE_PANELS} shown={shown} hasSteps />
        <label>
          <b>Caption</b>
          <input value={caption} onInput={(event) => onCaption(event.currentTarget.value)} />
        </label>
      </div>
      {figure && (
        <div class="offers">
          <div class="row">
            <b>This step</b>
            <button
              type="button"
              onClick={() =>
                download(`${name}.svg`, drawFigure(session, { caption }).svg, "image/svg+xml")
              }
            >
              Download SVG
            </button>
            <button
              type="button"
              onClick={() =>
                attempt(async () => download(`${name}.png`, await toPng(figure), "image/png"))
              }
            >
              Download PNG
            </button>
          </div>
          {failure}
          <GifOffer session={session} options={fixed} />
          <Offer name="Alt text" rows={10} text={figure.alt} />
        </div>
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

function seenTheme(): "light" | "dark" {
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}
