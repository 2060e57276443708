// The engine runs here so that reading a book never freezes the page.
import { decompress } from "fzstd";
import { type CallOptions, deleteProject, type Graph, listProjects, MnemographError, open } from "mnemograph";
import type { EngineSource, FromWorker, Task, ToWorker } from "./protocol.ts";

const graphs = new Map<number, Graph>();
const running = new Map<number, AbortController>();
let wasm: () => Promise<Uint8Array>;

const send = (message: FromWorker): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") wasm = preload(data.engine);
  else if (data.kind === "cancel") running.get(data.id)?.abort();
  else void answer(data.id, data);
});

/** Starts the download at once, and again when the engine is next wanted if it failed. */
function preload(source: EngineSource): () => Promise<Uint8Array> {
  let bytes = unpack(source);
  bytes.catch(() => {}); // told to whoever opens a project
  return () => {
    bytes = bytes.catch(() => unpack(source));
    return bytes;
  };
}

async function unpack(source: EngineSource): Promise<Uint8Array> {
  try {
    // Not through a Blob, which WebKit cannot read in a worker of a page on the disk.
    const response = typeof source === "string" ? await fetch(source) : new Response(source);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return decompress(new Uint8Array(await response.arrayBuffer()));
  } catch (cause) {
    throw new MnemographError("unavailable", `the engine did not load (${cause})`, {
      reason: "engine_not_loaded",
      cause,
    });
  }
}

async function answer(id: number, task: Task): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    let step: string | undefined;
    const value = await perform(task, {
      signal: controller.signal,
      onProgress: (done, total, model) => send({ kind: "progress", id, done, total, model }),
      onWrite: (written) => {
        step = written;
      },
    });
    send({ kind: "done", id, value, step });
  } catch (error) {
    const { code, message, reason, args } =
      error instanceof MnemographError ? error : new MnemographError("internal", String(error), { reason: "bug" });
    send({ kind: "failed", id, error: { type: code, message, reason, args } });
  } finally {
    running.delete(id);
  }
}

function perform(task: Task, options: CallOptions): Promise<unknown> {
  switch (task.kind) {
    case "open":
      return openGraph(task);
    case "call":
      return callGraph(task, options);
    case "listProjects":
      return listProjects();
    case "deleteProject":
      return deleteProject(task.name);
  }
}

async function openGraph(task: Task & { kind: "open" }): Promise<void> {
  const graph = await open({ ...task.place, embeddings: task.embeddings, wasm: await wasm() });
  graphs.set(task.graph, graph);
  graph.subscribe(() => send({ kind: "changed", graph: task.graph }));
  send({ kind: "warnings", graph: task.graph, warnings: [...graph.warningDetails] });
}

async function callGraph(
  task: Task & { kind: "call" },
  { onProgress, onWrite, signal }: CallOptions,
): Promise<unknown> {
  const graph = graphs.get(task.graph);
  if (!graph) throw new MnemographError("unavailable", "the project was closed", { reason: "closed" });
  if (task.method === "close") graphs.delete(task.graph);
  const options = { signal, ...(task.progress && { onProgress }), ...(task.method !== "readWithModel" && { onWrite }) };
  const warned = graph.warnings.length;
  try {
    const args = task.args.with(-1, Object.assign(options, task.args.at(-1)));
    return await Reflect.apply(Reflect.get(graph, task.method), graph, args);
  } finally {
    if (graph.warnings.length > warned)
      send({ kind: "warnings", graph: task.graph, warnings: [...graph.warningDetails] });
  }
}
