import type { ModelReading, ModelSettings, ModelStatus } from "mnemograph";
import { currentAsOf } from "../app/route.ts";
// A model's reading goes on while the writer is in other views, so its state lives outside them.
import { graph, project } from "../engine/project.ts";
import { createStore } from "../ui/index.ts";

interface Run {
  progress?: { done: number; total: number };
  /** When a request that the server put off will be sent again. */
  resumesAt?: number | undefined;
  error?: unknown;
  reading?: ModelReading;
}

export const run = createStore<Run>({});
let stopper = new AbortController();

export const stopRun = (): void => stopper.abort();

// A project cannot close while a model reads it.
project.watch(({ ready }) => {
  if (ready) return;
  stopRun();
  run.set({});
});

export async function startRun(model: ModelSettings, total: number): Promise<void> {
  stopper = new AbortController();
  const { signal } = stopper;
  const onProgress = (done: number, total: number, status?: ModelStatus): void =>
    run.set({ progress: { done, total }, resumesAt: status?.waiting && Date.now() + status.waiting.millis });
  onProgress(0, total);
  try {
    run.set({ reading: await graph.readWithModel({ model, asOf: currentAsOf(), signal, onProgress }) });
  } catch (error) {
    run.set(signal.aborted ? {} : { error });
  }
}
