import { applyPalette, GIFEncoder, quantize } from "gifenc";

const TRANSPARENT = 0;
const EXACT_COLOURS = 31;
const BLENDED_COLOURS = 96;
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
    const { palette, indices } = indexed(changed.map((place) => pixels[place] ?? 0));
    const frame = new Uint8Array(pixels.length).fill(TRANSPARENT);
    changed.forEach((place, nth) => {
      frame[place] = 1 + (indices[nth] ?? 0);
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

/** The commonest colours stay exact, because the quantizer would merge the two pale bands. */
function indexed(colours: Uint32Array): { palette: number[][]; indices: Uint32Array } {
  const counts = new Map<number, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, EXACT_COLOURS);
  const exact = new Map(commonest.map(([colour], index) => [colour, index]));
  const others = new Uint8Array(colours.filter((colour) => !exact.has(colour)).buffer);
  const blended = others.length > 0 ? quantize(others, BLENDED_COLOURS) : [];
  const nearest = applyPalette(others, blended);
  let next = 0;
  return {
    palette: [...Array.from(exact.keys(), channels), ...blended],
    indices: colours.map((colour) => exact.get(colour) ?? exact.size + (nearest[next++] ?? 0)),
  };
}

function channels(colour: number): number[] {
  return [...new Uint8Array(Uint32Array.of(colour).buffer, 0, 3)];
}
