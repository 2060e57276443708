import { type Bytes, concat, NO_BYTES } from "../bytes.js";
import { announce, channelOf, DATABASE, type Head, rangeOf, type Transaction, transact } from "./database.js";
import type { Cache, Contents, Store } from "./store.js";
import { vectorsOfProject } from "./vectors-indexeddb.js";

const ABSENT: Head = { generation: "", logBytes: 0, updated: 0 };

/** A project in IndexedDB. Transactions keep it whole; the Web Lock only gives tabs their turns. */
export class IndexedDBStore implements Store {
  readonly label: string;
  // Nothing else reads the file, and a fold makes every other tab load it again, so there is no hurry.
  readonly folding = { idleMillis: 30_000, minBytes: 1 << 20 };
  readonly vectors: Cache;
  readonly #name: string;
  #seen = ABSENT;
  #locked = false;

  constructor(name: string) {
    this.#name = name;
    this.vectors = vectorsOfProject(name);
    this.label = `the project "${name}"`;
  }

  async load(): Promise<Contents> {
    const { head, ...contents } = await transact("readonly", async (transaction) => ({
      head: await this.#head(transaction),
      file: (await transaction.objectStore("files").get(this.#name)) ?? NO_BYTES,
      log: await this.#log(transaction, 0),
    }));
    this.#seen = head;
    return contents;
  }

  async poll(): Promise<Bytes | "replaced"> {
    const news = await transact("readonly", async (transaction) => {
      const head = await this.#head(transaction);
      if (head.generation !== this.#seen.generation) return undefined;
      const unchanged = head.logBytes === this.#seen.logBytes;
      return { head, tail: unchanged ? NO_BYTES : await this.#log(transaction, this.#seen.logBytes) };
    });
    if (!news) return "replaced";
    this.#seen = news.head;
    return news.tail;
  }

  append(entry: Bytes): Promise<boolean> {
    const { generation, logBytes } = this.#seen;
    return this.#write(generation, logBytes + entry.length, async (transaction) => {
      await transaction.objectStore("log").put(entry, [this.#name, logBytes]);
    });
  }

  replace({ file, log }: Contents): Promise<boolean> {
    return this.#write(newGeneration(), log.length, async (transaction) => {
      await transaction.objectStore("files").put(file, this.#name);
      await transaction.objectStore("log").delete(rangeOf(this.#name));
      await transaction.objectStore("log").put(log, [this.#name, 0]);
    });
  }

  async setAside(copy: boolean): Promise<string | false> {
    const written = await this.#write(newGeneration(), copy ? this.#seen.logBytes : 0, async (transaction) => {
      await transaction.objectStore("setAside").put(await this.#log(transaction, 0), [this.#name, Date.now()]);
      if (!copy) await transaction.objectStore("log").delete(rangeOf(this.#name));
    });
    return written && `a record of "setAside" in the IndexedDB database "${DATABASE}"`;
  }

  eraseSetAside(): Promise<void> {
    return transact("readwrite", (transaction) => transaction.objectStore("setAside").delete(rangeOf(this.#name)));
  }

  async exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    // A page served over plain HTTP has no Web Locks, and a sandboxed one is refused them.
    if (this.#locked || !navigator.locks) return work();
    let granted = false;
    try {
      return await navigator.locks.request(channelOf(this.#name), () => {
        granted = this.#locked = true;
        return work();
      });
    } catch (error) {
      if (granted) throw error;
      return await work();
    } finally {
      this.#locked = false;
    }
  }

  watch(listener: () => void): () => void {
    const channel = new BroadcastChannel(channelOf(this.#name));
    channel.onmessage = () => listener();
    return () => channel.close();
  }

  close(): void {}

  async #write(
    generation: string,
    logBytes: number,
    change: (transaction: Transaction<"readwrite">) => Promise<void>,
  ): Promise<boolean> {
    const next = { generation, logBytes, updated: Date.now() };
    const written = await this.exclusively(() =>
      transact("readwrite", async (transaction) => {
        const head = await this.#head(transaction);
        if (head.generation !== this.#seen.generation || head.logBytes !== this.#seen.logBytes) return false;
        await change(transaction);
        await transaction.objectStore("heads").put(next, this.#name);
        return true;
      }),
    );
    if (written) {
      this.#seen = next;
      announce(this.#name);
    }
    return written;
  }

  async #head(transaction: Transaction<"readonly" | "readwrite">): Promise<Head> {
    return (await transaction.objectStore("heads").get(this.#name)) ?? ABSENT;
  }

  async #log(transaction: Transaction<"readonly" | "readwrite">, from: number): Promise<Bytes> {
    return concat(await transaction.objectStore("log").getAll(rangeOf(this.#name, from)));
  }
}

/** Not crypto.randomUUID, which a page served over plain HTTP lacks. */
function newGeneration(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
