import { decompress } from "fzstd";

/** Base64 hides a file's repetitions from gzip, so a module is packed before it is encoded. */
export function unpack(base64: string): Uint8Array {
  return decompress(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}
