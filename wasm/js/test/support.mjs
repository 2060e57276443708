// What the package's tests share.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const CLI = join(ROOT, "dist/package/cli.js");

const scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), "mnemograph-")));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A new empty folder, removed when the test process ends. */
export const scratch = () => mkdtempSync(join(scratchRoot, "t-"));

/** The environment without the developer's own settings, which could point at a real deployment or model. */
export function cleanEnvironment(extra = {}) {
  const kept = Object.entries(process.env).filter(([name]) => !/^(MNEMOGRAPH_|HUMAN_LIKE_|LLM_|NODE_TEST)/.test(name));
  return { ...Object.fromEntries(kept), ...extra };
}

/** V8 spends more on optimising the engine than a short run gets back, so here it waits for work that is long. */
export const OPTIMISE_LATE = "--wasm-tiering-budget=200000000";

/** Starts a program. `ended` resolves with its status and all that it printed. */
export function start(command, args, { input, env, ...options } = {}) {
  const flags = command === process.execPath ? [OPTIMISE_LATE] : [];
  const child = spawn(command, [...flags, ...args], { env: cleanEnvironment(env), ...options });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  child.stdin.on("error", () => {}); // it may exit without reading
  if (input !== null) child.stdin.end(input);
  return { child, printed, ended: once(child, "close").then(([status, signal]) => ({ status, signal, ...printed })) };
}

/** Runs a module's source in a new Node process, where "mnemograph" resolves to the built package. */
export function startScript(source, args = [], options = {}) {
  return start(process.execPath, ["--input-type=module", "--eval", source, "--", ...args], { cwd: ROOT, ...options });
}

/** Numbers from 0 up to n, the same for the same seed. */
export function seeded(seed) {
  let state = seed >>> 0;
  return (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  };
}

/** How hard the fault tests try; make soak raises ROUNDS. */
export const SEED = Number(process.env.SEED ?? 1);
export const rounds = (slice) => Number(process.env.ROUNDS ?? slice);
