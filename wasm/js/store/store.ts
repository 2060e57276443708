import type { Bytes } from "../bytes.js";

/** A graph as stored: the JSON file, and the log of writes that extends it. Either is empty if absent. */
export interface Contents {
  file: Bytes;
  log: Bytes;
}

/** When the log is folded into the file. */
export interface FoldPolicy {
  /** After this long without a write, and on closing. Absent where nothing outlives the graph. */
  idleMillis?: number;
  /** When it has grown by more than the file's size, but not before it has grown by this much. */
  minBytes: number;
}

/** Holds what can be made again from a graph, so nothing here need be durable. */
export interface Cache {
  read(): Promise<Bytes>;
  append(bytes: Bytes): Promise<void>;
  erase(): Promise<void>;
}

/**
 * Keeps one graph's bytes, which others may change too. A store remembers the revision that it last
 * read or wrote, and refuses to write over any other. A write resolves only once it is durable.
 * Its methods are called one at a time, and reject with the code `storage`.
 */
export interface Store {
  /** Names the place in messages. */
  readonly label: string;
  readonly folding: FoldPolicy;
  readonly vectors: Cache;
  /** For the search index, where programs come and go. */
  readonly index?: Cache;
  load(): Promise<Contents>;
  /** What was appended since the revision last seen, or "replaced" if everything must be loaded again. */
  poll(): Promise<Bytes | "replaced">;
  /** Resolves false, having written nothing, if somebody else wrote first. */
  append(entry: Bytes): Promise<boolean>;
  /** Swaps the file and the log together. Resolves false, having written nothing, if somebody else wrote first. */
  replace(contents: Contents): Promise<boolean>;
  /** Moves the log out of the way, or copies it. Resolves with where it went, or false if somebody else wrote first. */
  setAside(copy: boolean): Promise<string | false>;
  /** Deletes every log that was set aside. */
  eraseSetAside(): Promise<void>;
  /** Keeps other writers out while the work runs. The work may use the other methods. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Calls the listener when somebody else may have written. Returns the function that stops it. */
  watch(listener: () => void): () => void;
  close(): void;
}
