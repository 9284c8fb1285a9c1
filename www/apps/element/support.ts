const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
/** A type section that declares one function, which returns a SIMD vector. */
const VECTOR_TYPE = [1, 5, 1, 96, 0, 1, 123];

const TOO_OLD =
  "This browser is too old for Stone Game, or has WebAssembly turned off. " +
  "It needs Chrome or Edge 123, Firefox 128 or Safari 17.5.";
const FORBIDDEN =
  "Stone Game cannot start, because this page's Content Security Policy forbids WebAssembly. " +
  "Add 'wasm-unsafe-eval' to its script-src directive.";

let reason: string | null | undefined;

/** Why the element cannot run here, if it cannot. */
export function whyUnsupported(): string | null {
  if (reason === undefined) reason = checkSupport();
  return reason;
}

function checkSupport(): string | null {
  const isModern =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array([...HEADER, ...VECTOR_TYPE])) &&
    "adoptedStyleSheets" in document &&
    "popover" in HTMLElement.prototype &&
    CSS.supports("color", "light-dark(red, blue)");
  if (!isModern) return TOO_OLD;
  try {
    new WebAssembly.Module(new Uint8Array(HEADER));
    return null;
  } catch {
    return FORBIDDEN;
  }
}
