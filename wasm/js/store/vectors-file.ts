import * as fs from "node:fs";
import { NO_BYTES } from "../bytes.js";
import { modeOf, quietly, remove, stat, tolerating } from "./disk.js";
import type { VectorCache } from "./store.js";

/** The vectors beside a graph's file, and as private as it is. Nothing is synced, since they can be made again. */
export function vectorsBeside(file: string): VectorCache {
  const path = `${file}.vectors`;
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
