import { type CallOptions, type Envelope, newWriter } from "./backend.js";
import type { Bytes } from "./bytes.js";
import { Engine, type Request } from "./engine/engine.js";
import type { Runtime } from "./engine/runtime.js";
import { type Message, MnemographError, toFailure } from "./errors.js";
import type { Store } from "./store/store.js";

/** What an attempt returns when somebody else wrote first. */
const CONFLICT = Symbol("conflict");

/** Under the lock only a program that ignores it can still get in first, so a few tries are plenty. */
const LOCKED_ATTEMPTS = 10;

export interface ReplicaEvents {
  /** A write of ours has been stored. */
  wrote(): void;
  /** Somebody else's change has been read. */
  changed(): void;
  /** A write of ours must leave no trace, and is stored. */
  erased(engine: Engine): Promise<void>;
  warn(warning: Message): void;
}

/** The engine's copy of a stored graph, kept in step with the store. Its methods are called one at a time. */
export class Replica {
  readonly #runtime: Runtime;
  readonly #store: Store;
  readonly #events: ReplicaEvents;
  #engine: Engine | undefined;
  /** With the time of opening: the history until then is its own to undo, as after a restart. */
  #writer = `${newWriter()}@${Date.now()}`;
  #fileBytes = 0;
  /** How much the log has grown since it was last folded. */
  #grownBytes = 0;
  /** False when there is no file, or the log ends in something that an entry may not follow. */
  #appendable = false;

  constructor(runtime: Runtime, store: Store, events: ReplicaEvents) {
    this.#runtime = runtime;
    this.#store = store;
    this.#events = events;
  }

  get fileBytes(): number {
    return this.#fileBytes;
  }

  /** The engine as it was last used, which others may have overtaken. */
  get engine(): Engine | undefined {
    return this.#engine;
  }

  get grownBytes(): number {
    return this.#grownBytes;
  }

  /** Reads the graph, and stores an empty one if there is none. */
  open(): Promise<void> {
    return this.#transact(async (engine) =>
      this.#fileBytes > 0 || (await this.#replace(engine)) ? undefined : CONFLICT,
    );
  }

  /** Runs an action on the latest graph. A write is stored, or else taken back, before this settles. */
  run(request: Request, options: CallOptions): Promise<Envelope> {
    return this.#transact(async (engine) => {
      const {
        envelope,
        entry,
        rewrite,
        erased,
        writer = this.#writer,
        step,
      } = engine.run(request, this.#writer, options);
      if (!entry) {
        this.#writer = writer;
        if (erased) await this.#eraseCopies(engine); // they may hold what the graph no longer does
        return envelope;
      }
      let stored = false;
      try {
        stored = await (rewrite || !this.#appendable ? this.#replace(engine) : this.#append(entry));
      } finally {
        if (!stored) engine.rollback();
      }
      if (!stored) return CONFLICT;
      this.#writer = writer;
      if (erased) await this.#eraseCopies(engine);
      this.#events.wrote();
      if (step) queueMicrotask(() => options.onWrite?.(step)); // what it throws is no failure of the write
      return envelope;
    });
  }

  /** Brings the file up to date with the log. */
  fold(): Promise<void> {
    return this.#transact(async (engine) =>
      engine.unfolded === 0 || (await this.#replace(engine)) ? undefined : CONFLICT,
    );
  }

  /** Reads what others have written. */
  async sync(): Promise<Engine> {
    const engine = this.#engine;
    const tail = engine ? await this.#store.poll() : "replaced";
    const followed = tail !== "replaced" && engine?.alive && (tail.length === 0 || this.#catchUp(engine, tail));
    const current = followed ? engine : await this.#reload();
    if (tail === "replaced" || tail.length > 0) this.#events.changed();
    return current;
  }

  close(): void {
    this.#engine?.close();
    this.#engine = undefined;
  }

  /** The first attempt computes outside the lock. The next ones hold it, so that a slow writer cannot starve. */
  async #transact<Result>(attempt: (engine: Engine) => Promise<Result | typeof CONFLICT>): Promise<Result> {
    const onLatest = async () => attempt(await this.sync());
    let result = await onLatest();
    for (let tries = 0; result === CONFLICT; tries++) {
      if (tries === LOCKED_ATTEMPTS) {
        throw new MnemographError("conflict", `another program keeps changing ${this.#store.label}; try again later`, {
          reason: "contended",
        });
      }
      result = await this.#store.exclusively(onLatest);
    }
    return result;
  }

  #catchUp(engine: Engine, tail: Bytes): boolean {
    this.#grownBytes += tail.length;
    return this.#appendable && engine.catchUp(tail);
  }

  async #append(entry: Bytes): Promise<boolean> {
    if (!(await this.#store.append(entry))) return false;
    this.#grownBytes += entry.length;
    return true;
  }

  async #replace(engine: Engine): Promise<boolean> {
    const contents = engine.fold();
    if (!(await this.#store.replace(contents))) return false;
    engine.folded();
    this.#fileBytes = contents.file.length;
    this.#grownBytes = 0;
    this.#appendable = true;
    return true;
  }

  async #reload(): Promise<Engine> {
    this.close();
    const starting = this.#runtime.instance();
    starting.catch(() => {}); // it compiles while the store is read, and may fail before it is awaited
    const contents = await this.#store.load();
    const instance = await starting;
    let engine: Engine;
    try {
      engine = new Engine(instance, contents);
    } catch (error) {
      if (!(error instanceof MnemographError) || error.code !== "corrupt") throw error;
      throw new MnemographError("corrupt", `${this.#store.label}: ${error.message}`, {
        reason: error.reason,
        args: error.args,
      });
    }
    const { logBytes, setAside } = engine.opened;
    this.#fileBytes = contents.file.length;
    this.#grownBytes = engine.unfolded > 0 ? contents.log.length : 0;
    this.#appendable = contents.file.length > 0 && logBytes === contents.log.length;

    try {
      if (setAside > 0) await this.#setAside(engine, setAside);
    } catch (error) {
      engine.close();
      const cause = toFailure(error);
      const message = `the log does not fit the file, and ${cause.message}`;
      throw new MnemographError("storage", message, { reason: "set_aside_failed", args: { cause }, cause: error });
    }
    this.#engine = engine;
    return engine;
  }

  /** If somebody else gets there first, the next poll loads the graph again. */
  async #setAside(engine: Engine, count: number): Promise<void> {
    const someFit = engine.unfolded > 0;
    const place = await this.#store.setAside(someFit);
    if (place === false) return;
    if (someFit) await this.#replace(engine);
    else this.#appendable = this.#fileBytes > 0;
    const message =
      `The file was changed from outside, and ${count} of the latest writes no longer fit it. ` +
      `To get back what they stored, import the log that was set aside, which is kept as ${place}.`;
    this.#events.warn({ reason: "log_set_aside", message, args: { count, place } });
  }

  /** The purge is stored by now, so a failure here can only be a warning. */
  async #eraseCopies(engine: Engine): Promise<void> {
    await this.#store.eraseSetAside().catch((error) => {
      const cause = toFailure(error);
      const message = `An earlier log may still hold what was purged: ${cause.message}`;
      this.#events.warn({ reason: "set_aside_not_erased", message, args: { cause } });
    });
    await this.#events.erased(engine);
  }
}
