import { Queue } from "../../js/queue.js";
import { chunksOf, drain, readBody } from "./body.js";
import { embedderOf } from "./embedder.js";
import { type Env, ISSUED_HEADER, KEY_HEADER } from "./env.js";
import { type Host, Instance } from "./instance.js";
import { Storage } from "./storage.js";

/** Bodies above this are read one at a time, so that many at once cannot fill the isolate. */
const LARGE_BODY_BYTES = 256 << 10;
/** How long a reply waits for KV. The write is durable without it, and the alarm goes on trying. */
const PATIENCE_MILLIS = 5000;

const ALARM = { method: "ALARM", url: "/", headers: new Headers() };
const ADMIT = { ...ALARM, method: "ADMIT" };

/** One graph's only writer. What it does is in Go's package keeper; this orders the calls to it. */
export class GraphObject implements DurableObject {
  readonly #env: Env;
  readonly #storage: Storage;
  readonly #uploads = new Queue();
  readonly #requests = new Queue();
  readonly #publications = new Queue();

  constructor(state: DurableObjectState, env: Env) {
    this.#env = env;
    this.#storage = new Storage(state.storage);
  }

  async fetch(request: Request): Promise<Response> {
    const isSmall = !request.body || Number(request.headers.get("content-length") ?? Infinity) <= LARGE_BODY_BYTES;
    if (!isSmall && request.headers.get(ISSUED_HEADER)) {
      const verdict = await Instance.current.serve(ADMIT, this.#host(request));
      if (!verdict.ok) return drain(request).then(() => verdict);
    }
    const { response, urgentAt } = await (isSmall
      ? this.#serve(request)
      : this.#uploads.add(() => this.#serve(request)));
    if (urgentAt !== undefined) await this.#hurry(urgentAt);
    return response;
  }

  /** A throw has the platform run the alarm again. Go has set its own retry too, unless storage itself failed. */
  async alarm(): Promise<void> {
    const response = await this.#publications.add(() => Instance.current.serve(ALARM, this.#host(ALARM)));
    if (!response.ok) throw new Error(`mnemograph: the copy to KV failed: ${await response.text()}`);
  }

  #host({ headers }: Pick<Request, "headers">): Host {
    const [key, issued] = [headers.get(KEY_HEADER) ?? "", headers.get(ISSUED_HEADER) ?? ""];
    const env = this.#env;
    return { env, key, issued, storage: this.#storage, embedder: embedderOf(env), readBody: async () => null };
  }

  /** A body is read before its turn, so that a slow sender holds up nobody. Only a large graph's file cannot be. */
  async #serve(request: Request) {
    const limit = Instance.current.maxBodyBytes;
    const mayBeLarge = request.method === "PUT" && Number(request.headers.get("content-length") ?? Infinity) > limit;
    const chunks = mayBeLarge && request.body ? chunksOf(request.body) : undefined;
    let body = chunks ? null : await readBody(request, limit);
    const readAll = async () => {
      const whole = body;
      body = null;
      return whole;
    };
    const host = { ...this.#host(request), readBody: readAll, readChunk: chunks?.readChunk ?? readAll };
    const served = await this.#requests.add(async () => {
      const response = await Instance.current.serve(request, host);
      return { response, urgentAt: this.#storage.takeUrgentAlarm() };
    });
    if (chunks) {
      chunks.release();
      await drain(request);
    }
    return served;
  }

  /** Runs the alarm before the reply, so that KV usually agrees with it. A failure is left to the real alarm. */
  #hurry(at: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MILLIS);
      const finish = () => {
        clearTimeout(timer); // a timer keeps an object awake
        resolve();
      };
      setTimeout(() => this.alarm().then(finish, finish), Math.max(0, at - Date.now()));
    });
  }
}
