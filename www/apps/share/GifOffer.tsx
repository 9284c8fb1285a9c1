import type { JSX } from "preact";
import { Live } from "../../view/ui/Live.tsx";
import type { FigureOptions } from "../figure/figure.tsx";
import { MOST_FRAMES } from "./raster.ts";
import type { Gif } from "./use-gif.ts";

interface Props {
  gif: Gif;
  options: FigureOptions;
  /** Steps a second. */
  speed: number;
  onSpeed(speed: number): void;
}

const SPEEDS = [0.5, 1, 2, 4];

export function GifOffer({ gif, options, speed, onSpeed }: Props): JSX.Element {
  const { last, isCut, count, progress, failure } = gif;
  const isRecording = progress !== null;
  return (
    <div class="offer">
      <div class="row">
        <b>The range</b>
        {isRecording ? (
          <progress aria-label="Frames drawn" value={progress} max={count} />
        ) : (
          <select
            aria-label="Speed of the GIF"
            value={speed}
            onChange={(event) => onSpeed(Number(event.currentTarget.value))}
          >
            {[...new Set([...SPEEDS, speed])].map((each) => (
              <option key={each} value={each}>{`${each} a second`}</option>
            ))}
          </select>
        )}
        {/* One button for both, so that it keeps the focus. */}
        <button
          type="button"
          data-single-tap
          onClick={() => (isRecording ? gif.cancel() : gif.record(options, speed))}
        >
          <Live>{isRecording ? "Cancel" : "Download GIF"}</Live>
        </button>
      </div>
      <p key={`${count} ${last}`} class={isCut ? "warning" : "hint"}>
        A GIF holds at most {MOST_FRAMES} steps.{" "}
        {isCut
          ? `The range is longer, so this one stops at step ${last}.`
          : `This one has ${count}.`}
      </p>
      {failure}
    </div>
  );
}
