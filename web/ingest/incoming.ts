import { useEffect, useState } from "preact/hooks";
import { go, href } from "../app/route.ts";
import { project } from "../engine/project.ts";
import { keyOf } from "../projects/labels.ts";
import type { ParamsOf } from "../story/index.ts";
import { createStore, toastError } from "../ui/index.ts";
import { type Chosen, dropped } from "./folders.ts";
import { t } from "./strings.ts";

/** Text that is being previewed, with her choices about it. None of it is saved yet. */
export interface Incoming {
  label: string;
  /** What to call a project that has no name yet. */
  title?: string | undefined;
  input: Pick<ParamsOf<"ingest">, "text" | "files" | "title" | "id">;
  choices: Choices;
  onAdded?(): void;
}

export type Choices = Pick<ParamsOf<"ingest">, "kind" | "encoding" | "fates" | "cuts"> & {
  /** The ids of the missing chapters that she wants removed. */
  remove?: string[];
};

export type Fate = NonNullable<Choices["fates"]>[number];

const previews = createStore<Record<string, Incoming | undefined>>({});

function openKey(): string {
  const { place } = project.get();
  return place ? keyOf(place) : "";
}

/** The open project's preview. Another project has its own. */
export const incoming = {
  use: () => previews.use()[openKey()],
  set: (source: Incoming | undefined) => previews.set({ ...previews.get(), [openKey()]: source }),
};

export function preview(source: Omit<Incoming, "choices"> & Partial<Incoming>): void {
  incoming.set({ choices: {}, ...source });
  go(href("ingest"));
}

/** A backup or a cast list that was given as a manuscript. It is offered for import instead. */
export const importing = createStore<File | undefined>(undefined);
const NOT_PROSE = /\.(jsonl?|[ct]sv)$/i;

export async function previewFiles(choosing: Chosen[] | Promise<Chosen[]>): Promise<void> {
  try {
    const chosen = await choosing;
    const [first] = chosen;
    if (!first) throw new Error(t.emptyFolder);
    if (chosen.length === 1 && NOT_PROSE.test(first.path)) return importing.set(first.file);
    const [top = ""] = first.path.split("/");
    const isOne = chosen.every(({ path }) => path.split("/")[0] === top);
    const named = isOne
      ? { label: top, title: top.replace(/\.\w+$/, "").trim() }
      : { label: t.files({ n: chosen.length }) };
    preview({ ...named, input: { files: await Promise.all(chosen.map(readFile)) } });
  } catch (error) {
    toastError(error);
  }
}

async function readFile({ file, path }: Chosen) {
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw new Error(t.unreadable({ name: file.name }), { cause });
  });
  return { filename: path, bytes: new Uint8Array(buffer) };
}

/** Takes files and folders dropped anywhere on the page, and says whether some are being dragged over it. */
export function useFileDrop(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent, data: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event, event.dataTransfer);
      };
      document.addEventListener(type, listener, { signal: stop.signal });
    };
    on("dragover", () => setDragging(true));
    on("dragleave", (event) => setDragging(event.relatedTarget !== null));
    on("drop", (_, data) => {
      setDragging(false);
      previewFiles(dropped(data));
    });
    return () => stop.abort();
  }, []);
  return dragging;
}
