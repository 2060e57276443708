import type { Graph } from "mnemograph";
import { graph, project } from "../engine/project.ts";
import { createStore } from "../ui/index.ts";

type Search = Graph["search"];

/** How far the book is embedded, while that goes on. */
export const embedding = createStore<{ done: number; total: number } | undefined>(undefined);

/**
 * A search first embeds what is new, which for a long book takes minutes, and the graph's other calls would wait.
 * So it is stopped after each batch and asked again, behind them.
 */
export async function searchInTurns(params: Parameters<Search>[0]): ReturnType<Search> {
  if (!project.get().embeddings) return graph.search(params);
  const turn = new AbortController();
  function onProgress(done: number, left: number): void {
    const total = Math.max(left, embedding.get()?.total ?? 0);
    embedding.set({ done: total - left + done, total });
    if (done > 0 && done < left) turn.abort();
  }
  try {
    return await graph.search(params, { signal: turn.signal, onProgress });
  } catch (error) {
    if (!turn.signal.aborted) throw error;
    return await searchInTurns(params);
  } finally {
    embedding.set(undefined);
  }
}
