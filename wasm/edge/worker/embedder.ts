import { MnemographError } from "../../js/errors.js";
import { type Embedder, vectorsFrom } from "../../js/meaning/vectors.js";
import { embedderAt } from "../../js/model/embeddings.js";
import type { Env } from "./env.js";

/** A graph's other requests wait for its search, so the endpoint gets little time and no second try. */
const PATIENCE = { timeoutMillis: 10_000, retries: 0 };

/** keeper.Embedder in Go. */
export interface HostEmbedder {
  model: string;
  embed(texts: string[]): Promise<Uint8Array>;
}

/** The operator's endpoint, if there is one. */
export function embedderOf(env: Env): HostEmbedder | undefined {
  const { EMBEDDINGS_URL: baseUrl, EMBEDDINGS_API_KEY: apiKey, EMBEDDINGS_MODEL: model } = env;
  if (!baseUrl) return undefined;
  const endpoint = (): Embedder => embedderAt({ ...PATIENCE, baseUrl, apiKey, model });
  return {
    model: model || baseUrl,
    async embed(texts) {
      try {
        return await vectorsFrom(endpoint(), texts, "document");
      } catch (error) {
        // Callers are not the operator, and the message has the endpoint's address and its own words.
        const reason = error instanceof MnemographError ? error.reason : "unfit_vectors";
        throw `${reason}; the operator can check this deployment's EMBEDDINGS settings`;
      }
    },
  };
}
