// Replaces a file and its log together, though only one name can change at a time.
//
// Both are first written under other names, the file before the log. Renaming the file is the moment of
// change. So after a crash, a new file that is still waiting means "before", and a new log alone means "after".
import type * as fs from "node:fs";
import { dirname } from "node:path";
import { create, HELD, modeOf, quietly, remove, rename, stat, syncFolder, tolerating } from "./disk.js";
import type { Contents } from "./store.js";

export interface Paths {
  file: string;
  log: string;
}

export interface Stats {
  file: fs.BigIntStats | undefined;
  log: fs.BigIntStats | undefined;
}

const next = (path: string) => `${path}.next`;

/**
 * The log is open only to those who may write the file. Nobody thinks to chmod it, and it may be long
 * before a program sees that the file has been made private.
 */
export function logMode(file: fs.BigIntStats | undefined): number {
  const writers = file ? modeOf(file) & 0o022 : 0;
  return 0o600 | writers | (writers << 1);
}

/** Gives undefined, with nothing changed, if `mayCommit` says no at the last moment. */
export function swap(paths: Paths, contents: Contents, mayCommit: () => boolean): Stats | undefined {
  const folder = dirname(paths.file);
  const like = stat(paths.file);
  let stats: Stats;
  recover(paths);
  try {
    const file = create(next(paths.file), contents.file, like);
    syncFolder(folder);
    stats = { file, log: create(next(paths.log), contents.log, like, logMode(like)) };
    syncFolder(folder);
    if (!mayCommit()) {
      recover(paths);
      return undefined;
    }
    rename(next(paths.file), paths.file);
  } catch (error) {
    quietly(() => recover(paths));
    throw error;
  }
  try {
    tolerating(HELD, () => recover(paths)); // a log that is held stays under its other name, where readers find it
  } catch {
    recover(paths); // the change has happened, so it is worth a second try before reporting a failure
  }
  return stats;
}

/** Finishes or takes back a swap that was cut short. The caller holds the lock. */
export function recover(paths: Paths): void {
  const folder = dirname(paths.file);
  if (stat(next(paths.file))) {
    remove(next(paths.log));
    syncFolder(folder);
    remove(next(paths.file));
  } else if (stat(next(paths.log))) {
    syncFolder(folder);
    rename(next(paths.log), paths.log);
    syncFolder(folder);
  }
}

/** Where the log is, for a reader who may not write and so cannot recover. */
export function currentLog(paths: Paths): string {
  return !stat(next(paths.file)) && stat(next(paths.log)) ? next(paths.log) : paths.log;
}
