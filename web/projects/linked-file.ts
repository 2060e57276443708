// Keeps a file that the writer chose up to date, in browsers that allow it. The page only ever writes to it.
import { openDB } from "idb";
import type { RemoteGraph } from "../engine/client.ts";
import { beforeLeaving, openedGraph, project } from "../engine/project.ts";
import type { Place } from "../engine/protocol.ts";
import { explain } from "../i18n/index.ts";
import { isEmpty } from "../story/index.ts";
import { createStore } from "../ui/index.ts";
import { fileTitle, noteBackup } from "./files.ts";
import { keyOf } from "./labels.ts";

interface FileHandle extends FileSystemFileHandle {
  queryPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
}

declare function showSaveFilePicker(options: { suggestedName: string }): Promise<FileHandle>;

interface Link {
  handle: FileHandle;
  /** Set while the file is falling behind: the browser wants permission again, or a write failed. */
  stalled?: { reason: string };
}

const QUIET_MS = 2000;
const WRITE = { mode: "readwrite" } as const;

export const canLinkFile = (): boolean => "showSaveFilePicker" in window;

export const link = createStore<Link | undefined>(undefined);

const handles = () => openDB("mnemograph-links", 1, { upgrade: (database) => database.createObjectStore("handles") });

export async function linkFile(place: Place): Promise<void> {
  const handle = await showSaveFilePicker({ suggestedName: `${fileTitle()}.json` }).catch(() => undefined);
  if (!handle) return; // she closed the picker
  await (await handles()).put("handles", handle, keyOf(place));
  link.set({ handle });
  await save();
}

export async function unlinkFile(place: Place): Promise<void> {
  link.set(undefined);
  await (await handles()).delete("handles", keyOf(place));
}

/** Asking for permission needs a click, so this runs from the banner. */
export async function resumeLink(): Promise<void> {
  await link.get()?.handle.requestPermission(WRITE);
  await save();
}

let timer: ReturnType<typeof setTimeout> | undefined;
let writing = Promise.resolve();

/** Writes after any write that is under way, so that an older copy never lands last. */
function save(source: RemoteGraph | Promise<RemoteGraph> = openedGraph()): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  writing = writing.then(async () => write(await source)).catch(() => {}); // a project that did not open has its banner
  return writing;
}

async function write(graph: RemoteGraph): Promise<void> {
  const handle = link.get()?.handle;
  if (!handle) return;
  const stillLinked = (): boolean => link.get()?.handle === handle;
  try {
    if ((await handle.queryPermission(WRITE)) !== "granted") return link.set({ handle, stalled: { reason: "" } });
    // A project that another tab deleted reads as empty, and must not wipe the only copy.
    if (await isEmpty(graph)) return;
    const { text = "" } = await graph.export({});
    if (!stillLinked()) return;
    const file = await handle.createWritable();
    await file.write(text);
    await file.close();
    if (!stillLinked()) return;
    link.set({ handle });
    noteBackup();
  } catch (error) {
    if (stillLinked()) link.set({ handle, stalled: { reason: explain(error) } });
  }
}

export function keepLinkedFileCurrent(): void {
  const isBehind = () => timer !== undefined && link.get() !== undefined;
  beforeLeaving((graph) => (isBehind() ? save(graph) : writing));
  document.addEventListener("visibilitychange", () => isBehind() && save());
  addEventListener("beforeunload", (event) => {
    if (!isBehind()) return;
    event.preventDefault();
    void save();
  });
  project.watch(async (now, before) => {
    if (now.place && now.place !== before.place) {
      link.set(undefined);
      const handle = canLinkFile() && (await (await handles()).get("handles", keyOf(now.place)));
      if (!handle || project.get().place !== now.place) return;
      link.set({ handle });
    } else if (now.revision === before.revision) return;
    clearTimeout(timer);
    timer = setTimeout(() => save(), QUIET_MS);
  });
}
