import type { Embedder } from "../meaning/vectors.js";
import { isRecord, parseJSON } from "../params.js";
import { addressOf, ModelFailure, throwIfRefused } from "./answer.js";
import { post, retrying } from "./chat.js";
import { type Endpoint, endpointOf } from "./settings.js";

/** Checks the settings of an OpenAI-compatible endpoint, and returns it as an embedder. */
export function embedderAt(settings: Record<string, unknown>): Embedder {
  const endpoint = endpointOf(settings, "embeddings");
  const id = JSON.stringify([endpoint.body.model ?? endpoint.url.origin, endpoint.body]);
  return { id, embed: (texts) => embeddingsAt(endpoint, texts) };
}

/** How servers refuse a text that has more tokens than their model reads. */
const TOO_LONG = /too (large|long)|larger than|context (length|size)|less than \d+ tokens/i;
const SHORTEST_CUT = 100;

/** One long text must not keep all the rest from being embedded, so a server that refuses it gets less of it. */
async function embeddingsAt(endpoint: Endpoint, input: string[]): Promise<number[][]> {
  const half = Math.floor(Math.max(...input.map((text) => [...text].length)) / 2);
  const vectors = await request(endpoint, input, half >= SHORTEST_CUT);
  const cut = (text: string) => [...text].slice(0, half).join("");
  return vectors ?? embeddingsAt(endpoint, input.map(cut));
}

function request(endpoint: Endpoint, input: string[], mayCut: boolean): Promise<number[][] | undefined> {
  const { signal } = new AbortController();
  const read = (response: Response, body: string) => {
    if (!response.ok && mayCut && TOO_LONG.test(body)) return undefined;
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
