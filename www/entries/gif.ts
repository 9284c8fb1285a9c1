// `dist/gif.js`: the GIF encoder, which the page loads on demand.

export { GifWriter } from "../apps/share/gif-writer.ts";
