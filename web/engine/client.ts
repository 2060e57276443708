import {
  type CallOptions,
  type EmbeddingsEndpoint,
  type Graph,
  type Message,
  MnemographError,
  type Project,
} from "mnemograph";
import type { EngineSource, FromWorker, Place, Task, ToWorker } from "./protocol.ts";

// The build supplies these. The worker starts from a blob, which works from file:// and inherits the page's policy.
declare const WORKER_SOURCE: string;
declare const ENGINE_PATH: string | null;
declare const WRITE_ACTIONS: readonly string[];

/** A graph in the worker. Its methods are those of the package's Graph. */
export type RemoteGraph = Omit<Graph, "warnings" | "warningDetails" | "subscribe" | "execute" | "runTool">;

interface GraphEvents {
  /** The graph was written, from this tab or from another. */
  changed(): void;
  /** A write from this tab has finished. It has a step if it changed something. */
  wrote(step: string | undefined): void;
  failed(error: MnemographError): void;
  warned(warnings: Message[]): void;
}

interface Pending extends Pick<CallOptions, "onProgress" | "onWrite"> {
  resolve(value: unknown): void;
  reject(error: MnemographError): void;
}

/** Which argument is the options, for the methods where it is not the second. */
const OPTIONS_AT: Record<string, number> = { call: 2, readWithModel: 0 };

const pending = new Map<number, Pending>();
const listeners = new Map<number, GraphEvents>();
let worker: Worker | undefined;
let lastID = 0;

function engineSource(): EngineSource {
  if (ENGINE_PATH) return new URL(ENGINE_PATH, document.baseURI).href;
  const binary = atob(document.getElementById("engine")?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

// Firefox keeps a page that was left for Back, with its worker frozen. If that held the project's lock, no tab could write.
addEventListener("pagehide", () => worker?.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

function post(message: ToWorker): void {
  if (!worker) {
    worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
    worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => receive(data));
    worker.addEventListener("error", ({ message }) => {
      for (const id of pending.keys())
        receive({ kind: "failed", id, error: { type: "internal", message, reason: "bug" } });
    });
    post({ kind: "start", engine: engineSource() });
  }
  worker.postMessage(message);
}

function receive(message: FromWorker): void {
  if (message.kind === "changed") listeners.get(message.graph)?.changed();
  else if (message.kind === "warnings") listeners.get(message.graph)?.warned(message.warnings);
  else if (message.kind === "progress")
    pending.get(message.id)?.onProgress?.(message.done, message.total, message.model);
  else {
    const request = pending.get(message.id);
    pending.delete(message.id);
    if (message.kind === "failed") {
      request?.reject(new MnemographError(message.error.type, message.error.message, message.error));
      return;
    }
    if (message.step) request?.onWrite?.(message.step);
    request?.resolve(message.value);
  }
}

function ask<Value>(task: Task, { onProgress, onWrite, signal }: CallOptions = {}): Promise<Value> {
  const id = ++lastID;
  return new Promise((resolve, reject) => {
    pending.set(id, { resolve, reject, onProgress, onWrite });
    post({ ...task, id });
    signal?.addEventListener("abort", () => post({ kind: "cancel", id }), { once: true });
  });
}

export const listProjects = (): Promise<Project[]> => ask({ kind: "listProjects" });

export const deleteProject = (name: string): Promise<void> => ask({ kind: "deleteProject", name });

export async function openGraph(
  place: Place,
  events?: GraphEvents,
  embeddings?: EmbeddingsEndpoint,
): Promise<RemoteGraph> {
  const graph = ++lastID;
  if (events) listeners.set(graph, events);
  await ask({ kind: "open", graph, place, embeddings });

  async function call(method: string, ...args: (object | string | undefined)[]): Promise<unknown> {
    const optionsAt = OPTIONS_AT[method] ?? 1;
    const { onProgress, signal, ...rest } = (args[optionsAt] ?? {}) as CallOptions;
    const sent = [...Array.from({ length: optionsAt }, (_, i) => args[i]), rest];
    let step: string | undefined;
    const onWrite = (written: string) => {
      step = written;
    };
    if (method === "close") listeners.delete(graph);
    try {
      const task = { kind: "call", graph, method, args: sent, progress: onProgress !== undefined } as const;
      const value = await ask(task, { onProgress, onWrite, signal });
      if (writes(method, args)) {
        events?.wrote(step);
        events?.changed();
      }
      return value;
    } catch (error) {
      if (error instanceof MnemographError) events?.failed(error);
      throw error;
    } finally {
      // A model's replies are stored one by one, so even a run that failed has written.
      if (method === "readWithModel") events?.changed();
    }
  }

  // "then" stays undefined, or awaiting the proxy would never end.
  const get = (_: object, key: string | symbol): unknown =>
    typeof key === "string" && key !== "then" ? call.bind(null, key) : undefined;
  return new Proxy({}, { get }) as RemoteGraph;
}

function writes(method: string, args: unknown[]): boolean {
  const [action, params] = method === "call" ? args : [method, args[0]];
  const dryRun = typeof params === "object" && params !== null && "dryRun" in params && params.dryRun === true;
  return !dryRun && WRITE_ACTIONS.includes(String(action).toLowerCase());
}
