import { applyPalette, GIFEncoder, quantize } from "gifenc";

const TRANSPARENT = 0;
const MOST_COLOURS = 255;
/** The disposal method that leaves a frame on screen, under the next one. */
const KEEP_FRAME = 1;

/** A step changes little, so each frame holds only the pixels that changed, in a palette of its own. */
export class GifWriter {
  readonly #encoder = GIFEncoder();
  #previous: Uint32Array | undefined;

  /** `delay` is in milliseconds. */
  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer);
    const changed = differences(pixels, this.#previous);
    const colours = new Uint8Array(changed.map((place) => pixels[place] ?? 0).buffer);
    const palette = changed.length > 0 ? quantize(colours, MOST_COLOURS) : [];
    const frame = new Uint8Array(pixels.length).fill(TRANSPARENT);
    applyPalette(colours, palette).forEach((colour, nth) => {
      frame[changed[nth] ?? 0] = colour + 1;
    });
    this.#encoder.writeFrame(frame, width, height, {
      palette: [[0, 0, 0], ...palette],
      delay,
      transparent: this.#previous !== undefined,
      transparentIndex: TRANSPARENT,
      dispose: KEEP_FRAME,
    });
    this.#previous = pixels;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}

function differences(pixels: Uint32Array, previous: Uint32Array | undefined): Uint32Array {
  const places = new Uint32Array(pixels.length);
  let count = 0;
  for (let place = 0; place < pixels.length; place++) {
    if (pixels[place] !== previous?.[place]) places[count++] = place;
  }
  return places.subarray(0, count);
}
