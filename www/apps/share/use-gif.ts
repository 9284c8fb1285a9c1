import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { stepInBrief } from "../../view/ui/brief.ts";
import { drawFigures, type FigureOptions } from "../figure/figure.tsx";
import { download } from "./download.ts";
import { useExport } from "./Offer.tsx";
import type { Preview } from "./preview.ts";
import { MOST_FRAMES, toGif } from "./raster.ts";

export interface Gif {
  /** Its last step, which is before the range's if that is too long. */
  last: bigint;
  isCut: boolean;
  count: number;
  /** The frames drawn so far, while it is being made. */
  progress: number | null;
  failure: JSX.Element | null;
  record(options: FigureOptions, speed: number): Promise<void>;
  cancel(): void;
}

/** The GIF of the preview's range. The dialog holds it, so that it outlives a change of tab. */
export function useGif({ session, steps }: Preview): Gif {
  const [job, setJob] = useState<AbortController | null>(null);
  const [frames, setFrames] = useState(0);
  const [attempt, failure] = useExport();

  const { first, last: end } = session.state;
  const isCut = end - first >= MOST_FRAMES;
  const last = isCut ? first + BigInt(MOST_FRAMES - 1) : end;
  const count = Number(last - first) + 1;

  const cancel = (): void => job?.abort();
  // Another range ends it, as do a fault in the range's fields and closing the dialog.
  useEffect(() => cancel, [job, first, end, steps.fault === null]);

  const record = async (options: FigureOptions, speed: number): Promise<void> => {
    const controller = new AbortController();
    setJob(controller);
    setFrames(0);
    await attempt(async () => {
      const recording = { count, speed, signal: controller.signal, onProgress: setFrames };
      const gif = await toGif(drawFigures(session, first, last, options), recording);
      download(`stone-game-${stepInBrief(first)}-${stepInBrief(last)}.gif`, gif, "image/gif");
    });
    setJob(null);
  };

  return { last, isCut, count, progress: job && frames, failure, record, cancel };
}
