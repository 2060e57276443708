import * as fs from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Bytes, NO_BYTES } from "../bytes.js";
import { MnemographError, messageOf } from "../errors.js";
import { cacheBeside } from "./cache-file.js";
import {
  codeOf,
  create,
  extend,
  HELD,
  modeOf,
  quietly,
  readRange,
  remove,
  rename,
  stat,
  syncFolder,
  tolerating,
} from "./disk.js";
import { FileLock } from "./lock.js";
import type { Cache, Contents, Store } from "./store.js";
import { currentLog, logMode, type Paths, recover, type Stats, swap } from "./swap.js";

/** Why a lock may be impossible in a folder that can still be read. */
const UNWRITABLE = ["EACCES", "EPERM", "EROFS", "ENOSPC", "EDQUOT", "ENOENT"];

/** Stands between a log's name and the time when it was set aside. */
const SET_ASIDE = ".set-aside-";

const FIXES: Record<string, string> = {
  ENOSPC: "free some disk space and try again",
  EDQUOT: "free some disk space and try again",
  EACCES: "check the permissions of the file and its folder",
  EPERM: "check the permissions of the file and its folder",
  EROFS: "move the graph to a disk that can be written",
};

/** A JSON file, with its log and its lock beside it. */
export class FileStore implements Store {
  readonly label: string;
  readonly folding = { idleMillis: 1000, minBytes: 1 << 20 };
  readonly vectors: Cache;
  readonly index: Cache;
  readonly #paths: Paths;
  readonly #lock: FileLock;
  #seen: Stats = { file: undefined, log: undefined };
  /** The log that was read is still under its other name, so nothing may be written until it has been moved. */
  #swapPending = false;

  constructor(location: string | URL) {
    this.label = String(location);
    try {
      const isPath = typeof location === "string" && !location.startsWith("file://");
      const file = realPath(isPath ? resolve(location) : fileURLToPath(location));
      this.#paths = { file, log: `${file}.log` };
      this.vectors = cacheBeside(file, "vectors");
      this.index = cacheBeside(file, "index");
      this.#lock = new FileLock(`${file}.lock`);
    } catch (error) {
      throw this.#failure("open", error);
    }
  }

  load(): Promise<Contents> {
    return this.#read(() => {
      if (this.#lock.taken) tolerating(HELD, () => recover(this.#paths));
      // Measured before reading, so that a change in between is seen by the next poll.
      const seen = this.#stats();
      const logPath = currentLog(this.#paths);
      const file = readRange(this.#paths.file, 0, sizeOf(seen.file));
      const readLog = () => readRange(logPath, 0, sizeOf(logPath === this.#paths.log ? seen.log : stat(logPath)));
      const log = this.#unlessPrivate(readLog) ?? NO_BYTES;
      if (seen.file && file.length === 0 && log.length > 0) {
        const fix = "restore it from a backup, or delete it to start afresh";
        throw new MnemographError("corrupt", `${this.label} is empty, though it has held a graph; ${fix}`, {
          reason: "emptied_file",
        });
      }
      this.#seen = seen;
      this.#swapPending = logPath !== this.#paths.log;
      return { file, log };
    });
  }

  async poll(): Promise<Bytes | "replaced"> {
    try {
      if (this.#unchanged()) return NO_BYTES;
    } catch (error) {
      throw this.#failure("read", error);
    }
    // Under the lock, so that an entry which its writer is about to take back is never read.
    return this.#read(() => {
      const [was, now] = [this.#seen, this.#stats()];
      const appended = same(now.file, was.file) && now.log?.ino === was.log?.ino && sizeOf(now.log) > sizeOf(was.log);
      if (!appended) return "replaced";
      const tail = this.#unlessPrivate(() => readRange(this.#paths.log, sizeOf(was.log), sizeOf(now.log)));
      this.#seen = now;
      return tail ?? NO_BYTES;
    });
  }

  append(entry: Bytes): Promise<boolean> {
    return this.#write(() => {
      const { file, log } = this.#seen;
      this.#seen = { file, log: log ? extend(this.#paths.log, sizeOf(log), entry) : this.#startLog(entry) };
      return true;
    });
  }

  async replace(contents: Contents): Promise<boolean> {
    // The folder may have been removed since the graph was opened.
    if (!this.#seen.file) quietly(() => fs.mkdirSync(dirname(this.#paths.file), { recursive: true }));
    return this.#write(() => {
      const stats = swap(this.#paths, contents, () => this.#mayWrite());
      if (stats) this.#seen = stats;
      return stats !== undefined;
    });
  }

  setAside(copy: boolean): Promise<string | false> {
    return this.#write(() => {
      const place = this.#paths.log + SET_ASIDE + new Date().toISOString().replace(/[:.]/g, "-");
      const { file, log } = this.#seen;
      if (copy) create(place, readRange(this.#paths.log, 0, sizeOf(log)), file, logMode(file));
      else rename(this.#paths.log, place);
      syncFolder(dirname(place));
      if (!copy) this.#seen = { file, log: undefined };
      return place;
    });
  }

  async eraseSetAside(): Promise<void> {
    const [folder, prefix] = [dirname(this.#paths.log), basename(this.#paths.log) + SET_ASIDE];
    try {
      // The log from before the purge, if something held it while it was to be replaced.
      if (currentLog(this.#paths) !== this.#paths.log) await this.exclusively(async () => recover(this.#paths));
      const names = fs.readdirSync(folder).filter((name) => name.startsWith(prefix));
      for (const name of names) remove(resolve(folder, name));
      if (names.length > 0) syncFolder(folder);
    } catch (error) {
      throw this.#failure("erase the earlier logs beside", error);
    }
  }

  async exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#lock.taken) return work();
    await this.#lock.acquire().catch((error) => Promise.reject(this.#failure("save", error)));
    try {
      return await work();
    } finally {
      this.#lock.release();
    }
  }

  watch(listener: () => void): () => void {
    const names = [this.#paths.file, this.#paths.log].map((path) => basename(path));
    try {
      const watcher = fs.watch(dirname(this.#paths.file), { persistent: false }, (_event, name) => {
        if (name === null || names.includes(name)) listener();
      });
      watcher.on("error", () => watcher.close());
      return () => watcher.close();
    } catch (error) {
      throw this.#failure("watch", error);
    }
  }

  close(): void {
    this.#lock.tidy();
  }

  /** Another user, who may only read the file, sees it as it was last folded. */
  #unlessPrivate(readLog: () => Bytes): Bytes | undefined {
    const mayWrite = tolerating(UNWRITABLE, () => fs.accessSync(this.#paths.file, fs.constants.W_OK) ?? true);
    return tolerating(mayWrite ? [] : ["EACCES"], readLog);
  }

  #startLog(entry: Bytes): fs.BigIntStats {
    try {
      const log = create(this.#paths.log, entry, this.#seen.file, logMode(this.#seen.file));
      syncFolder(dirname(this.#paths.log));
      return log;
    } catch (error) {
      quietly(() => remove(this.#paths.log));
      throw error;
    }
  }

  /** Reads under the lock if one can be had: a full or read-only disk must not stop reading. */
  async #read<Result>(read: () => Result): Promise<Result> {
    const ours = !this.#lock.taken;
    try {
      if (ours) await this.#lock.acquire().catch(unlessUnwritable);
      return read();
    } catch (error) {
      throw this.#failure("read", error);
    } finally {
      if (ours) this.#lock.release();
    }
  }

  #write<Result>(write: () => Result): Promise<Result | false> {
    return this.exclusively(async () => {
      try {
        if (this.#swapPending) recover(this.#paths);
        this.#swapPending = false;
        if (!this.#mayWrite()) return false;
        // Renaming would go through even where the user has made the file read-only.
        if (this.#seen.file) fs.accessSync(this.#paths.file, fs.constants.W_OK);
        if (this.#seen.log) fs.accessSync(this.#paths.log, fs.constants.R_OK); // or its writes would be lost
        return write();
      } catch (error) {
        throw this.#failure("save", error);
      }
    });
  }

  #mayWrite(): boolean {
    return this.#lock.intact && this.#unchanged();
  }

  #unchanged(): boolean {
    const { file, log } = this.#stats();
    return same(file, this.#seen.file) && same(log, this.#seen.log);
  }

  /** Also has the log follow a change of the file's permissions. */
  #stats(): Stats {
    const [file, log] = [stat(this.#paths.file), stat(this.#paths.log)];
    const mode = logMode(file);
    if (log && modeOf(log) !== mode && process.platform !== "win32") quietly(() => fs.chmodSync(this.#paths.log, mode));
    return { file, log };
  }

  #failure(verb: string, cause: unknown): MnemographError {
    if (cause instanceof MnemographError) return cause;
    const fix = FIXES[codeOf(cause) ?? ""] ?? "check the path and the disk, then try again";
    return new MnemographError("storage", `could not ${verb} ${this.label} (${messageOf(cause)}); ${fix}`, {
      reason: "disk_failed",
      cause,
    });
  }
}

/** Follows links, so that every way to a file shares one lock, and a fold replaces the file and not the link. */
function realPath(path: string): string {
  const found = stat(path);
  if (found && !found.isFile()) {
    throw new MnemographError("invalid", `${path} is not a file; give the path of a file, such as memory_graph.json`, {
      reason: "not_a_file",
    });
  }
  if (found) return fs.realpathSync(path);
  fs.mkdirSync(dirname(path), { recursive: true });
  const folder = fs.realpathSync(dirname(path));
  const target = tolerating(["ENOENT", "EINVAL"], () => fs.readlinkSync(path));
  return target ? realPath(resolve(folder, target)) : resolve(folder, basename(path));
}

function unlessUnwritable(error: unknown): void {
  if (!UNWRITABLE.includes(codeOf(error) ?? "")) throw error;
}

function same(a: fs.BigIntStats | undefined, b: fs.BigIntStats | undefined): boolean {
  return a?.ino === b?.ino && a?.size === b?.size && a?.mtimeNs === b?.mtimeNs;
}

function sizeOf(stats: fs.BigIntStats | undefined): number {
  return Number(stats?.size ?? 0);
}
