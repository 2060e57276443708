import { platform } from "#platform";
import type { Backend, CallOptions, Envelope } from "./backend.js";
import { type Engine, encodeRequest, type Request } from "./engine/engine.js";
import type { Runtime } from "./engine/runtime.js";
import { type Message, toFailure, type Warned, warn } from "./errors.js";
import { IndexCache } from "./index-cache.js";
import { Meaning, queryOf } from "./meaning/meaning.js";
import type { Embedder } from "./meaning/vectors.js";
import { Queue } from "./queue.js";
import { Replica } from "./replica.js";
import type { Store } from "./store/store.js";

/** Folding blocks calls for a time that grows with the file, so a large graph waits longer for it. */
const IDLE_MILLIS_PER_MB = 1000;

/** A graph run by the engine in this program. It orders the calls, and chooses when to fold. */
export class LocalBackend implements Backend {
  readonly warned: Warned = { warnings: [], warningDetails: [] };
  readonly #store: Store;
  readonly #replica: Replica;
  readonly #meaning: Meaning | undefined;
  readonly #index: IndexCache | undefined;
  readonly #listeners = new Set<() => void>();
  readonly #queue = new Queue();
  /** Resolves after the searches so far, which may be between two turns in the queue. */
  #searched = Promise.resolve();
  #closed = false;
  /** A graph that was only read never rewrites the file, unless it was found incomplete. */
  #owesFold = false;
  /** After a failed fold, the growth at which to try again; a full disk must not cost a fold per write. */
  #retryFoldAt = 0;
  #cancelIdleFold: (() => void) | undefined;
  #stopWatching: (() => void) | undefined;

  static async open(runtime: Runtime, store: Store, embedder?: Embedder): Promise<LocalBackend> {
    const backend = new LocalBackend(runtime, store, embedder);
    try {
      await backend.#replica.open();
    } catch (error) {
      backend.#release();
      throw error;
    }
    backend.#owesFold = backend.#replica.grownBytes > 0;
    return backend;
  }

  private constructor(runtime: Runtime, store: Store, embedder: Embedder | undefined) {
    this.#store = store;
    this.#meaning = embedder && new Meaning(embedder, store.vectors);
    this.#index = store.index && new IndexCache(store.index);
    this.#replica = new Replica(runtime, store, {
      wrote: () => this.#planFold(),
      changed: () => {
        for (const listener of this.#listeners) queueMicrotask(listener);
      },
      erased: (engine) => this.#eraseCaches(engine),
      warn: (warning) => this.#warn(warning),
    });
  }

  call(action: string, params: unknown, options: CallOptions): Promise<Envelope> {
    const request = encodeRequest(action, params);
    const query = queryOf(action, params);
    if (query === undefined) return this.#queue.add(() => this.#replica.run(request, options));
    const answer = this.#queue.addInTurns(this.#search(request, query, options));
    this.#searched = Promise.allSettled([this.#searched, answer]).then(() => {});
    return answer;
  }

  async *#search(request: Request, query: string, options: CallOptions): AsyncGenerator<void, Envelope> {
    if (this.#index) await this.#index.supply(await this.#replica.sync());
    if (this.#meaning) request.meaning = yield* this.#meaning.prepare(query, () => this.#replica.sync(), options);
    return this.#replica.run(request, options);
  }

  subscribe(listener: () => void): () => void {
    if (this.#closed) return () => {};
    const subscription = () => listener();
    this.#listeners.add(subscription);
    // A failure to read is left for the next call to report.
    this.#stopWatching ??= this.#store.watch(() => void this.#queue.add(() => this.#sync()).catch(() => {}));
    return () => {
      this.#listeners.delete(subscription);
      if (this.#listeners.size === 0) this.#unwatch();
    };
  }

  async close(): Promise<void> {
    this.#unwatch();
    this.#meaning?.stop();
    await this.#searched;
    return this.#queue.add(async () => {
      if (this.#store.folding.idleMillis !== undefined) await this.#fold();
      await this.#keepIndex().catch(() => {});
      this.#release();
    });
  }

  async #sync(): Promise<void> {
    if (!this.#closed) await this.#replica.sync();
  }

  #planFold(): void {
    const { fileBytes, grownBytes } = this.#replica;
    const { idleMillis, minBytes } = this.#store.folding;
    const foldSoon = () => void this.#queue.add(() => this.#fold());
    this.#owesFold = true;
    this.#cancelIdleFold?.();
    if (grownBytes > Math.max(fileBytes, minBytes, this.#retryFoldAt)) {
      foldSoon();
    } else if (idleMillis !== undefined) {
      this.#cancelIdleFold = platform.later(foldSoon, idleMillis + (fileBytes / 1e6) * IDLE_MILLIS_PER_MB);
    }
  }

  /** Every answered write is in the log already, so a failed fold loses nothing and is only a warning. */
  async #fold(): Promise<void> {
    if (this.#closed || !this.#owesFold) return;
    try {
      await this.#replica.fold();
      this.#owesFold = false;
      this.#retryFoldAt = 0;
    } catch (error) {
      this.#retryFoldAt = 2 * this.#replica.grownBytes;
      const cause = toFailure(error);
      const message = `The latest writes are saved in the log, but not yet in the file: ${cause.message}`;
      this.#warn({ reason: "fold_failed", message, args: { cause } });
    }
  }

  /** Under the lock and on the latest graph, or it might keep what another program has just purged. */
  async #keepIndex(): Promise<void> {
    if (!this.#index || !this.#replica.engine?.index.outgrewStored()) return;
    await this.#store.exclusively(async () => this.#index?.keep(await this.#replica.sync()));
  }

  /** Another program may have embedded the graph, so this is done with no embedder too. */
  async #eraseCaches(engine: Engine): Promise<void> {
    const erase = () => this.#store.vectors.erase();
    try {
      await Promise.all([this.#store.index?.erase(), this.#meaning?.across(erase, engine) ?? erase()]);
    } catch (error) {
      const cause = toFailure(error);
      const message = `A cache of vectors or of words may still hold traces of what was purged: ${cause.message}`;
      this.#warn({ reason: "vectors_not_erased", message, args: { cause } });
    }
  }

  #warn(warning: Message): void {
    if (!this.warned.warnings.includes(warning.message)) warn(this.warned, warning);
  }

  #unwatch(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #release(): void {
    this.#closed = true;
    this.#cancelIdleFold?.();
    this.#unwatch();
    this.#replica.close();
    this.#store.close();
  }
}
