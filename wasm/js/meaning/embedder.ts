import { MnemographError } from "../errors.js";
import { embeddingsAt } from "../model/embeddings.js";
import { endpointOf } from "../model/settings.js";
import { isRecord, refuseUnknown } from "../params.js";
import { DEFAULT_MODEL, localEmbedder } from "./local.js";

/** Turns texts into vectors. */
export interface Embedder {
  /** Names the model. When it changes, every vector is made again. */
  id: string;
  /** Resolves with a vector for each text, in order. Some models want to know which side of a search a text is on. */
  embed(texts: string[], side: "query" | "document"): Promise<readonly ArrayLike<number>[]>;
}

/** An OpenAI-compatible embeddings endpoint. */
export interface EmbeddingsEndpoint {
  /** The address that `/embeddings` is added to. There is no default. */
  baseUrl: string;
  apiKey?: string | undefined;
  model?: string | undefined;
  /** How long one request may take. The default is a minute. */
  timeoutMillis?: number | undefined;
  /** More fields for the request's body, such as `dimensions`. */
  body?: Record<string, unknown> | undefined;
}

/** The default model in this process, another by its name on Hugging Face or its folder, an endpoint, or a function. */
export type Embeddings = "local" | { model: string } | EmbeddingsEndpoint | Embedder;

/** A search waits for the endpoint, so it is given less patience than a model that reads a book. */
const PATIENCE = { timeoutMillis: 60_000, retries: 1 };

/** Checks the setting. Nothing is loaded or sent until the first search. */
export function embedderOf(given: unknown): Embedder {
  if (given === "local") return localEmbedder(DEFAULT_MODEL);
  if (isRecord(given) && "baseUrl" in given) {
    refuseUnknown(given, ["baseUrl", "apiKey", "model", "timeoutMillis", "body"], "embeddings setting");
    const endpoint = endpointOf({ ...PATIENCE, ...given }, "embeddings");
    const id = JSON.stringify([endpoint.body.model ?? endpoint.url.origin, endpoint.body]);
    return { id, embed: (texts) => embeddingsAt(endpoint, texts) };
  }
  if (isRecord(given) && typeof given.embed === "function" && isName(given.id)) return given as unknown as Embedder;
  if (isRecord(given) && isName(given.model) && Object.keys(given).length === 1) return localEmbedder(given.model);
  throw new MnemographError("invalid", 'embeddings must be "local", {model}, {baseUrl, apiKey, model} or {id, embed}', {
    reason: "bad_model_setting",
  });
}

function isName(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}
