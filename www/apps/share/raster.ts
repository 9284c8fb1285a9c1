// Figures as pixels: PNG and GIF.

import { loadScript } from "../../view/ui/load-script.ts";
import type { Figure } from "../figure/figure.tsx";

export const MOST_FRAMES = 300;

const PNG_SCALE = 2;
/** Safari's largest canvas, and the longest side that every browser allows. */
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16_384;
/** In milliseconds. Browsers take a shorter frame for a tenth of a second. */
const SHORTEST_FRAME = 20;
const LONGEST_FRAME = 60_000;
const PAUSE_BEFORE_REPEAT = 2000;

export function addressOf({ svg }: Figure): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export async function toPng(figure: Figure): Promise<Blob> {
  const { canvas } = await paint(figure, PNG_SCALE, document.createElement("canvas"));
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The browser could not make so large a PNG. Take the SVG instead.");
  return png;
}

export interface Recording {
  count: number;
  /** Steps a second. */
  speed: number;
  signal: AbortSignal;
  onProgress(frames: number): void;
}

/** Rejects with the signal's reason once that is aborted. */
export async function toGif(
  figures: Iterable<Figure>,
  { count, speed, signal, onProgress }: Recording,
): Promise<Uint8Array<ArrayBuffer>> {
  const { GifWriter } = await loadScript<typeof import("./gif-writer.ts")>("gif", "StoneGameGif");
  const writer = new GifWriter();
  const canvas = document.createElement("canvas");
  const delay = Math.min(Math.max(1000 / speed, SHORTEST_FRAME), LONGEST_FRAME);
  let frames = 0;
  for (const figure of figures) {
    const context = await paint(figure, 1, canvas);
    signal.throwIfAborted();
    const pause = ++frames === count ? PAUSE_BEFORE_REPEAT : 0;
    writer.add(context.getImageData(0, 0, canvas.width, canvas.height), delay + pause);
    onProgress(frames);
  }
  return writer.finish();
}

async function paint(
  figure: Figure,
  wantedScale: number,
  canvas: HTMLCanvasElement,
): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  // Not `decode()`, which waits while the tab is in the background.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error("The browser could not draw the figure."));
    image.src = addressOf(figure);
  });
  const { width, height } = figure;
  const scale = Math.min(
    wantedScale,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no canvas to draw on. Take the SVG instead.");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}
