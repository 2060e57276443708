import type { CallOptions } from "../backend.js";
import { NO_BYTES } from "../bytes.js";
import type { Engine } from "../engine/engine.js";
import { messageOf, throwIfCancelled } from "../errors.js";
import { actionNamed, paramOf } from "../params.js";
import type { Cache } from "../store/store.js";
import { type Embedder, vectorsFrom } from "./vectors.js";

/** What is embedded and stored at a time. It is within the limit of the common endpoints. */
const BATCH = 64;
/** A small model reads no further, and the engine cuts documents there too. */
const LONGEST_QUERY = 1000;

/** The text that a call will search for, if it does. */
export function queryOf(action: string, params: unknown): string | undefined {
  if (!["search", "recall", "context"].includes(actionNamed(action)?.name ?? "")) return undefined;
  const given = paramOf(params, "query") ?? paramOf(params, "queryIntent") ?? "";
  const query = typeof given === "object" && !Array.isArray(given) ? "" : String(given); // the engine refuses an object
  return query.trim() === "" ? undefined : query.slice(0, LONGEST_QUERY).replace(/[\ud800-\udbff]$/, "");
}

/** Keeps an engine supplied with vectors. The cache only saves work, so no failure of it fails a call. */
export class Meaning {
  readonly #embedder: Embedder;
  readonly #cache: Cache;
  readonly #supplied = new WeakSet<Engine>();
  #stopped = false;

  constructor(embedder: Embedder, cache: Cache) {
    this.#embedder = embedder;
    this.#cache = cache;
  }

  /** Embeds all that is new, then the query. Returns its vector, or why there is none. It yields between batches. */
  async *prepare(
    query: string,
    latest: () => Promise<Engine>,
    options: CallOptions,
  ): AsyncGenerator<void, Uint8Array | string> {
    try {
      yield* this.#catchUp(latest, options);
      return await this.#embed([query], "query", options.signal);
    } catch (error) {
      throwIfCancelled(options.signal);
      return messageOf(error);
    }
  }

  /** Runs a hard purge's erasing of the cache, and then stores again the vectors of what is left. */
  async across(erase: () => Promise<void>, engine: Engine): Promise<void> {
    await this.#supply(engine);
    await erase();
    await this.#tidy(engine, true);
  }

  /** A search with more than a batch left to embed then goes by words. */
  stop(): void {
    this.#stopped = true;
  }

  async *#catchUp(latest: () => Promise<Engine>, { onProgress, signal }: CallOptions): AsyncGenerator<void> {
    let total = 0;
    for (;;) {
      const engine = await this.#supply(await latest());
      const { texts, total: left } = engine.vectors.unembedded(BATCH);
      if (total === 0) await this.#tidy(engine, false);
      total = Math.max(total, left);
      if (texts.length === 0) break;
      if (this.#stopped && left > BATCH) throw new Error("the graph was closed before its texts were embedded");
      onProgress?.(total - left, total);
      const vectors = await this.#embed(texts, "document", signal);
      // After another program's hard purge this is a new engine, which asked for nothing and so stores nothing.
      await this.#cache.append((await this.#supply(await latest())).vectors.embedded(vectors)).catch(() => {});
      if (left > BATCH) yield;
    }
    if (total > 0) onProgress?.(total, total);
  }

  /** The graph's other calls wait for this, so cancelling must not wait for an embedder that hangs. */
  #embed(texts: string[], side: "query" | "document", signal: AbortSignal | undefined): Promise<Uint8Array> {
    throwIfCancelled(signal);
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", reject);
      vectorsFrom(this.#embedder, texts, side)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", reject));
    });
  }

  async #supply(engine: Engine): Promise<Engine> {
    if (!this.#supplied.has(engine)) {
      engine.vectors.useModel(this.#embedder.id, await this.#cache.read().catch(() => NO_BYTES));
      this.#supplied.add(engine);
    }
    return engine;
  }

  async #tidy(engine: Engine, regardless: boolean): Promise<void> {
    const tidied = engine.vectors.tidyCache(regardless);
    if (!tidied) return;
    await this.#cache
      .erase()
      .then(() => this.#cache.append(tidied))
      .catch(() => {});
  }
}
