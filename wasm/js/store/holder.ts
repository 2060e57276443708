// Who holds a lock, and whether they still run.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "./disk.js";

export interface Holder {
  /** Tells apart the machines, boots and containers in which a process id means different things. */
  machine: string;
  pid: number;
  /** When the process started, which tells it from a later one with its id; "0" where the system does not say. */
  started: string;
}

const UNKNOWN = "0";

function orNothing(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}

/** From Linux's /proc/PID/stat, whose fields after the command's name start with the state. */
function processStatus(pid: number): { ended: boolean; started: string } {
  const startTimeField = 19;
  const line = orNothing(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  const fields = line.slice(line.lastIndexOf(")") + 2).split(" ");
  return { ended: fields[0] === "Z", started: fields[startTimeField] ?? UNKNOWN };
}

let self: Holder | undefined;

export function thisThread(): Holder {
  if (self) return self;
  // Linux gives a thread an id that works like a process's, so a terminated worker is seen to be dead too.
  const [owner, , thread] = orNothing(() => readlinkSync("/proc/thread-self")).split("/");
  const pid = Number(owner) === process.pid ? Number(thread) : process.pid;
  self = {
    machine: createHash("sha256")
      .update(hostname())
      .update(orNothing(() => readFileSync("/proc/sys/kernel/random/boot_id", "latin1")))
      .update(orNothing(() => readlinkSync("/proc/self/ns/pid")))
      .digest("hex")
      .slice(0, 12),
    pid,
    started: processStatus(pid).started,
  };
  return self;
}

/** How many seconds a process has run, or NaN. This starts a program, so it is only for a holder who has gone silent. */
function ageOf(pid: number): number {
  const ask = (program: string, ...args: string[]) =>
    orNothing(() =>
      execFileSync(program, args, { encoding: "utf8", stdio: "pipe", timeout: 10_000, windowsHide: true }),
    );
  if (process.platform === "win32") {
    const start = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate`;
    return Number.parseInt(
      ask("powershell.exe", "-NoProfile", "-Command", `[int]((Get-Date) - ${start}).TotalSeconds`),
      10,
    );
  }
  const elapsed = /(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)/.exec(ask("ps", "-o", "etime=", "-p", String(pid)));
  const [days = 0, hours = 0, minutes = 0, seconds = Number.NaN] =
    elapsed?.slice(1).map((part = "0") => Number(part)) ?? [];
  return ((days * 24 + hours) * 60 + minutes) * 60 + seconds;
}

/** Longer than a few heartbeats, and than the error in a process's age. */
const SILENCE_MILLIS = 3000;
let lastAsked = 0;

/** A process that began after the holder's last sign of life is another one with its id. */
function isSuccessor(pid: number, lastSeen: number): boolean {
  if (Date.now() - Math.max(lastSeen, lastAsked) < SILENCE_MILLIS) return false;
  const asked = Date.now();
  const successor = asked - (ageOf(pid) + 1) * 1000 > lastSeen;
  lastAsked = successor ? 0 : Date.now();
  return successor;
}

export function livenessOf({ machine, pid, started }: Holder, lastSeen: number): "alive" | "dead" | "unknown" {
  if (machine !== thisThread().machine) return "unknown";
  try {
    process.kill(pid, 0); // signal 0 only asks
  } catch (error) {
    if (codeOf(error) === "ESRCH") return "dead";
  }
  const status = processStatus(pid);
  const replaced = status.started === UNKNOWN ? isSuccessor(pid, lastSeen) : status.started !== started;
  return status.ended || replaced ? "dead" : "alive";
}
