import type { Graph } from "mnemograph";
import { graph } from "../engine/project.ts";
import { createStore } from "../ui/index.ts";

type Search = Graph["search"];

/** How far the book is embedded, while that goes on. */
export const embedding = createStore<{ done: number; total: number } | undefined>(undefined);

/** A search by meaning first embeds what is new, which for a long book takes minutes. */
export async function searchWithProgress(params: Parameters<Search>[0]): ReturnType<Search> {
  try {
    return await graph.search(params, { onProgress: (done, total) => embedding.set({ done, total }) });
  } finally {
    embedding.set(undefined);
  }
}
