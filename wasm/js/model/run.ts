import { type Backend, type CallOptions, type ModelStatus, unwrap } from "../backend.js";
import { asMnemographError, type Message, type MnemographError, throwIfCancelled, toFailure, warn } from "../errors.js";
import type { Actions } from "../generated/actions.js";
import { ModelFailure } from "./answer.js";
import { exchange } from "./chat.js";
import type { Endpoint } from "./settings.js";

type Pending = Actions["model_pending"]["result"]["chapters"][number];
type Counts = Actions["model_reply"]["result"]["added"];

/** What a model's reading came to. */
export interface ModelReading {
  /** How many chapters it read to the end. */
  read: number;
  /** The chapters that were sent and failed. Each keeps its reading by rules, and is marked for a retry. */
  failed: { id: string; ch: number | null; title: string; reason: string }[];
  /** How many of the chapters asked for still want reading, the failed ones included. */
  pending: number;
  added: Counts;
  /** How many contradictions it reported. `check` lists them. */
  conflicts: number;
  /** What was dropped from the replies, and what failed. */
  warnings: string[];
  warningDetails: Message[];
}

/** After this many, the trouble is the model or its server, and going on would only cost money. */
const MOST_FAILURES_IN_A_ROW = 3;
const MOST_WARNINGS = 100;
/** Opens the retry mark of a chapter that a stopped run never came to. */
const NOT_SENT = "not sent, because ";

/** One pass of a model over the chapters that want reading. Each reply is stored as it comes. */
export class ModelRun {
  readonly result: ModelReading = {
    read: 0,
    failed: [],
    pending: 0,
    added: { entities: 0, relations: 0, events: 0, causal: 0, concepts: 0 },
    conflicts: 0,
    warnings: [],
    warningDetails: [],
  };
  /** Why the first of `result.failed` did. */
  firstFailure: Message | undefined;
  readonly #backend: Backend;
  readonly #endpoint: Endpoint;
  readonly #onProgress: CallOptions["onProgress"];
  readonly #signal: AbortSignal;
  /** Whether the next write continues an undo step. */
  #sameRun: boolean;
  #stoppedBy: MnemographError | undefined;
  #ids: readonly string[] | undefined;
  #asOf: number | undefined;
  #failuresInARow = 0;
  #done = 0;
  #total = 0;

  constructor(backend: Backend, endpoint: Endpoint, options: CallOptions, afterWrite: boolean) {
    this.#backend = backend;
    this.#endpoint = endpoint;
    this.#onProgress = options.onProgress;
    this.#signal = options.signal ?? new AbortController().signal;
    this.#sameRun = afterWrite;
  }

  /** Reads the chapters, or all of them. If it stops early it rejects, and `result` says how far it came. */
  async read(ids: readonly string[] | undefined, asOf?: number): Promise<void> {
    this.#ids = ids;
    this.#asOf = asOf;
    const queue = await this.#pending();
    const work = async () => {
      while (queue.length > 0 && !this.#stoppedBy) {
        await this.#readChapter(queue.shift() as Pending).catch((error) => {
          this.#stoppedBy ??= asMnemographError(error);
        });
      }
    };
    await Promise.all(Array.from({ length: this.#endpoint.concurrency }, work));
    if (this.#stoppedBy?.code === "llm") await this.#mark(queue, NOT_SENT + this.#stoppedBy.message);
    if (this.#stoppedBy) throw this.#stoppedBy;
  }

  async #pending(): Promise<Pending[]> {
    const chapters: Pending[] = [];
    for (let total = 1; chapters.length < total; ) {
      const page = await this.#call("model_pending", {
        ids: this.#ids,
        asOf: this.#asOf,
        context: this.#endpoint.context,
        offset: chapters.length,
      });
      chapters.push(...page.chapters);
      total = page.total;
      this.#total = page.unread;
    }
    this.result.pending = chapters.length;
    // Chapters that failed before come last, so that a few which always fail cannot hold up the book.
    const failedBefore = ({ retry }: Pending) => Number(retry !== undefined && !retry.startsWith(NOT_SENT));
    return chapters.sort((a, b) => failedBefore(a) - failedBefore(b));
  }

  async #readChapter(chapter: Pending): Promise<void> {
    // A chunk that fails stays unread and is stepped over, since the others may well succeed.
    const failures: Message[] = [];
    let unread = chapter.unread;
    while (unread > failures.length && !this.#stoppedBy) {
      try {
        unread = await this.#readChunk(chapter, failures.length);
        this.#failuresInARow = 0;
      } catch (cause) {
        const error = asMnemographError(cause);
        if (error.code === "not_found" || error.code === "conflict") {
          const message = "It was changed or deleted while the model read it, so the reply was not kept.";
          return this.#warn(chapter, { reason: "changed_while_sent", message });
        }
        if (error.code !== "llm") throw error;
        failures.push(toFailure(error));
        const general = error instanceof ModelFailure && error.general;
        if (general || ++this.#failuresInARow >= MOST_FAILURES_IN_A_ROW) this.#stoppedBy ??= error;
      } finally {
        this.#done++;
      }
      this.#report(chapter);
    }
    await this.#conclude(chapter, unread, failures.at(-1));
  }

  /** Returns how many of the chapter's chunks are still unread. */
  async #readChunk(chapter: Pending, offset: number): Promise<number> {
    throwIfCancelled(this.#signal);
    this.#report(chapter);
    const { id } = chapter;
    // One prompt at a time, so that each knows the names from the reply before it.
    let left = 0;
    const write = async (fit: object) => {
      const { prompts, total, schema } = await this.#call("model_prompts", {
        id,
        asOf: this.#asOf,
        offset,
        limit: 1,
        ...fit,
      });
      left = total;
      return prompts[0] && { ...prompts[0], schema };
    };
    const { context } = this.#endpoint;
    const answered = await exchange(this.#endpoint, write, {
      signal: this.#signal,
      onWait: (millis, reason) => this.#report(chapter, { millis, reason }),
    });
    if (this.#endpoint.context !== context) await this.#recount(chapter);
    if (!answered) return left;
    const stored = await this.#call("model_reply", {
      id,
      chunk: answered.asked.chunk,
      reply: answered.reply,
      sameRun: this.#sameRun,
    });
    this.result.conflicts += stored.conflicts;
    this.#sameRun = true;
    addCounts(this.result.added, stored.added);
    for (const warning of stored.warningDetails ?? []) this.#warn(chapter, warning);
    return stored.unread === 0 ? 0 : Math.max(1, left - 1); // in chunks of this model's size
  }

  /** Smaller prompts take more requests. */
  async #recount(chapter: Pending): Promise<void> {
    const { context } = this.#endpoint;
    const { unread } = await this.#call("model_pending", { ids: this.#ids, asOf: this.#asOf, context, limit: 0 });
    this.#total = this.#done + unread;
    const message = `The model's context was too small for the prompt, so prompts are now fitted to ${context} tokens.`;
    this.#warn(chapter, { reason: "prompts_fitted", message, args: { context } });
  }

  async #conclude(chapter: Pending, unread: number, cause: Message | undefined): Promise<void> {
    if (unread === 0) {
      this.result.read++;
      this.result.pending--;
    } else if (cause !== undefined) {
      const reason = cause.message;
      this.firstFailure ??= cause;
      this.result.failed.push({ id: chapter.id, ch: chapter.ch, title: chapter.title, reason });
      const message = `The model failed, so it was read by rules and is marked for a retry: ${reason}`;
      this.#warn(chapter, { reason: "model_failed", message, args: { cause } });
      await this.#mark([chapter], reason);
    } else if (this.#stoppedBy?.code === "llm") {
      await this.#mark([chapter], NOT_SENT + this.#stoppedBy.message);
    }
  }

  async #mark(chapters: Pending[], reason: string): Promise<void> {
    if (chapters.length === 0) return;
    const ids = chapters.map(({ id }) => id);
    await this.#call("model_failed", { ids, reason, sameRun: this.#sameRun });
  }

  #report({ ch, title }: Pending, waiting?: ModelStatus["waiting"]): void {
    this.#onProgress?.(Math.min(this.#done, this.#total), this.#total, { ch, title, ...(waiting && { waiting }) });
  }

  #warn({ ch, title }: Pending, { reason, message, args }: Message): void {
    const count = this.result.warnings.length;
    const place = ch === null ? `Notes "${title}"` : title || `Chapter ${ch}`;
    if (count < MOST_WARNINGS)
      warn(this.result, { reason, message: `${place}: ${message}`, args: { ...args, ch, title } });
    else if (count === MOST_WARNINGS) {
      warn(this.result, {
        reason: "more_on_replies",
        message: "Further warnings about the model's replies are left out.",
      });
    }
  }

  /** Never cancelled: a reply that has come is paid for, so it is stored. */
  async #call<Name extends keyof Actions>(action: Name, params: unknown): Promise<Actions[Name]["result"]> {
    return unwrap(await this.#backend.call(action, params, {})) as Actions[Name]["result"];
  }
}

export function addCounts(sum: Counts, more: Counts): void {
  for (const kind of Object.keys(more) as (keyof Counts)[]) sum[kind] += more[kind];
}
