import { currentAsOf } from "../app/route.ts";
// A model's reading goes on while the writer is in other views, so its state lives outside them.
import { graph, project } from "../engine/project.ts";
import { createStore } from "../ui/index.ts";

export interface Settings {
  baseUrl: string;
  model: string;
  apiKey: string;
}

interface Run {
  progress?: { done: number; total: number };
  error?: unknown;
  notes?: string[];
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

export async function startRun(model: Settings, total: number): Promise<void> {
  stopper = new AbortController();
  const { signal } = stopper;
  const onProgress = (done: number, total: number): void => run.set({ progress: { done, total } });
  onProgress(0, total);
  try {
    run.set({ notes: (await graph.readWithModel({ model, asOf: currentAsOf(), signal, onProgress })).warnings });
  } catch (error) {
    run.set(signal.aborted ? {} : { error });
  }
}
