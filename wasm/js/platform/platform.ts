import type { Transformers } from "../meaning/local.js";
import type { Store } from "../store/store.js";

/** What differs between Node and browsers. The build picks one as "#platform". */
export interface Platform {
  fileStore(file: string | URL): Store;
  /** Reads the engine from where the package keeps it, or from the given place. */
  readWasm(location?: string | URL): Promise<BufferSource | Response>;
  /** Loads the optional package that runs a local embedding model. */
  transformers(): Promise<Transformers>;
  /** Runs the task after the delay, or when the program is about to end. It never keeps the program alive. */
  later(task: () => void, millis: number): () => void;
}
