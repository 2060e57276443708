/** The kinds of failure that a program can branch on. */
export type ErrorCode =
  | "invalid"
  | "not_found"
  | "conflict"
  | "too_large"
  | "corrupt"
  | "storage"
  | "llm"
  | "unauthorized"
  | "unavailable"
  | "internal";

/** What an error or a warning says. The message may be reworded; the reason and the arguments' names stay. */
export interface Message {
  message: string;
  reason: string;
  args?: Record<string, unknown> | undefined;
}

/** An error as plain JSON. */
export interface Failure extends Message {
  type: ErrorCode;
}

/** What every method rejects with. The message names the cause and the fix. */
export class MnemographError extends Error {
  override readonly name = "MnemographError";
  readonly code: ErrorCode;
  /** Which failure of its kind this is, such as `unknown_name`. */
  readonly reason: string;
  /** The particulars that the message mentions. */
  readonly args: Record<string, unknown>;

  constructor(code: ErrorCode, message: string, options?: Partial<Omit<Message, "message">> & { cause?: unknown }) {
    super(message, options);
    this.code = code;
    this.reason = options?.reason ?? code;
    this.args = options?.args ?? {};
  }
}

export function toFailure(error: unknown): Failure {
  const { code, message, reason, args } = asMnemographError(error);
  return { type: code, message, reason, ...(Object.keys(args).length > 0 && { args }) };
}

export function fromFailure(failure: Failure): MnemographError {
  return new MnemographError(failure.type, failure.message, failure);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** An error that carries no code of ours is a bug, so it is `internal`. */
export function asMnemographError(error: unknown): MnemographError {
  return error instanceof MnemographError
    ? error
    : new MnemographError("internal", messageOf(error), { reason: "bug", cause: error });
}

export function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) {
    throw new MnemographError("unavailable", "the call was cancelled", { reason: "cancelled", cause: signal.reason });
  }
}

/** Warnings as sentences, and the same ones with their reasons. */
export interface Warned {
  warnings: string[];
  warningDetails?: Message[] | undefined;
}

export function warn(warned: Warned, warning: Message): void {
  warned.warnings.push(warning.message);
  warned.warningDetails ??= [];
  warned.warningDetails.push(warning);
}
