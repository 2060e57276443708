import { MnemographError } from "../errors.js";
import type { Platform } from "./platform.js";

export const platform: Platform = {
  fileStore() {
    throw new MnemographError("invalid", 'option "file" needs Node; in a browser use open({indexedDB: name})', {
      reason: "bad_option",
    });
  },

  // Bundlers look for exactly this form of URL, and copy the file that it names.
  readWasm: (location) => fetch(location ?? new URL("./mnemograph.wasm", import.meta.url)),

  transformers: () => Promise.reject(new Error("in a browser, give an endpoint or {id, embed}")),

  later(task, millis) {
    const timer = setTimeout(task, millis);
    return () => clearTimeout(timer);
  },
};
