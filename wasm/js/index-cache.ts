import { NO_BYTES } from "./bytes.js";
import type { Engine } from "./engine/engine.js";
import type { Cache } from "./store/store.js";
import { VERSION } from "./version.js";

/** Spares a program that opens a large memory, as each command does, from indexing it again. It fails no call. */
export class IndexCache {
  readonly #cache: Cache;
  readonly #supplied = new WeakSet<Engine>();

  constructor(cache: Cache) {
    this.#cache = cache;
  }

  /** Gives an engine what was kept, before its first search. */
  async supply(engine: Engine): Promise<void> {
    if (this.#supplied.has(engine)) return;
    this.#supplied.add(engine);
    engine.index.restore(await this.#cache.read().catch(() => NO_BYTES), VERSION);
  }

  /** Keeps the engine's index, if it has indexed enough for that to pay. No other writer may be let in meanwhile. */
  async keep(engine: Engine): Promise<void> {
    if (!engine.index.outgrewStored()) return;
    await this.#cache.erase();
    await this.#cache.append(engine.index.store(VERSION));
  }
}
