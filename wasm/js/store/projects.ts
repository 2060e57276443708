import { announce, rangeOf, transact } from "./database.js";
import { vectorsOfProject } from "./vectors-indexeddb.js";

/** A graph in this origin's IndexedDB. */
export interface Project {
  /** What to pass as `open({indexedDB})`. */
  name: string;
  /** When it was last written, in epoch milliseconds. */
  updated: number;
}

/** The projects in this origin's IndexedDB, the most recently written first. */
export function listProjects(): Promise<Project[]> {
  return transact("readonly", async (transaction) => {
    const projects: Project[] = [];
    for await (const { key, value } of transaction.objectStore("heads")) {
      projects.push({ name: key, updated: value.updated });
    }
    return projects.sort((a, b) => b.updated - a.updated);
  });
}

/** Erases a project, if there is one by that name. A tab that has it open finds it empty. */
export async function deleteProject(name: string): Promise<void> {
  await transact("readwrite", async (transaction) => {
    await transaction.objectStore("heads").delete(name);
    await transaction.objectStore("files").delete(name);
    await transaction.objectStore("log").delete(rangeOf(name));
    await transaction.objectStore("setAside").delete(rangeOf(name));
  });
  await vectorsOfProject(name).erase();
  announce(name);
}
