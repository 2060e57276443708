import { platform } from "#platform";
import type { Backend } from "./backend.js";
import { Deployment } from "./deployment.js";
import { runtimeFor } from "./engine/runtime.js";
import type { WasmSource } from "./engine/source.js";
import { MnemographError } from "./errors.js";
import { createGraph, type Graph } from "./graph.js";
import { LocalBackend } from "./local.js";
import { type Embeddings, embedderOf } from "./meaning/embedder.js";
import { type Endpoint, endpointOf, type ModelSettings } from "./model/settings.js";
import { isRecord, refuseUnknown } from "./params.js";
import { RemoteBackend } from "./remote.js";
import { IndexedDBStore } from "./store/indexeddb.js";
import { MemoryStore } from "./store/memory.js";
import type { Store } from "./store/store.js";

/** Where the graph lives. With no place given, it lives in memory until it is closed. */
export interface OpenOptions {
  /** Node only: the path of the JSON file, which is created if absent. */
  file?: string | URL | undefined;
  /** Browsers and web workers: the name of a project in this origin's IndexedDB. */
  indexedDB?: string | undefined;
  /** The address of an edge deployment. Nothing is sent until the first call. */
  url?: string | URL | undefined;
  /** With `url`: the key, which goes to that address alone. */
  apiKey?: string | undefined;
  /** With `url`: the graph's name, "default" if absent. The first write creates it. */
  graph?: string | undefined;
  /** With `url`: how long one request may take. The default is a minute. */
  timeoutMillis?: number | undefined;
  /** The engine, when `mnemograph.wasm` does not lie beside the package's code. */
  wasm?: WasmSource | undefined;
  /** A language model for `ingest`, `ask` and the `check` of a draft. With none, chapters are read by rules alone. */
  model?: ModelSettings | undefined;
  /** Has a model take facts from the user's messages as they are saved: that of `model`, or this one. */
  distill?: boolean | ModelSettings | undefined;
  /** Searches by meaning too, with this embedder. With none, nothing is downloaded or sent. */
  embeddings?: Embeddings | undefined;
}

const PLACES = ["file", "indexedDB", "url"] as const;
const REMOTE_OPTIONS = ["apiKey", "graph", "timeoutMillis"];
const OPTIONS: readonly string[] = [...PLACES, ...REMOTE_OPTIONS, "wasm", "model", "distill", "embeddings"];

/** Opens a graph. A damaged or newer file is refused with the code `corrupt`, and left as it is. */
export async function open(options: OpenOptions = {}): Promise<Graph> {
  checkOptions(options);
  const endpoint = options.model == null ? undefined : endpointOf(options.model);
  const distilling = distillingEndpoint(options);
  return createGraph(await openBackend(options), endpoint, distilling);
}

function distillingEndpoint({ distill, model }: OpenOptions): Endpoint | undefined {
  if (distill === true && model == null) {
    throw new MnemographError("invalid", 'option "distill" needs a model; give its settings here or as "model"', {
      reason: "no_model",
    });
  }
  return distill ? endpointOf(distill === true ? model : distill) : undefined;
}

async function openBackend(options: OpenOptions): Promise<Backend> {
  if (options.url != null) return new RemoteBackend(new Deployment(options), options.graph ?? "default");
  const embedder = options.embeddings == null ? undefined : embedderOf(options.embeddings);
  return LocalBackend.open(runtimeFor(options.wasm), storeFor(options), embedder);
}

function storeFor({ file, indexedDB }: OpenOptions): Store {
  if (file != null) return platform.fileStore(file);
  if (indexedDB != null) return new IndexedDBStore(indexedDB);
  return new MemoryStore();
}

/** A misspelt place must not open a graph in memory, whose writes would be lost. */
function checkOptions(options: unknown): void {
  if (!isRecord(options) || options instanceof URL) {
    throw new MnemographError("invalid", 'open takes an object, as in open({file: "memory_graph.json"})', {
      reason: "bad_option",
    });
  }
  refuseUnknown(options, OPTIONS, "option");
  const places = PLACES.filter((place) => options[place] != null);
  if (places.length > 1)
    throw new MnemographError("invalid", `give only one of ${places.join(" and ")}`, { reason: "bad_option" });
  const stray = options.url == null && REMOTE_OPTIONS.find((name) => options[name] != null);
  if (stray)
    throw new MnemographError("invalid", `option "${stray}" is for a deployment; give its url too`, {
      reason: "bad_option",
    });
  if (options.url != null && options.embeddings != null) {
    throw new MnemographError(
      "invalid",
      'option "embeddings" is for a graph in this program; a deployment has its own',
      {
        reason: "bad_option",
      },
    );
  }
  for (const place of places) {
    const value = options[place];
    const usable = typeof value === "string" ? value !== "" : value instanceof URL && place !== "indexedDB";
    if (!usable)
      throw new MnemographError("invalid", `option "${place}" must be text, and not empty`, { reason: "bad_option" });
  }
}
