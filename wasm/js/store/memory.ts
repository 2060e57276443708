import { type Bytes, concat, NO_BYTES } from "../bytes.js";
import type { Contents, Store } from "./store.js";

/** Holds the bytes outside the engine, so that a graph in memory also survives the engine's restart. */
export class MemoryStore implements Store {
  readonly label = "the graph in memory";
  readonly folding = { minBytes: 64 << 20 };
  readonly vectors = { read: async () => NO_BYTES, async append() {}, async erase() {} };
  #file = NO_BYTES;
  #log: Bytes[] = [];

  async load(): Promise<Contents> {
    return { file: this.#file, log: concat(this.#log) };
  }

  async poll(): Promise<Bytes> {
    return NO_BYTES;
  }

  async append(entry: Bytes): Promise<boolean> {
    this.#log.push(entry);
    return true;
  }

  async replace({ file, log }: Contents): Promise<boolean> {
    this.#file = file;
    this.#log = [log];
    return true;
  }

  /** Nobody else changes the file, so its log always fits. */
  async setAside(): Promise<false> {
    return false;
  }

  async eraseSetAside(): Promise<void> {}

  exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    return work();
  }

  watch(): () => void {
    return () => {};
  }

  close(): void {
    this.#file = NO_BYTES;
    this.#log = [];
  }
}
