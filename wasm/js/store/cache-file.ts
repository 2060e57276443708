import * as fs from "node:fs";
import { NO_BYTES } from "../bytes.js";
import { modeOf, quietly, remove, stat, tolerating } from "./disk.js";
import type { Cache } from "./store.js";

/** A cache beside a graph's file, and as private as it is. Nothing is synced, since it can be made again. */
export function cacheBeside(file: string, ending: string): Cache {
  const path = `${file}.${ending}`;
  const mode = () => {
    const stats = stat(file);
    return stats ? modeOf(stats) : 0o600;
  };
  return {
    async read() {
      quietly(() => fs.chmodSync(path, mode()));
      return tolerating(["ENOENT"], () => fs.readFileSync(path)) ?? NO_BYTES;
    },
    append: async (bytes) => fs.appendFileSync(path, bytes, { mode: mode() }),
    erase: async () => remove(path),
  };
}
