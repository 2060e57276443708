import type { Backend, CallOptions, Envelope } from "../backend.js";
import { asMnemographError, MnemographError, toFailure, warn } from "../errors.js";
import type { Actions } from "../generated/actions.js";
import { actionNamed, isDryRun, paramOf, refuseUnknown } from "../params.js";
import { Queue } from "../queue.js";
import { consult, wantsReply } from "./consult.js";
import { addCounts, type ModelReading, ModelRun } from "./run.js";
import { type Endpoint, endpointOf, type ModelSettings } from "./settings.js";

type Ingested = Actions["ingest"]["result"];

export interface ReadWithModelOptions extends Omit<CallOptions, "onWrite"> {
  /** The model to use, instead of the one given to `open`. */
  model?: ModelSettings | undefined;
  /** Only the chapters or notes with these ids. */
  ids?: readonly string[] | undefined;
  /** Send nothing from after this chapter. */
  asOf?: number | undefined;
}

const OPTIONS = ["model", "ids", "asOf", "onProgress", "signal"];

/** Puts a model to work on a graph. Other calls go on while it waits for a reply. */
export class ModelReader {
  readonly #backend: Backend;
  readonly #endpoint: Endpoint | undefined;
  /** Runs take turns, or two could pay for the same chunk. */
  readonly #runs = new Queue();

  constructor(backend: Backend, endpoint: Endpoint | undefined) {
    this.#backend = backend;
    this.#endpoint = endpoint;
  }

  /** Passes a call on to the backend, and has the model read what an `ingest` stored, a draft or a question. */
  call(action: string, params: unknown, options: CallOptions): Promise<Envelope> {
    const name = actionNamed(action)?.name;
    const endpoint = options.model === undefined ? this.#endpoint : options.model && endpointOf(options.model);
    if (endpoint && name && wantsReply(name, params)) return consult(this.#backend, endpoint, name, params, options);
    const answer = this.#backend.call(action, params, options);
    if (!endpoint || name !== "ingest" || !wantsModel(params)) return answer;
    answer.catch(() => {}); // awaited below, once it is this run's turn
    return this.#runs.add(async () => {
      const envelope = await answer;
      if (envelope.success) await this.#readIngested(envelope.data as Ingested, endpoint, options);
      return envelope;
    });
  }

  async read(options: ReadWithModelOptions): Promise<ModelReading> {
    refuseUnknown(options, OPTIONS, "option");
    const endpoint = options.model == null ? this.#endpoint : endpointOf(options.model);
    if (!endpoint)
      throw new MnemographError("invalid", "no model is set; give {model: {baseUrl, apiKey, model}}", {
        reason: "no_model",
      });
    const run = new ModelRun(this.#backend, endpoint, options, false);
    await this.#runs.add(() => run.read(options.ids, options.asOf));
    const failure = run.firstFailure;
    if (failure && run.result.read === 0) throw new MnemographError("llm", failure.message, failure);
    return run.result;
  }

  /** Resolves when no run is left. */
  idle(): Promise<void> {
    return this.#runs.drained();
  }

  /** The chapters are stored by now, so whatever stops the model is only a warning. */
  async #readIngested(ingested: Ingested, endpoint: Endpoint, options: CallOptions): Promise<void> {
    const wrote = ingested.chapters.some(({ change }) => change !== "unchanged");
    const run = new ModelRun(this.#backend, endpoint, options, wrote);
    const stop = await run.read(ingested.chapters.map(({ id }) => id)).catch(asMnemographError);
    const { added, warningDetails, pending } = run.result;
    addCounts(ingested.added, added);
    for (const warning of warningDetails) warn(ingested, warning);
    if (stop) {
      const left = `${pending} of ${ingested.chapters.length} chapters`;
      const message = `The model stopped with ${left} read by rules only: ${stop.message}. Ingest again to resume.`;
      warn(ingested, { reason: "model_stopped", message, args: { count: pending, cause: toFailure(stop) } });
    }
  }
}

/** A dry run must cost nothing, and a reply that came with the text needs no other. */
function wantsModel(params: unknown): boolean {
  return !isDryRun(params) && paramOf(params, "extraction") == null;
}
