import { platform } from "#platform";
import { asBytes } from "../bytes.js";
import { MnemographError, messageOf } from "../errors.js";
import { Instance } from "./instance.js";
import type { WasmSource } from "./source.js";

/** One compiled engine. All its graphs share one instance, which is replaced when it dies. */
export class Runtime {
  readonly #source: WasmSource | undefined;
  #module: WebAssembly.Module | undefined;
  #running: Instance | undefined;
  #starting: Promise<Instance> | undefined;

  constructor(source: WasmSource | undefined) {
    this.#source = source;
  }

  async instance(): Promise<Instance> {
    if (this.#running?.alive) return this.#running;
    this.#starting ??= this.#start().finally(() => {
      this.#starting = undefined;
    });
    return this.#starting;
  }

  async #start(): Promise<Instance> {
    try {
      this.#module ??= await compile(this.#source);
      this.#running = await Instance.start(this.#module);
      return this.#running;
    } catch (cause) {
      const fix = 'put "mnemograph/mnemograph.wasm" beside your bundle, or pass it as open({wasm})';
      throw new MnemographError("unavailable", `the engine did not load (${messageOf(cause)}); ${fix}`, {
        reason: "engine_not_loaded",
        cause,
      });
    }
  }
}

async function compile(source: WasmSource | undefined): Promise<WebAssembly.Module> {
  const isLocation = source === undefined || typeof source === "string" || source instanceof URL;
  const wasm = isLocation ? await platform.readWasm(source) : source;
  if (wasm instanceof WebAssembly.Module) return wasm;
  const bytes = asBytes(wasm);
  if (bytes) return WebAssembly.compile(bytes as BufferSource);
  const response = wasm as Response;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  // Streaming is faster and is cached by browsers, but is refused without this exact type.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

const byLocation = new Map<string | undefined, Runtime>();
const byValue = new WeakMap<object, Runtime>();

/** The same source always gives the same runtime, so that it is compiled once. */
export function runtimeFor(source: WasmSource | null | undefined): Runtime {
  if (typeof source === "object" && source !== null && !(source instanceof URL)) {
    const runtime = byValue.get(source) ?? new Runtime(source);
    byValue.set(source, runtime);
    return runtime;
  }
  const location = source?.toString();
  const runtime = byLocation.get(location) ?? new Runtime(location);
  byLocation.set(location, runtime);
  return runtime;
}
