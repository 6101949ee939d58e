/** Why the library refused. Later releases may add codes. */
export type ErrorCode =
  | "bad-size"
  | "bad-board"
  | "bad-rules"
  | "bad-text"
  | "off-board"
  | "same-card"
  | "already-matched"
  | "wrong-card-count"
  | "reveal-showing"
  | "no-reveal"
  | "out-of-turn"
  | "peek-forbidden"
  | "game-over"
  | "bad-record"
  | "newer-record"
  | "record-too-large"
  | "no-progress"
  | "clock-not-waiting"
  | "help-forbidden"
  | "bad-help"
  | "same-side";

/** A refusal by the library. Its `code` is stable; the wording of its `message` may change. */
export class MatchError extends Error {
  override readonly name = "MatchError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Why the library refused, as a plain object. */
export interface Refusal {
  code: ErrorCode;
  message: string;
}

export type Result<T> = { value: T } | { error: Refusal };

/** What the module gave, which is undefined if it ran out of memory. */
export function allocated<T>(given: T | undefined): T {
  if (given !== undefined) return given;
  throw new RangeError(
    "libmatch is out of WebAssembly memory. Call free() on each game that you have finished with.",
  );
}

export function unwrap<T>(given: Result<T> | undefined): T {
  const result = allocated(given);
  if ("error" in result) throw new MatchError(result.error.code, result.error.message);
  return result.value;
}
