import type { EmbeddingsEndpoint, Failure, Message, ModelStatus } from "mnemograph";

/** A graph on a deployment. */
type Endpoint = { url: string; apiKey: string; graph: string };

/** Where a project lives. */
export type Place = { indexedDB: string } | Endpoint;

/** The engine, packed by Zstandard: its address, or its bytes in the one-file page. */
export type EngineSource = string | Uint8Array<ArrayBuffer>;

export type Task =
  | { kind: "open"; graph: number; place: Place; embeddings: EmbeddingsEndpoint | undefined }
  /** The last argument is the options, less the functions and the signal, which cannot cross to the worker. */
  | { kind: "call"; graph: number; method: string; args: (object | string | undefined)[]; progress: boolean }
  | { kind: "listProjects" }
  | { kind: "deleteProject"; name: string };

export type ToWorker =
  { kind: "start"; engine: EngineSource } | { kind: "cancel"; id: number } | (Task & { id: number });

export type FromWorker =
  | { kind: "done"; id: number; value: unknown; step?: string | undefined }
  | { kind: "failed"; id: number; error: Failure }
  | { kind: "progress"; id: number; done: number; total: number; model: ModelStatus | undefined }
  | { kind: "changed"; graph: number }
  | { kind: "warnings"; graph: number; warnings: Message[] };
