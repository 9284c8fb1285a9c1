export type ErrorCode = "empty" | "syntax" | "ambiguous" | "range" | "limit" | "option" | "freed";

/** A refusal. Its message names the cause and the place. */
export class StoneGameError extends Error {
  override readonly name = "StoneGameError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
