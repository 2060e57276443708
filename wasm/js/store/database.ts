import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Bytes } from "../bytes.js";
import { MnemographError, messageOf } from "../errors.js";

/** A project's revision. */
export interface Head {
  /** Changes whenever anything but an append happens. */
  generation: string;
  logBytes: number;
  /** When it was last written, in epoch milliseconds. */
  updated: number;
}

/** One database holds all projects. Every key is, or starts with, a project's name. */
interface Layout extends DBSchema {
  heads: { key: string; value: Head };
  files: { key: string; value: Bytes };
  log: { key: [project: string, offset: number]; value: Bytes };
  setAside: { key: [project: string, millis: number]; value: Bytes };
}

export const DATABASE = "mnemograph";
const VERSION = 1;
const TABLES = ["heads", "files", "log", "setAside"] as const;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Layout, typeof TABLES, Mode>;

let connection: Promise<IDBPDatabase<Layout>> | undefined;

function connect(): Promise<IDBPDatabase<Layout>> {
  if (typeof indexedDB === "undefined") {
    throw new MnemographError("invalid", "there is no IndexedDB here; in Node use open({file: path})", {
      reason: "no_indexeddb",
    });
  }
  const forget = () => {
    connection = undefined;
  };
  connection ??= openDB<Layout>(DATABASE, VERSION, {
    upgrade(database) {
      for (const table of TABLES) database.createObjectStore(table);
    },
    // Another tab wants to upgrade or delete the database, and waits until we let go.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  }).catch((error) => {
    forget();
    throw error;
  });
  return connection;
}

/** Safari drops a connection without its close event, as when a tab was in the background. A new one works. */
async function begin<Mode extends "readonly" | "readwrite">(mode: Mode): Promise<Transaction<Mode>> {
  const start = (database: IDBPDatabase<Layout>) => database.transaction(TABLES, mode, { durability: "strict" });
  const used = connect();
  const database = await used;
  try {
    return start(database);
  } catch {
    database.close();
    if (connection === used) connection = undefined;
    return start(await connect());
  }
}

/** Runs the work in one transaction, and resolves once that is complete: for a write, on disk. */
export async function transact<Mode extends "readonly" | "readwrite", Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  try {
    const transaction = await begin(mode);
    const working = work(transaction).catch((error) => {
      abandon(transaction);
      throw error;
    });
    const [worked, committed] = await Promise.allSettled([working, transaction.done]);
    if (worked.status === "rejected") throw transaction.error ?? worked.reason;
    if (committed.status === "rejected") throw committed.reason;
    return worked.value;
  } catch (cause) {
    throw cause instanceof MnemographError ? cause : storageError(cause);
  }
}

/** A request that throws, unlike one that fails, would leave the earlier ones to be committed. */
function abandon(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has aborted by itself.
  }
}

function storageError(cause: unknown): MnemographError {
  if (cause instanceof DOMException && cause.name === "QuotaExceededError") {
    const message = "the browser's storage is full; export your work, then free some space or delete a project";
    return new MnemographError("storage", message, { reason: "browser_full", cause });
  }
  const message = `the browser's storage failed (${messageOf(cause)}); check that this site may store data, then try again`;
  return new MnemographError("storage", message, { reason: "browser_storage", cause });
}

/** The keys of a project's log, or of its logs set aside, from a position on. */
export function rangeOf(project: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([project, from], [project, Number.POSITIVE_INFINITY]);
}

/** Names a project's lock, and the channel on which its writers tell other tabs. */
export function channelOf(project: string): string {
  return `${DATABASE}:${project}`;
}

export function announce(project: string): void {
  const channel = new BroadcastChannel(channelOf(project));
  channel.postMessage(null);
  channel.close();
}
