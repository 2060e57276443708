import type { Place } from "../engine/protocol.ts";
import { createStore, remember, remembered } from "../ui/index.ts";

/** What this browser remembers of a project without opening it. Losing it loses no work. */
export interface Label {
  name?: string | undefined;
  /** When its file was last exported, in epoch milliseconds. */
  backedUp?: number;
  /** For a graph on a deployment. The key is never kept here. */
  endpoint?: { url: string; graph: string };
}

/** Browsers already hold labels under this key. */
const STORAGE_KEY = "shelf";

const load = () => remembered<Record<string, Label>>(STORAGE_KEY) ?? {};

export const projectLabels = createStore(load());
addEventListener("storage", () => projectLabels.set(load()));

export function keyOf(place: Place): string {
  return "url" in place ? `${place.url} ${place.graph}` : place.indexedDB;
}

/** Changes a project's label, or drops it if no change is given. */
export function relabel(place: Place, change?: Label): void {
  const { [keyOf(place)]: old, ...others } = load();
  projectLabels.set(change ? { ...others, [keyOf(place)]: { ...old, ...change } } : others);
  remember(STORAGE_KEY, projectLabels.get());
}
