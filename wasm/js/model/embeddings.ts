import { isRecord, parseJSON } from "../params.js";
import { addressOf, ModelFailure, throwIfRefused } from "./answer.js";
import { post, retrying } from "./chat.js";
import type { Endpoint } from "./settings.js";

/** Asks an OpenAI-compatible endpoint for the vectors of some texts. */
export function embeddingsAt(endpoint: Endpoint, input: string[]): Promise<number[][]> {
  const { signal } = new AbortController();
  const read = (response: Response, body: string) => {
    throwIfRefused(endpoint, response, body);
    const answer = parseJSON(body);
    const items: unknown[] = isRecord(answer) && Array.isArray(answer.data) ? answer.data : [];
    const vectors: number[][] = [];
    for (const [position, item] of items.entries()) {
      // Gemini leaves out an index of 0.
      if (isRecord(item) && Array.isArray(item.embedding)) vectors[Number(item.index ?? position)] = item.embedding;
    }
    if (vectors.filter(Boolean).length === input.length) return vectors;
    throw new ModelFailure(`${addressOf(endpoint)} did not answer with embeddings; check the base URL`, {
      reason: "not_a_model",
    });
  };
  return retrying(endpoint, { signal, onWait() {} }, () => post(endpoint, { ...endpoint.body, input }, signal, read));
}
