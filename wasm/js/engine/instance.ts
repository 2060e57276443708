import type { Bytes } from "../bytes.js";
import { MnemographError, messageOf } from "../errors.js";
import { defineGo } from "../generated/go.js";

export type Clock = [millis: number, offsetMinutes: number];

/** What wasm/engine/bridge.go exports. */
export interface Bridge {
  /** A string is the envelope of a failure. */
  open(file: Bytes, log: Bytes, ...now: Clock): Opened | string;
  close(handle: number): void;
  run(
    handle: number,
    action: string,
    params: Uint8Array,
    blobs: Uint8Array[],
    ...rest: [
      ...now: Clock,
      writer: string,
      progress: ((done: number, total: number) => void) | undefined,
      meaning: Uint8Array | string | undefined,
    ]
  ): [envelope: string, writer?: string, step?: string, entry?: Bytes, rewrite?: boolean, erased?: boolean];
  rollback(handle: number): void;
  catchUp(handle: number, tail: Bytes): boolean;
  fold(handle: number): { pieces: Bytes[]; log: Bytes };
  folded(handle: number): void;
  unfolded(handle: number): number;
  restoreIndex(handle: number, stored: Bytes, release: string): void;
  indexOutgrewStored(handle: number): boolean;
  storeIndex(handle: number, release: string): Bytes;
  useModel(handle: number, name: string, cache: Bytes): void;
  unembedded(handle: number, most: number): { texts: string[]; total: number };
  /** A string is the envelope of a failure. */
  embedded(handle: number, vectors: Uint8Array): Bytes | string;
  tidyCache(handle: number, regardless: boolean): Bytes | undefined;
}

export interface Opened {
  handle: number;
  /** How much of the log was good. */
  logBytes: number;
  /** How many of its writes do not fit this file. */
  setAside: number;
}

interface Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** How much of a crash report is kept. Its first lines give the cause, and the rest is stacks. */
const [REPORT_CHARS, CAUSE_CHARS] = [8000, 300];

/** A running copy of the engine. After a trap or an exit nothing in it can be trusted, so it stays dead. */
export class Instance {
  readonly #bridge = {} as Bridge;
  readonly #go: Go;
  #report = "";
  #trapped = false;

  static async start(module: WebAssembly.Module): Promise<Instance> {
    const instance = new Instance();
    const exports = await WebAssembly.instantiate(module, instance.#go.importObject);
    // The promise lasts as long as Go's main, which has filled the bridge by the time that run returns.
    instance.#go.run(exports).catch((error) => instance.#die(error));
    if (!("open" in instance.#bridge)) throw new Error(instance.#report || "this is not Mnemograph's engine");
    return instance;
  }

  private constructor() {
    // Go takes this for the global object, so it neither sees nor changes the real one.
    const scope = { Object, Array, Uint8Array, Date, crypto, performance, TextEncoder, TextDecoder };
    const globals: typeof scope & { mnemographBridge: Bridge; Go?: new () => Go } = {
      ...scope,
      mnemographBridge: this.#bridge,
    };
    const note = (line: unknown) => this.#note(String(line));
    defineGo(globals, { log: note, warn() {} }, (wake: () => void, millis: number) => this.#schedule(wake, millis));
    if (!globals.Go) throw new Error("Go's loader defined nothing");
    this.#go = new globals.Go();
  }

  get alive(): boolean {
    return !this.#trapped && !this.#go.exited;
  }

  /** Runs calls into the engine, and reports its death as an error. */
  use<Result>(work: (bridge: Bridge) => Result): Result {
    try {
      if (this.alive) {
        const result = work(this.#bridge);
        if (this.alive) return result;
      }
    } catch (error) {
      this.#die(error);
    }
    if (/out of memory|allocation failed/i.test(this.#report)) {
      throw new MnemographError("too_large", "the engine ran out of memory; try again with less at a time", {
        reason: "out_of_memory",
      });
    }
    const cause = this.#report.slice(0, CAUSE_CHARS).replaceAll("\n", " ");
    throw new MnemographError("internal", `the engine stopped (${cause}); the next call restarts it`, {
      reason: "engine_stopped",
      args: { cause, stack: this.#report },
    });
  }

  /** The Go runtime's own timers must not keep Node alive, nor wake a dead instance. */
  #schedule(wake: () => void, millis: number): unknown {
    const timer = setTimeout(() => {
      try {
        if (this.alive) wake();
      } catch (error) {
        this.#die(error);
      }
    }, millis);
    timer.unref?.();
    return timer;
  }

  #die(error: unknown): void {
    this.#trapped = true;
    this.#note(messageOf(error));
  }

  #note(line: string): void {
    this.#report = `${this.#report}\n${line}`.trim().slice(0, REPORT_CHARS);
  }
}
