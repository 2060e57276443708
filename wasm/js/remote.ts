import { type Backend, type CallOptions, type Envelope, newWriter } from "./backend.js";
import { toBase64 } from "./bytes.js";
import type { Answer, Deployment } from "./deployment.js";
import { MnemographError } from "./errors.js";
import { actionNamed, encodeParams } from "./params.js";
import { Queue } from "./queue.js";

/** Longer than an object stays awake, so that a graph which is only watched costs no running time. */
const POLL_MILLIS = 15_000;

interface Write {
  action: string;
  body: string;
  key: string;
}

/** A graph on an edge deployment. Nothing is sent until the first call. */
export class RemoteBackend implements Backend {
  readonly warned = { warnings: [], warningDetails: [] };
  readonly #deployment: Deployment;
  readonly #graph: string;
  readonly #fileUrl: URL;
  readonly #listeners = new Set<() => void>();
  readonly #queue = new Queue();
  /** The last write, if nobody knows whether it was applied. Making it again reuses its key, so it is applied once. */
  #inDoubt: Write | undefined;
  /** The ETag last seen: null for a graph that does not exist, undefined before the first answer. */
  #revision: string | null | undefined;
  #writer = newWriter();
  #polling: ReturnType<typeof setInterval> | undefined;

  constructor(deployment: Deployment, graph: string) {
    this.#deployment = deployment;
    this.#graph = graph;
    this.#fileUrl = deployment.graphUrl(graph);
  }

  call(action: string, params: unknown, options: CallOptions): Promise<Envelope> {
    // These would reach another route, where any other unknown name gets the engine's own advice.
    if (/^(\.{0,2}|mcp|keys)$|\p{Surrogate}/u.test(action))
      throw new MnemographError("invalid", `unknown action "${action}"`, { reason: "unknown_action" });
    const body = encodeParams(params, toBase64);
    return this.#queue.add(() => this.#run(action, body, options));
  }

  subscribe(listener: () => void): () => void {
    const subscription = () => listener();
    this.#listeners.add(subscription);
    if (this.#polling === undefined) {
      this.#polling = setInterval(() => this.#poll(), POLL_MILLIS);
      this.#polling.unref?.();
      if (this.#revision === undefined) this.#poll();
    }
    return () => {
      this.#listeners.delete(subscription);
      if (this.#listeners.size === 0) this.#stopPolling();
    };
  }

  close(): Promise<void> {
    this.#stopPolling();
    return this.#queue.drained();
  }

  async #run(action: string, body: string, { signal, onWrite }: CallOptions): Promise<Envelope> {
    const write = mayWrite(action) ? this.#begin(action, body) : undefined;
    const answer = await this.#deployment.send({
      method: "POST",
      url: this.#deployment.graphUrl(this.#graph, action),
      headers: {
        "content-type": "application/json",
        // Times with no zone, and words like "yesterday", mean what they would in a local graph.
        "mnemograph-utc-offset": String(-new Date().getTimezoneOffset()),
        ...(write && { "idempotency-key": write.key, "mnemograph-writer": this.#writer }),
      },
      body,
      signal,
    });
    const envelope = this.#deployment.envelopeOf(answer);
    if (write && answer.status < 500) this.#inDoubt = undefined;
    this.#writer = answer.headers.get("mnemograph-writer") ?? this.#writer;
    const step = answer.headers.get("mnemograph-step");
    if (step) queueMicrotask(() => onWrite?.(step));
    if (envelope.success) this.#noteRevision(answer, write !== undefined);
    return envelope;
  }

  #begin(action: string, body: string): Write {
    if (this.#inDoubt?.action !== action || this.#inDoubt.body !== body) {
      // Not randomUUID, which a page on plain HTTP lacks.
      this.#inDoubt = { action, body, key: toBase64(crypto.getRandomValues(new Uint8Array(18))) };
    }
    return this.#inDoubt;
  }

  /** A failure is left for the next call to report. */
  #poll(): void {
    this.#queue
      .add(async () => {
        if (this.#polling === undefined) return;
        const answer = await this.#deployment.send({ method: "HEAD", url: this.#fileUrl });
        if (answer.status === 200 || answer.status === 404) this.#noteRevision(answer, false);
      })
      .catch(() => {});
  }

  #noteRevision({ headers }: Answer, ours: boolean): void {
    // Compression on the way marks an ETag as weak.
    const revision = headers.get("etag")?.replace(/^W\//, "") ?? null;
    const changed = !ours && this.#revision !== undefined && revision !== this.#revision;
    this.#revision = revision;
    if (changed) for (const listener of this.#listeners) queueMicrotask(listener);
  }

  #stopPolling(): void {
    clearInterval(this.#polling);
    this.#polling = undefined;
  }
}

/** The deployment may be newer than this package, so an unknown action is taken to write. */
function mayWrite(action: string): boolean {
  return actionNamed(action)?.writes ?? true;
}
