import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../state/session.ts";
import { stepInBrief } from "../../view/ui/brief.ts";
import { Live } from "../../view/ui/Live.tsx";
import { drawFigures, type FigureOptions } from "../figure/figure.tsx";
import { download } from "./download.ts";
import { useExport } from "./Offer.tsx";
import { MOST_FRAMES, toGif } from "./raster.ts";

interface Props {
  session: Session;
  options: FigureOptions;
  /** Steps a second. */
  speed: number;
  onSpeed(speed: number): void;
}

interface Job {
  controller: AbortController;
  count: number;
}

const SPEEDS = [0.5, 1, 2, 4];

export function GifOffer({ session, options, speed, onSpeed }: Props): JSX.Element {
  const [job, setJob] = useState<Job | null>(null);
  const [frames, setFrames] = useState(0);
  const [attempt, failure] = useExport();
  useEffect(() => () => job?.controller.abort(), [job]);

  const { first } = session.state;
  const isCut = session.state.last - first >= MOST_FRAMES;
  const last = isCut ? first + BigInt(MOST_FRAMES - 1) : session.state.last;
  const count = Number(last - first) + 1;

  const record = async (): Promise<void> => {
    const controller = new AbortController();
    setJob({ controller, count });
    setFrames(0);
    await attempt(async () => {
      const recording = { count, speed, signal: controller.signal, onProgress: setFrames };
      const gif = await toGif(drawFigures(session, first, last, options), recording);
      download(`stone-game-${stepInBrief(first)}-${stepInBrief(last)}.gif`, gif, "image/gif");
    });
    setJob(null);
  };

  return (
    <div class="offer">
      <div class="row">
        <b>The range</b>
        {job ? (
          <progress aria-label="Frames drawn" value={frames} max={job.count} />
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
          onClick={() => (job ? job.controller.abort() : record())}
        >
          <Live>{job ? "Cancel" : "Download GIF"}</Live>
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
