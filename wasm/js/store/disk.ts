// Durable file operations. They are synchronous so that nothing else in the process, a long engine call
// least of all, can come between a store's check of the revision and its write.
import * as fs from "node:fs";
import { type Bytes, NO_BYTES } from "../bytes.js";

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Runs the operation, and gives undefined if it fails with one of these codes. */
export function tolerating<Result>(codes: readonly string[], operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if (codes.includes(codeOf(error) ?? "")) return undefined;
    throw error;
  }
}

/** For tidying up, where a failure leaves only something that the next run removes. */
export function quietly(operation: () => void): void {
  try {
    operation();
  } catch {
    // See above.
  }
}

export function stat(path: string): fs.BigIntStats | undefined {
  return fs.statSync(path, { bigint: true, throwIfNoEntry: false });
}

export function remove(path: string): void {
  tolerating(["ENOENT"], () => patiently(() => fs.unlinkSync(path)));
}

export function rename(from: string, to: string): void {
  patiently(() => fs.renameSync(from, to));
}

/** On Windows, or a share of it, a virus scanner or an indexer holds a new file for a moment. These then mean "not now". */
export const HELD = ["EBUSY", "EPERM", "EACCES"];
const HELD_PATIENCE_MILLIS = process.platform === "win32" ? 10_000 : 1000;
const LONGEST_PAUSE_MILLIS = 100;

/** graceful-fs does the same, but only for its asynchronous rename. */
function patiently(operation: () => void): void {
  const deadline = Date.now() + HELD_PATIENCE_MILLIS;
  for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
    try {
      operation();
      return;
    } catch (error) {
      if (!HELD.includes(codeOf(error) ?? "") || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}

function withFile<Result>(path: string, flags: string, mode: number | undefined, use: (fd: number) => Result): Result {
  const fd = fs.openSync(path, flags, mode);
  try {
    return use(fd);
  } finally {
    quietly(() => fs.closeSync(fd)); // whatever was written has been synced
  }
}

/** The bytes from one offset up to another, or as many of them as there are. */
export function readRange(path: string, from: number, to: number): Bytes {
  if (to <= from) return NO_BYTES;
  return withFile(path, "r", undefined, (fd) => {
    const bytes = new Uint8Array(to - from);
    let filled = 0;
    while (filled < bytes.length) {
      const count = fs.readSync(fd, bytes, filled, bytes.length - filled, from + filled);
      if (count === 0) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  });
}

function writeAt(fd: number, bytes: Bytes, offset: number): void {
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(fd, bytes, done, bytes.length - done, offset + done);
}

export function modeOf(stats: fs.BigIntStats): number {
  return Number(stats.mode) & 0o777;
}

/** Writes a new file with the owner and, by default, the permissions of another, so that a private graph stays private. */
export function create(
  path: string,
  bytes: Bytes,
  like: fs.BigIntStats | undefined,
  mode = like && modeOf(like),
): fs.BigIntStats {
  return withFile(path, "w", mode, (fd) => {
    if (mode !== undefined) quietly(() => fs.fchmodSync(fd, mode));
    if (like) quietly(() => fs.fchownSync(fd, Number(like.uid), Number(like.gid)));
    writeAt(fd, bytes, 0);
    fs.fsyncSync(fd);
    return fs.fstatSync(fd, { bigint: true });
  });
}

/** Leaves the old file whole unless the new one is. A pipe or a device has no old content, and is written as it is. */
export function replaceFile(path: string, bytes: Bytes): void {
  const old = stat(path);
  if (old && !old.isFile()) {
    fs.writeFileSync(path, bytes);
    return;
  }
  if (old) fs.accessSync(path, fs.constants.W_OK); // a rename would pass over a read-only file's protection
  const target = old ? fs.realpathSync(path) : path;
  const draft = `${target}.${process.pid}.next`;
  try {
    create(draft, bytes, old);
    rename(draft, target);
  } finally {
    quietly(() => remove(draft));
  }
}

/** Writes at the end of a file that is `length` long. If that fails, the file is cut back. */
export function extend(path: string, length: number, bytes: Bytes): fs.BigIntStats {
  return withFile(path, "r+", undefined, (fd) => {
    try {
      writeAt(fd, bytes, length);
      fs.fdatasyncSync(fd);
      return fs.fstatSync(fd, { bigint: true });
    } catch (error) {
      quietly(() => fs.ftruncateSync(fd, length));
      throw error;
    }
  });
}

/** Makes the creation, renaming and removal of a folder's files durable, where the system can. */
export function syncFolder(path: string): void {
  tolerating(["EISDIR", "EPERM", "EINVAL", "ENOTSUP", "EACCES"], () => withFile(path, "r", undefined, fs.fsyncSync));
}
