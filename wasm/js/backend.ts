import { type Failure, fromFailure, toFailure, type Warned } from "./errors.js";
import type { ModelSettings } from "./model/settings.js";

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
  /** Told when a write has changed something and is stored. `undo({step})` takes back that write and no other. */
  onWrite?: ((step: string) => void) | undefined;
  /** The model for an `ingest`, an `ask` or the `check` of a draft, instead of the one given to `open`. Null for none. */
  model?: ModelSettings | null | undefined;
  /** Cancels the call. It then rejects with the code `unavailable`. */
  signal?: AbortSignal | undefined;
}

/** What stands behind a Graph: the engine with a store, or a deployment. */
export interface Backend {
  readonly warned: Warned;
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

/** Names an open graph to the engine, which lets it undo only its own writes. */
export function newWriter(): string {
  // Not randomUUID, which a page on plain HTTP lacks.
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
