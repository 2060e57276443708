import type { CallOptions } from "../backend.js";
import { NO_BYTES } from "../bytes.js";
import type { Engine } from "../engine/engine.js";
import { messageOf, throwIfCancelled } from "../errors.js";
import { actionNamed, paramOf } from "../params.js";
import type { Cache } from "../store/store.js";
import { type Embedder, vectorsFrom } from "./vectors.js";

/** What is embedded and stored at a time. It is within the limit of the common endpoints. */
const BATCH = 64;
/** How long a cancelled search waits for the batch that it has sent, which would otherwise be paid for twice. */
const GRACE_MS = 2000;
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

  constructor(embedder: Embedder, cache: Cache) {
    this.#embedder = embedder;
    this.#cache = cache;
  }

  /** Embeds all that is new, then the query. Resolves with its vector, or with why there is none. */
  async prepare(query: string, latest: () => Promise<Engine>, options: CallOptions): Promise<Uint8Array | string> {
    try {
      await this.#catchUp(latest, options);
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

  async #catchUp(latest: () => Promise<Engine>, { onProgress, signal }: CallOptions): Promise<void> {
    let engine = await this.#supply(await latest());
    let { texts, total: left } = engine.vectors.unembedded(BATCH);
    const total = left;
    await this.#tidy(engine, false);
    while (texts.length > 0) {
      onProgress?.(Math.max(0, total - left), total);
      const vectors = await this.#embed(texts, "document", signal);
      // After another program's hard purge this is a new engine, which asked for nothing and so stores nothing.
      engine = await this.#supply(await latest());
      await this.#cache.append(engine.vectors.embedded(vectors)).catch(() => {});
      ({ texts, total: left } = engine.vectors.unembedded(BATCH));
    }
    if (total > 0) onProgress?.(total, total);
  }

  /** The graph's other calls wait for this, so cancelling must not wait for an embedder that hangs. */
  #embed(texts: string[], side: "query" | "document", signal: AbortSignal | undefined): Promise<Uint8Array> {
    throwIfCancelled(signal);
    return new Promise((resolve, reject) => {
      let grace: ReturnType<typeof setTimeout> | undefined;
      const giveUp = () => {
        grace = setTimeout(reject, GRACE_MS);
      };
      signal?.addEventListener("abort", giveUp);
      vectorsFrom(this.#embedder, texts, side)
        .then(resolve, reject)
        .finally(() => {
          signal?.removeEventListener("abort", giveUp);
          clearTimeout(grace);
        });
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
