import { type Backend, type CallOptions, type Envelope, unwrap } from "../backend.js";
import { toFailure, warn } from "../errors.js";
import type { Actions } from "../generated/actions.js";
import { actionNamed, paramOf } from "../params.js";
import { Queue } from "../queue.js";
import { chat } from "./chat.js";
import type { Endpoint } from "./settings.js";

/** What a model made of the messages that it read. */
export type Distilled = Actions["model_facts"]["result"];

/** Which messages to read: by default, every one of the user's that no model has. */
export type DistillOptions = Omit<Actions["model_turns"]["params"], "schema" | "after"> & Omit<CallOptions, "onWrite">;

/** Has a model turn saved messages into facts, while other calls go on. */
export class Distiller {
  readonly #backend: Backend;
  readonly #endpoint: Endpoint;
  /** Runs take turns, so that each prompt knows the facts from the one before. */
  readonly #runs = new Queue();

  constructor(backend: Backend, endpoint: Endpoint) {
    this.#backend = backend;
    this.#endpoint = endpoint;
  }

  /** Starts on what a call saves. Its caller neither waits for that nor hears of a failure, which is a warning. */
  follow(action: string, params: unknown, answer: Promise<Envelope>): void {
    if (!["save", "save_batch"].includes(actionNamed(action)?.name ?? "")) return;
    const scope = Object.fromEntries(["sessionId", "agentId", "scenario"].map((name) => [name, paramOf(params, name)]));
    const read = async () => {
      const envelope = await answer.catch(() => undefined);
      if (envelope?.success) await this.#read({ ...scope, ids: (envelope.data as { ids: string[] }).ids });
    };
    this.#runs.add(read).catch((error) => {
      const cause = toFailure(error);
      const message = `Messages were saved, but no facts were taken from them: ${cause.message}. distill() tries again.`;
      const { warned } = this.#backend;
      if (!warned.warnings.includes(message)) warn(warned, { reason: "not_distilled", message, args: { cause } });
    });
  }

  run(options: DistillOptions): Promise<Distilled> {
    return this.#runs.add(() => this.#read(options));
  }

  /** Resolves when no run is left. */
  idle(): Promise<void> {
    return this.#runs.drained();
  }

  async #read({ onProgress, signal = new AbortController().signal, ...which }: DistillOptions): Promise<Distilled> {
    const sum: Distilled = { read: 0, added: 0, confirmed: 0, superseded: 0, dropped: 0 };
    for (let total = 0, after = ""; ; ) {
      const { prompt, tokens, schema, turns, left } = await this.#call("model_turns", {
        ...which,
        after,
        schema: true,
      });
      total = prompt === "" ? sum.read : Math.max(total, sum.read + left);
      onProgress?.(sum.read, total);
      if (prompt === "") return sum;
      after = turns.at(-1) ?? "";
      const reply = await chat(this.#endpoint, { prompt, tokens, schema }, { signal, onWait() {} });
      const counts = await this.#call("model_facts", { turns, reply });
      for (const name of Object.keys(sum) as (keyof Distilled)[]) sum[name] += counts[name];
    }
  }

  async #call<Name extends keyof Actions>(action: Name, params: Actions[Name]["params"]) {
    return unwrap(await this.#backend.call(action, params, {})) as Actions[Name]["result"];
  }
}
