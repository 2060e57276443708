import { readFile } from "node:fs/promises";
import { FileStore } from "../store/file.js";
import type { Platform } from "./platform.js";

/** One listener serves them all, since Node warns of more than ten. */
const waiting = new Set<() => void>();

function runWaiting(): void {
  for (const task of [...waiting]) task();
}

/** In a variable, so that a bundler does not look for what may not be installed. */
const TRANSFORMERS: string = "@huggingface/transformers";

export const platform: Platform = {
  fileStore: (file) => new FileStore(file),

  readWasm(location = new URL("./mnemograph.wasm", import.meta.url)) {
    const address = String(location);
    if (/^(https?|data|blob):/.test(address)) return fetch(address);
    return readFile(address.startsWith("file:") ? new URL(address) : address);
  },

  transformers: () => import(TRANSFORMERS),

  later(task, millis) {
    const cancel = () => {
      clearTimeout(timer);
      if (waiting.delete(run) && waiting.size === 0) process.off("beforeExit", runWaiting);
    };
    const run = () => {
      cancel();
      task();
    };
    const timer = setTimeout(run, millis).unref();
    if (waiting.size === 0) process.on("beforeExit", runWaiting);
    waiting.add(run);
    return cancel;
  },
};
