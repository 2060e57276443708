import { type Envelope, unwrap } from "./backend.js";
import { MnemographError, messageOf, throwIfCancelled } from "./errors.js";
import { isRecord, parseJSON } from "./params.js";
import { pause } from "./pause.js";

/** How to reach an edge deployment. The key stays in memory, and goes to this address alone. */
export interface DeploymentOptions {
  url: string | URL;
  apiKey: string;
  /** How long one request may take. The default is a minute. */
  timeoutMillis?: number | undefined;
}

interface Exchange {
  method: string;
  url: URL;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal | undefined;
}

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

const USUAL_TIMEOUT_MILLIS = 60_000;
const LONGEST_TIMEOUT_MILLIS = 86_400_000;
const RETRY_WAITS_MILLIS = [200, 1000];
const TRANSIENT_STATUSES = [429, 502, 503, 504];
const MAX_NAME_BYTES = 200;
const EXAMPLE = "https://memory.example.com";

/** The HTTP side of a deployment: addresses, the key, time limits and retries. */
export class Deployment {
  readonly #base: URL;
  readonly #apiKey: string;
  readonly #timeoutMillis: number;

  constructor({ url, apiKey, timeoutMillis }: { [Name in keyof DeploymentOptions]?: unknown }) {
    this.#base = baseOf(url);
    this.#apiKey = keyOf(apiKey);
    const millis = timeoutMillis ?? USUAL_TIMEOUT_MILLIS;
    if (typeof millis !== "number" || !(millis >= 1 && millis <= LONGEST_TIMEOUT_MILLIS)) {
      throw new MnemographError("invalid", `option "timeoutMillis" must be from 1 to ${LONGEST_TIMEOUT_MILLIS}`, {
        reason: "bad_option",
      });
    }
    this.#timeoutMillis = millis;
  }

  get graphsUrl(): URL {
    return new URL("v1/graphs", this.#base);
  }

  /** The address of a graph, or of one of its actions. */
  graphUrl(graph: unknown, action?: string): URL {
    const bytes = typeof graph === "string" && !/\p{Surrogate}/u.test(graph) && new TextEncoder().encode(graph).length;
    if (!bytes || bytes > MAX_NAME_BYTES) {
      throw new MnemographError("invalid", `a graph's name must be text of 1 to ${MAX_NAME_BYTES} bytes`, {
        reason: "bad_graph_name",
      });
    }
    const name = encodeURIComponent(graph);
    const tail = action === undefined ? "" : `/${encodeURIComponent(action)}`;
    // URLs resolve a segment of dots however it is escaped, so such a name goes in the query.
    return new URL(/^\.\.?$/.test(name) ? `v1/graphs/-${tail}?name=${name}` : `v1/graphs/${name}${tail}`, this.#base);
  }

  /** Tries again after a lost connection or a busy server, so the request must be safe to repeat. */
  async send(exchange: Exchange): Promise<Answer> {
    for (let attempt = 0; ; attempt++) {
      const wait = RETRY_WAITS_MILLIS[attempt];
      try {
        const answer = await this.#sendOnce(exchange);
        if (wait === undefined || !isTransient(answer)) return answer;
      } catch (cause) {
        if (cause instanceof MnemographError) throw cause;
        if (wait === undefined) throw this.#unreachable(cause);
      }
      await pause(wait, exchange.signal);
    }
  }

  envelopeOf({ status, text }: Answer): Envelope {
    const value = parseJSON(text);
    if (isRecord(value) && (value.success === true ? "data" in value : isFailure(value.error))) {
      return value as Envelope;
    }
    // A browser hides the status of a redirect that it was told not to follow.
    const redirected = status === 0 || (status >= 300 && status < 400);
    const problem = redirected
      ? "redirects, and the key is never sent on; set the final address"
      : `answered ${status}, but not as Mnemograph does; check the address`;
    throw new MnemographError(status === 413 ? "too_large" : "unavailable", `${this.#base.origin} ${problem}`, {
      reason: "not_a_deployment",
    });
  }

  async #sendOnce({ method, url, headers, body, signal }: Exchange): Promise<Answer> {
    throwIfCancelled(signal);
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, this.#timeoutMillis);
    signal?.addEventListener("abort", abort);
    try {
      const response = await fetch(url, {
        method,
        body,
        headers: { ...headers, authorization: `Bearer ${this.#apiKey}` },
        redirect: "manual",
        signal: request.signal,
      });
      return { status: response.status, headers: response.headers, text: await response.text() };
    } catch (error) {
      throwIfCancelled(signal);
      if (!request.signal.aborted) throw error;
      const problem = `timed out after ${this.#timeoutMillis / 1000} s; a write may still have been applied`;
      throw new MnemographError("unavailable", `${this.#base.origin} ${problem}`, { reason: "timed_out" });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  #unreachable(cause: unknown): MnemographError {
    const reason = messageOf(cause instanceof Error && cause.cause ? cause.cause : cause);
    const fix = "check the address and, from a page, that the deployment's ALLOWED_ORIGINS lists the page's origin";
    return new MnemographError("unavailable", `${this.#base.origin} cannot be reached (${reason}); ${fix}`, {
      reason: "unreachable",
      cause,
    });
  }
}

/** The names of the graphs that the key opens. One made or deleted within the last minute may not show yet. */
export async function listGraphs(options: DeploymentOptions): Promise<string[]> {
  const deployment = new Deployment(options);
  const url = deployment.graphsUrl;
  const names: string[] = [];
  for (;;) {
    const answer = await deployment.send({ method: "GET", url });
    const page = unwrap(deployment.envelopeOf(answer)) as { graphs: { name: string }[]; cursor?: string };
    names.push(...page.graphs.map(({ name }) => name));
    if (!page.cursor) return names;
    url.searchParams.set("cursor", page.cursor);
  }
}

/** Deletes a graph from a deployment, for good. */
export async function deleteGraph(options: DeploymentOptions & { graph: string }): Promise<void> {
  const deployment = new Deployment(options);
  unwrap(deployment.envelopeOf(await deployment.send({ method: "DELETE", url: deployment.graphUrl(options.graph) })));
}

/** Asking again at once would only add to a load that is too high. */
function isTransient({ status, text }: Answer): boolean {
  const reply = TRANSIENT_STATUSES.includes(status) && (parseJSON(text) ?? {});
  const reason = isRecord(reply) && isRecord(reply.error) && reply.error.reason;
  return reply !== false && reason !== "overloaded" && reason !== "rate_limited";
}

function isFailure(error: unknown): boolean {
  return isRecord(error) && typeof error.type === "string" && typeof error.message === "string";
}

/** No message repeats the value, which may be a key pasted into the wrong field. */
function baseOf(url: unknown): URL {
  const given = String(url).trim();
  if (!/^https?:\/\//i.test(given) || !URL.canParse(given)) {
    throw new MnemographError("invalid", `the URL must start with https:// or http://, as in ${EXAMPLE}`, {
      reason: "bad_deployment_url",
    });
  }
  const base = new URL(given);
  if (base.username || base.password) {
    throw new MnemographError("invalid", "the URL holds a user name or password; give the key on its own", {
      reason: "password_in_url",
    });
  }
  base.pathname = base.pathname.replace(/\/*$/, "/");
  return base;
}

function keyOf(apiKey: unknown): string {
  const key = typeof apiKey === "string" ? apiKey.trim() : "";
  if (key === "") {
    throw new MnemographError(
      "unauthorized",
      "a URL needs a key; pass apiKey, or set MNEMOGRAPH_API_KEY for the command",
      { reason: "no_key" },
    );
  }
  if (/[^ -~]/.test(key))
    throw new MnemographError("invalid", "the key holds a character that no key has; copy it again", {
      reason: "bad_key",
    });
  return key;
}
