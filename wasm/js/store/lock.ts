import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { MnemographError } from "../errors.js";
import { codeOf, quietly, remove, stat, tolerating } from "./disk.js";
import { type Holder, livenessOf, thisThread } from "./holder.js";

const HEARTBEAT_MILLIS = 1000;
/** How long a silent flag counts. A holder that we can see running may be deep in a long engine call. */
const LEASE_MILLIS = { dead: Number.NEGATIVE_INFINITY, unknown: 8000, alive: 600_000 };
const PATIENCE_MILLIS = 120_000;
const LONGEST_PAUSE_MILLIS = 20;
const FLAG = /^\d+-(?<machine>\w+)-(?<pid>\d+)-(?<started>\d+)-\w+$/;

/**
 * A lock between processes, made of empty files in a folder (Burns's one-bit algorithm).
 *
 * Whoever wants the lock raises a flag, and holds the lock on finding no other. Flags are named by when
 * they first asked. A younger one is lowered for an older one, so the longest waiter goes next. A dead
 * process's flag has a name of its own, so removing it can never remove a live one.
 */
export class FileLock {
  readonly #folder: string;
  #flag: string | undefined;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  get taken(): boolean {
    return this.#flag !== undefined;
  }

  /** False if a process that cannot see ours has given us up for dead. */
  get intact(): boolean {
    return this.#flag !== undefined && stat(this.#flag) !== undefined;
  }

  async acquire(): Promise<void> {
    // Nothing else in a write waits, so a loop of writes would starve timers, other waiters' among them.
    await setImmediate();
    const asked = Date.now();
    const { machine, pid, started } = thisThread();
    const name = [asked, machine, pid, started, randomUUID().slice(0, 8)].join("-");
    const flag = join(this.#folder, name);
    try {
      for (let pause = 1, myTurn = true; ; pause = Math.min(pause + 1, LONGEST_PAUSE_MILLIS)) {
        if (myTurn) this.#raise(flag);
        const [oldest] = this.#rivals(name);
        if (myTurn && oldest === undefined) break;
        myTurn = oldest === undefined || name < oldest;
        if (!myTurn) remove(flag);
        if (oldest === undefined) continue;
        if (Date.now() - asked > PATIENCE_MILLIS) throw this.#busy(oldest);
        await sleep(pause);
      }
    } catch (error) {
      lower(flag);
      throw error;
    }
    this.#flag = flag;
    const touch = () => quietly(() => fs.utimesSync(flag, new Date(), new Date()));
    this.#heartbeat = setInterval(touch, HEARTBEAT_MILLIS).unref();
  }

  release(): void {
    const flag = this.#flag;
    this.#flag = undefined;
    clearInterval(this.#heartbeat);
    if (flag) lower(flag);
  }

  /** Removes the folder, unless somebody is using it. */
  tidy(): void {
    quietly(() => fs.rmdirSync(this.#folder));
  }

  /** Raising a flag again renews its time, so a waiter's flag stays fresh too. */
  #raise(flag: string): void {
    for (;;) {
      try {
        fs.closeSync(fs.openSync(flag, "w"));
        return;
      } catch (error) {
        if (codeOf(error) !== "ENOENT") throw error;
        tolerating(["EEXIST"], () => fs.mkdirSync(this.#folder));
      }
    }
  }

  /** The other flags that still count, oldest first. The rest are removed. */
  #rivals(mine: string): string[] {
    const names = tolerating(["ENOENT"], () => fs.readdirSync(this.#folder)) ?? [];
    return names.filter((name) => name !== mine && this.#counts(name)).sort();
  }

  #counts(name: string): boolean {
    const holder = holderOf(name);
    const path = join(this.#folder, name);
    const touched = holder && stat(path)?.mtimeMs;
    if (!holder || touched === undefined) return false;
    if (Math.abs(Date.now() - Number(touched)) < LEASE_MILLIS[livenessOf(holder, Number(touched))]) return true;
    remove(path);
    return false;
  }

  #busy(flag: string): MnemographError {
    const fix = "let it finish or stop it, then try again";
    return new MnemographError("storage", `process ${holderOf(flag)?.pid} still holds ${this.#folder}; ${fix}`, {
      reason: "locked",
    });
  }
}

/** Keeps trying, because a live process's flag blocks everybody for as long as it stays. */
function lower(flag: string): void {
  try {
    tolerating(["ENOTDIR", "EACCES", "EROFS"], () => remove(flag));
  } catch {
    setTimeout(lower, LONGEST_PAUSE_MILLIS, flag).unref();
  }
}

function holderOf(flag: string): Holder | undefined {
  const { machine, pid, started } = FLAG.exec(flag)?.groups ?? {};
  return machine && started ? { machine, pid: Number(pid), started } : undefined;
}
