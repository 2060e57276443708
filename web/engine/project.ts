import { type EmbeddingsEndpoint, type Message, MnemographError } from "mnemograph";
import { createStore } from "../ui/store.ts";
import { listProjects, openGraph, type RemoteGraph } from "./client.ts";
import type { Place } from "./protocol.ts";

/** The project that this tab has open. */
interface ProjectState {
  place: Place | undefined;
  /** Where it searches by meaning. This holds a key, so it is never stored. */
  embeddings?: EmbeddingsEndpoint | undefined;
  /** True once it has opened. Calls made before then wait. */
  ready: boolean;
  /** Grows with every write, from this tab or another, and when another project opens. */
  revision: number;
  /** Why it could not be opened, or why the latest write could not be stored. */
  error: MnemographError | undefined;
  warnings: Message[];
}

/** Each tab keeps to its own project across reloads; a new tab starts at the one written last. */
const TAB_KEY = "mnemograph.place";

export const project = createStore<ProjectState>({
  place: undefined,
  ready: false,
  revision: 0,
  error: undefined,
  warnings: [],
});
let opening: Promise<RemoteGraph> | undefined;

/** Gives the id of this tab's latest write, or nothing if that changed nothing. */
export const latestStep = (): string | undefined => step;
let step: string | undefined;

const update = (change: Partial<ProjectState>): void => project.set({ ...project.get(), ...change });

export function dismissWarnings(): void {
  update({ warnings: [] });
}

export function newPlace(): { indexedDB: string } {
  return { indexedDB: `book-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}` };
}

/** Leaves the tab's project for the one written last, or for an empty one. */
export function openLatestProject(): Promise<RemoteGraph> {
  sessionStorage.removeItem(TAB_KEY);
  // Opening creates a project. Under a deleted one's name, other tabs would take it for theirs, emptied.
  return openProject(lastPlace(newPlace().indexedDB));
}

async function lastPlace(ifNone = "book"): Promise<Place> {
  const remembered = sessionStorage.getItem(TAB_KEY);
  if (remembered) return JSON.parse(remembered);
  return { indexedDB: (await listProjects())[0]?.name ?? ifNone };
}

const farewells: ((graph: RemoteGraph) => Promise<unknown>)[] = [];

/** Gives a last use of each project's graph, before another opens. */
export const beforeLeaving = (farewell: (typeof farewells)[number]): void => void farewells.push(farewell);

async function leave(graph: RemoteGraph): Promise<void> {
  await Promise.allSettled(farewells.map((farewell) => farewell(graph)));
  await graph.close();
}

/** The project that is open now. Unlike `graph`, it stays that one. */
export const openedGraph = (): Promise<RemoteGraph> => opening ?? openProject(lastPlace());

/** Makes this the tab's project, closing the one before. */
export function openProject(where: Place | Promise<Place>, embeddings?: EmbeddingsEndpoint): Promise<RemoteGraph> {
  const previous = opening;
  const current = (async () => {
    update({ ready: false, error: undefined, warnings: [], embeddings });
    await previous?.then(leave).catch(() => {});
    const place = await where;
    sessionStorage.setItem(TAB_KEY, JSON.stringify(place));
    update({ place });
    const graph = await openGraph(
      place,
      {
        changed: () => update({ revision: project.get().revision + 1, error: undefined }),
        wrote: (written) => {
          step = written;
        },
        failed: (error) => error.code === "storage" && update({ error }),
        warned: (warnings) => update({ warnings }),
      },
      embeddings,
    );
    update({ ready: true, revision: project.get().revision + (previous ? 1 : 0) });
    return graph;
  })();
  current.catch((cause: unknown) => {
    const error =
      cause instanceof MnemographError
        ? cause
        : new MnemographError("storage", String(cause), { reason: "browser_storage" });
    update({ error, revision: project.get().revision + 1 });
  });
  opening = current;
  return current;
}

/** Whichever project is open when a method is called. */
export const graph = new Proxy(
  {},
  {
    get: (_, method) =>
      method === "then" ? undefined : async (...args: unknown[]) => Reflect.get(await openedGraph(), method)(...args),
  },
) as RemoteGraph;
