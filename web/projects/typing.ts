// Typing that is not in the book yet. It stays with its project through changes of view and reloads.
import { useProject } from "../engine/index.ts";
import type { Place } from "../engine/protocol.ts";
import { createStore, forget, remember, remembered } from "../ui/index.ts";
import { keyOf } from "./labels.ts";

const held = new Map<string, unknown>();
/** What the browser had no room for, so that closing the tab would lose it. */
const atRisk = new Set<string>();
const changes = createStore({});

addEventListener("beforeunload", (event) => atRisk.size > 0 && event.preventDefault());

const prefixOf = (place: Place | undefined): string => `typing.${place ? keyOf(place) : ""}.`;

/** Like useState, for the open project. Setting undefined drops the typing. */
export function useTyping<T>(name: string): [T | undefined, (value: T | undefined) => void] {
  const key = prefixOf(useProject().place) + name;
  changes.use();
  if (!held.has(key)) held.set(key, remembered(key));
  function set(value: T | undefined) {
    held.set(key, value);
    if (remember(key, value) || value === undefined) atRisk.delete(key);
    else atRisk.add(key);
    changes.set({});
  }
  return [held.get(key) as T | undefined, set];
}

/** A deleted project leaves none of its text behind. */
export function forgetTyping(place: Place): void {
  const prefix = prefixOf(place);
  forget(prefix);
  for (const key of [...held.keys()].filter((one) => one.startsWith(prefix))) {
    held.delete(key);
    atRisk.delete(key);
  }
}
