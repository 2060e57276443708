import type { Bytes } from "../../js/bytes.js";
import { defineGo } from "../../js/generated/go.js";
import { type Pull, streamOf } from "./body.js";
import engine from "./edge.wasm";
import type { HostEmbedder } from "./embedder.js";
import { type Env, failure } from "./env.js";
import type { Storage } from "./storage.js";

/** What Go may use while it serves one request. It reads this in main.go. */
export interface Host {
  env: Env;
  /** Resolves with null for a body that is too large. Go frees the bytes. */
  readBody(): Promise<Bytes | null>;
  /** In the gateway: the object with this key is to answer. */
  forward?(key: string, issued: string): void;
  /** In the gateway: counts a request against the rate limit of the key with this hash. */
  allow?(hash: string, issued: boolean): Promise<boolean>;
  /** In an object: its graph's key, the hash of the caller's if that was issued, and its storage. */
  key?: string;
  issued?: string;
  storage?: Storage;
  embedder?: HostEmbedder | undefined;
  /** In an object: the next part of the body, and null after the last. */
  readChunk?(): Promise<Bytes | null>;
}

interface Binding {
  maxBodyBytes: number;
  handleRequest(request: { method: string; url: string; headers: Headers; body: unknown }): Promise<Response>;
}

interface Go {
  importObject: WebAssembly.Imports;
  exited: boolean;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
}

/** A request that is cancelled leaves its goroutine behind, so an instance is not kept for ever. */
const REQUESTS_PER_INSTANCE = 100_000;
/** WASM memory never shrinks. An instance that has grown past this is dropped, which is the only way to free it. */
const MAX_MEMORY_BYTES = 112 << 20;

/** The running Go program. Storage is the only truth, so it may be replaced between any two requests. */
export class Instance {
  static #current: Instance | undefined;

  readonly #binding = {} as Binding;
  readonly #go: Go;
  readonly #memory: WebAssembly.Memory;
  /** Fails each request that is still in Go. */
  readonly #pending = new Set<() => void>();
  #served = 0;
  #dead = false;
  /** Calls into Go that have not returned. */
  #depth = 0;
  /** Calls that may yet begin before the first returns. The library makes one, to construct its promise. */
  #entriesAllowed = 0;

  static get current(): Instance {
    if (Instance.#current && Instance.#current.#depth > 0) Instance.#current.#die();
    Instance.#current ??= new Instance();
    return Instance.#current;
  }

  private constructor() {
    // Go takes this for the global object.
    const globals: Record<string, unknown> & { Go?: new () => Go } = {
      ...{ Object, Array, String, Uint8Array, Date, Promise, Error, Headers, Response },
      ...{ crypto, performance, TextEncoder, TextDecoder },
      context: { binding: this.#binding },
    };
    // What Go prints as it dies may quote a graph, so it is not logged. Its timers only pace the collector,
    // and a timer belongs to one request and keeps an object awake, so they never fire.
    defineGo(globals, { log() {}, warn() {} }, () => 0);
    if (!globals.Go) throw new Error("Go's loader defined nothing");
    const go = new globals.Go();
    const instance = new WebAssembly.Instance(engine, { ...go.importObject, workers: { ready() {} } });
    this.#go = go;
    this.#memory = instance.exports.mem as WebAssembly.Memory;
    this.#watchForDeath();
    go.run(instance).catch(() => this.#die());
  }

  get maxBodyBytes(): number {
    return this.#binding.maxBodyBytes;
  }

  get memoryBytes(): number {
    return this.#memory.buffer.byteLength;
  }

  /** Has Go answer a request, whose body it gets from the host. */
  async serve({ method, url, headers }: Pick<Request, "method" | "url" | "headers">, host: Host): Promise<Response> {
    const written: Bytes[] = [];
    // Moving the bytes leaves Go holding an empty array.
    const write = (part: Bytes) => written.push(new Uint8Array(part.buffer.transfer()));
    let pull: Pull | undefined;
    const stream = (next: Pull) => {
      pull = (wanted) => (this.#dead ? "the engine stopped" : next(wanted));
    };
    const pause = () => scheduler.wait(1);
    const { promise: death, resolve } = Promise.withResolvers<undefined>();
    const fail = () => resolve(undefined);
    this.#pending.add(fail);
    try {
      const request = { method, url, headers, body: { ...host, write, stream, pause } };
      this.#entriesAllowed = 2;
      const head = await Promise.race([death, this.#binding.handleRequest(request)]);
      if (head === undefined)
        return failure(500, "internal", "engine_stopped", "the engine stopped; the next request restarts it");
      const parts = written.splice(0);
      return new Response(method === "HEAD" ? null : parts.length > 1 || pull ? streamOf(parts, pull) : parts[0], head);
    } catch {
      return failure(400, "invalid", "bad_url", "the URL cannot be read; write a % in a graph's name as %25");
    } finally {
      this.#pending.delete(fail);
      if (++this.#served >= REQUESTS_PER_INSTANCE || this.memoryBytes > MAX_MEMORY_BYTES) this.#retire();
    }
  }

  /**
   * Every entry into Go after its start passes through _resume, so a trap or an exit shows there. When the runtime
   * stops a request, for using too much CPU say, nothing can catch it. That shows as an entry which never returned.
   */
  #watchForDeath(): void {
    const resume = this.#go._resume.bind(this.#go);
    this.#go._resume = () => {
      if (this.#entriesAllowed-- <= 0 && this.#depth > 0) this.#die();
      this.#depth++;
      try {
        if (!this.#dead) resume();
      } catch {
        this.#die();
      }
      this.#depth--;
      if (this.#go.exited) this.#die();
    };
  }

  #die(): void {
    if (this.#dead) return;
    this.#dead = true;
    this.#retire();
    console.error("mnemograph: the engine stopped, and the next request restarts it");
    for (const fail of this.#pending) fail();
  }

  #retire(): void {
    if (Instance.#current === this) Instance.#current = undefined;
  }
}
