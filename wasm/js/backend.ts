import { type Failure, fromFailure, toFailure } from "./errors.js";

/** The outcome of an action, as plain JSON. */
export type Envelope<Data = unknown> = { success: true; data: Data } | { success: false; error: Failure };

/** What a model's reading is busy with. */
export interface ModelStatus {
  /** Null for notes. */
  ch: number | null;
  title: string;
  /** Set while a request waits to be sent again. */
  waiting?: { millis: number; reason: string };
}

export interface CallOptions {
  /** Told how far a long action, such as `ingest`, has come. With `model`, the count is of its requests. */
  onProgress?: ((done: number, total: number, model?: ModelStatus) => void) | undefined;
  /** Cancels the call. It then rejects with the code `unavailable`. */
  signal?: AbortSignal | undefined;
}

/** What stands behind a Graph: the engine with a store, or a deployment. */
export interface Backend {
  readonly warnings: readonly string[];
  /** Bytes come as Uint8Array or base64, and go back as base64. A rejection counts as a failed envelope. */
  call(action: string, params: unknown, options: CallOptions): Promise<Envelope>;
  subscribe(listener: () => void): () => void;
  close(): Promise<void>;
}

export function failure(error: unknown): Envelope<never> {
  return { success: false, error: toFailure(error) };
}

export function unwrap<Data>(envelope: Envelope<Data>): Data {
  if (envelope.success) return envelope.data;
  throw fromFailure(envelope.error);
}
