import { MnemographError } from "../errors.js";
import { embedderAt } from "../model/embeddings.js";
import { isRecord, refuseUnknown } from "../params.js";
import { DEFAULT_MODEL, localEmbedder } from "./local.js";
import type { Embedder } from "./vectors.js";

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
    return embedderAt({ ...PATIENCE, ...given });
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
