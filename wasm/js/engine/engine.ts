import type { CallOptions, Envelope } from "../backend.js";
import { type Bytes, concat } from "../bytes.js";
import { fromFailure, throwIfCancelled } from "../errors.js";
import { encodeParams } from "../params.js";
import type { Contents } from "../store/store.js";
import type { Clock, Instance, Opened } from "./instance.js";

/** An action with its parameters encoded, so that later changes to the caller's objects do not reach it. */
export interface Request {
  action: string;
  params: Uint8Array;
  blobs: Uint8Array[];
  /** The vector of its query, or why there is none. */
  meaning?: Uint8Array | string;
}

export interface Reply {
  envelope: Envelope;
  /** What to append to the log before answering; absent if nothing changed. */
  entry: Bytes | undefined;
  /** The file and the log must be replaced instead. */
  rewrite: boolean;
  /** The change must leave no trace. */
  erased: boolean;
  /** After a write: what to pass as the writer from now on, and the write's id if it changed something. */
  writer: string | undefined;
  step: string | undefined;
}

const encoder = /* @__PURE__ */ new TextEncoder();

export function encodeRequest(action: string, params: unknown): Request {
  const blobs: Uint8Array[] = [];
  const json = encodeParams(params, (bytes) => ({ $blob: blobs.push(bytes) - 1 }));
  return { action, params: encoder.encode(json), blobs };
}

function now(): Clock {
  const date = new Date();
  return [date.getTime(), -date.getTimezoneOffset()];
}

/** Frees the graphs that a program drops without closing them. */
const abandoned = /* @__PURE__ */ new FinalizationRegistry<[Instance, number]>(([instance, handle]) => {
  if (instance.alive) instance.use((bridge) => bridge.close(handle));
});

/** One graph inside an instance. */
export class Engine {
  readonly opened: Opened;
  readonly #instance: Instance;
  readonly #handle: number;

  /** The engine's side of searching by meaning, as core/vectors.go describes it. */
  readonly vectors = {
    useModel: (name: string, cache: Bytes) =>
      this.#instance.use((bridge) => bridge.useModel(this.#handle, name, cache)),
    unembedded: (most: number) => this.#instance.use((bridge) => bridge.unembedded(this.#handle, most)),
    embedded: (vectors: Uint8Array): Bytes => {
      const more = this.#instance.use((bridge) => bridge.embedded(this.#handle, vectors));
      if (typeof more === "string") throw fromFailure(JSON.parse(more).error);
      return more;
    },
    tidyCache: (regardless: boolean) => this.#instance.use((bridge) => bridge.tidyCache(this.#handle, regardless)),
  };

  /** The engine's side of keeping the search index, as core/index.go describes it. */
  readonly index = {
    restore: (stored: Bytes, release: string) =>
      this.#instance.use((bridge) => bridge.restoreIndex(this.#handle, stored, release)),
    outgrewStored: () => this.alive && this.#instance.use((bridge) => bridge.indexOutgrewStored(this.#handle)),
    store: (release: string) => this.#instance.use((bridge) => bridge.storeIndex(this.#handle, release)),
  };

  constructor(instance: Instance, { file, log }: Contents) {
    const opened = instance.use((bridge) => bridge.open(file, log, ...now()));
    if (typeof opened === "string") throw fromFailure(JSON.parse(opened).error);
    this.opened = opened;
    this.#instance = instance;
    this.#handle = opened.handle;
    abandoned.register(this, [instance, opened.handle], this);
  }

  get alive(): boolean {
    return this.#instance.alive;
  }

  /** How many writes the log has that the file lacks. */
  get unfolded(): number {
    return this.#instance.use((bridge) => bridge.unfolded(this.#handle));
  }

  run({ action, params, blobs, meaning }: Request, asWriter: string, { onProgress, signal }: CallOptions): Reply {
    throwIfCancelled(signal);
    // An exception in the callback becomes a Go panic, which fails the action and takes back its changes.
    const progress = (done: number, total: number) => {
      onProgress?.(done, total);
      throwIfCancelled(signal);
    };
    const [json, writer, step, entry, rewrite = false, erased = false] = this.#instance.use((bridge) =>
      bridge.run(this.#handle, action, params, blobs, ...now(), asWriter, onProgress && progress, meaning),
    );
    const envelope: Envelope = JSON.parse(json);
    if (!envelope.success) throwIfCancelled(signal);
    return { envelope, entry, rewrite, erased, writer, step };
  }

  /** Takes back the last run. A dead instance has nothing to take back. */
  rollback(): void {
    if (this.alive) this.#instance.use((bridge) => bridge.rollback(this.#handle));
  }

  /** Applies what another writer appended, and tells whether all of it was good. */
  catchUp(tail: Bytes): boolean {
    return this.#instance.use((bridge) => bridge.catchUp(this.#handle, tail));
  }

  fold(): Contents {
    const { pieces, log } = this.#instance.use((bridge) => bridge.fold(this.#handle));
    return { file: concat(pieces), log };
  }

  /** Notes that what `fold` last returned is stored. */
  folded(): void {
    if (this.alive) this.#instance.use((bridge) => bridge.folded(this.#handle));
  }

  close(): void {
    abandoned.unregister(this);
    if (this.alive) this.#instance.use((bridge) => bridge.close(this.#handle));
  }
}
