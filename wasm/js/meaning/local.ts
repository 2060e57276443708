import { platform } from "#platform";
import { messageOf } from "../errors.js";
import type { Embedder } from "./vectors.js";

/** Small, Apache-licensed, and trained to put a sentence beside its paraphrases in over fifty languages. */
export const DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/** The default's 8-bit weights, a quarter of the download. Despite their name they run on any processor. */
const DEFAULT_WEIGHTS = { dtype: "fp32", model_file_name: "model_quint8_avx2" };

type Extractor = (texts: string[], options: { pooling: string }) => Promise<{ tolist(): number[][] }>;

/** The part of @huggingface/transformers that is used. Its own types would burden every user of ours. */
export interface Transformers {
  pipeline(task: "feature-extraction", model: string, options: object): Promise<Extractor>;
}

/** Graphs share a model, which takes hundreds of megabytes. */
const loaded = new Map<string, Promise<Extractor>>();

async function load(model: string): Promise<Extractor> {
  const { pipeline } = await platform.transformers().catch((error) => {
    throw new Error(`a local model needs Node and "npm install @huggingface/transformers" (${messageOf(error)})`);
  });
  return pipeline("feature-extraction", model, model === DEFAULT_MODEL ? DEFAULT_WEIGHTS : { dtype: "fp32" });
}

function extractorOf(model: string): Promise<Extractor> {
  const extractor = loaded.get(model) ?? load(model);
  loaded.set(model, extractor);
  extractor.catch(() => loaded.delete(model)); // so that the next search tries again
  return extractor;
}

export function localEmbedder(model: string): Embedder {
  // The two common families that differ from the rest, by their model cards.
  const prefixes = /\be5\b/i.test(model) ? { query: "query: ", document: "passage: " } : { query: "", document: "" };
  const pooling = /\bbge\b/i.test(model) ? "cls" : "mean";
  return {
    id: model,
    async embed(texts, side) {
      const extract = await extractorOf(model);
      const vectors: number[][] = [];
      // One at a time: 8-bit weights round a batch as a whole, so a text's vector would depend on its company.
      for (const text of texts) vectors.push(...(await extract([prefixes[side] + text], { pooling })).tolist());
      return vectors;
    },
  };
}
