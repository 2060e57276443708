import { throwIfCancelled } from "../errors.js";
import { isRecord } from "../params.js";
import { pause } from "../pause.js";
import { addressOf, ModelFailure, replyOf } from "./answer.js";
import { type Endpoint, SMALLEST_CONTEXT } from "./settings.js";

const FIRST_WAIT_MILLIS = 500;
/** A server that asks for longer is not waited for; the run stops, and can be resumed. */
const LONGEST_WAIT_MILLIS = 120_000;
/** Far above any reply, so that a server which never stops cannot fill the memory. */
const LONGEST_ANSWER = 8_000_000;

export interface ChatOptions {
  signal: AbortSignal;
  onWait(millis: number, reason: string): void;
}

/** A message for a model, with the schema of its reply and a high estimate of its tokens. */
export interface Prompt {
  prompt: string;
  schema: unknown;
  tokens: number;
}

/**
 * Has the engine write a prompt for the model's context, and returns the reply to it. If the context proves smaller,
 * the prompt is written again. It resolves with undefined if there is nothing to ask.
 */
export async function exchange<Asked extends Prompt>(
  endpoint: Endpoint,
  write: (fit: { context: number | undefined; schema: true }) => Promise<Asked | undefined>,
  options: ChatOptions,
): Promise<{ asked: Asked; reply: string } | undefined> {
  for (;;) {
    const { context } = endpoint;
    const asked = await write({ context, schema: true });
    if (!asked) return undefined;
    try {
      return { asked, reply: await chat(endpoint, asked, options) };
    } catch (error) {
      const held = error instanceof ModelFailure ? error.context : undefined;
      if (held === undefined) throw error;
      // A prompt that was fitted to this context and is still too long was estimated low.
      const next = Math.min(held, Math.floor((context ?? Number.POSITIVE_INFINITY) * 0.75));
      if (next < SMALLEST_CONTEXT) throw error;
      endpoint.context = Math.min(next, endpoint.context ?? next);
    }
  }
}

/** Sends one prompt and returns the model's reply. */
export function chat(endpoint: Endpoint, prompt: Prompt, options: ChatOptions): Promise<string> {
  return retrying(endpoint, options, () => sendWithSchema(endpoint, prompt, options.signal));
}

/** Makes a request, and again where that may help. */
export async function retrying<Reply>(
  endpoint: Endpoint,
  { signal, onWait }: ChatOptions,
  request: () => Promise<Reply>,
): Promise<Reply> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      throwIfCancelled(signal);
      if (!(error instanceof ModelFailure) || !error.transient) throw error;
      if (error.waitMillis !== undefined && error.waitMillis > LONGEST_WAIT_MILLIS) {
        const minutes = Math.ceil(error.waitMillis / 60_000);
        throw new ModelFailure(`${error.message}, in ${minutes} minutes`, { reason: "model_busy", general: true });
      }
      if (attempt >= endpoint.retries) throw error;
      const millis = Math.ceil(error.waitMillis ?? backOff(attempt));
      onWait(millis, error.message);
      await pause(millis, signal);
    }
  }
}

/** Doubles each time, and varies so that chapters read at once do not all return together. */
function backOff(attempt: number): number {
  return Math.min(FIRST_WAIT_MILLIS * 2 ** attempt * (1 + Math.random() / 2), LONGEST_WAIT_MILLIS);
}

/** No server says beforehand whether it takes a schema, and each refuses one in its own words. */
async function sendWithSchema(endpoint: Endpoint, prompt: Prompt, signal: AbortSignal): Promise<string> {
  if (!endpoint.takesSchema || !prompt.schema) return send(endpoint, prompt, {}, signal);
  const json_schema = { name: "reply", strict: true, schema: prompt.schema };
  try {
    return await send(endpoint, prompt, { response_format: { type: "json_schema", json_schema } }, signal);
  } catch (error) {
    if (!(error instanceof ModelFailure) || !error.badRequest) throw error;
    const reply = await send(endpoint, prompt, {}, signal);
    endpoint.takesSchema = false;
    return reply;
  }
}

function headersOf({ url, apiKey }: Endpoint): Record<string, string> {
  return {
    "content-type": "application/json",
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    // Anthropic answers no browser without it, and other servers' CORS would refuse it.
    ...(url.hostname === "api.anthropic.com" && { "anthropic-dangerous-direct-browser-access": "true" }),
  };
}

function send(endpoint: Endpoint, { prompt, tokens }: Prompt, format: object, signal: AbortSignal): Promise<string> {
  // No temperature or token limit unless asked for: some model refuses each of them.
  const fields = { ...format, ...endpoint.body, messages: [{ role: "user", content: prompt }], stream: false };
  return post(endpoint, fields, signal, (response, body) => replyOf(endpoint, response, body, tokens));
}

/** Sends one request. `read` makes sense of the answer, or throws a ModelFailure. */
export async function post<Reply>(
  endpoint: Endpoint,
  fields: object,
  signal: AbortSignal,
  read: (response: Response, body: string) => Reply,
): Promise<Reply> {
  throwIfCancelled(signal);
  const { url, timeoutMillis } = endpoint;
  const request = new AbortController();
  const abort = () => request.abort();
  const init: RequestInit = {
    method: "POST",
    headers: headersOf(endpoint),
    body: JSON.stringify(fields),
    // A redirect would take the key and the manuscript to an address that the user never set.
    redirect: "manual",
    signal: request.signal,
  };
  const timer = setTimeout(abort, timeoutMillis);
  signal.addEventListener("abort", abort);
  let response: Response | undefined;
  try {
    response = await fetch(url, init);
    return read(response, await textOf(response));
  } catch (error) {
    if (error instanceof ModelFailure) throw error;
    const code = codeOf(error);
    // Not sent again, since the model may have done the work and charged for it.
    if (request.signal.aborted || /^UND_ERR_(HEADERS|BODY)_TIMEOUT$/.test(code)) {
      throw new ModelFailure(`${addressOf(endpoint)} timed out; allow it longer, or use a quicker model`, {
        reason: "model_timed_out",
      });
    }
    throw response ? lost(endpoint) : unreachable(endpoint, code);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
    abort();
  }
}

async function textOf(response: Response): Promise<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    text += piece.value;
    if (text.length > LONGEST_ANSWER)
      throw new ModelFailure("the model's answer does not end; set max_tokens", { reason: "model_endless" });
  }
  return text;
}

/** Node names the cause of a failed fetch. Browsers keep it to themselves. */
function codeOf(error: unknown): string {
  const cause = error instanceof Error ? error.cause : undefined;
  return isRecord(cause) && typeof cause.code === "string" ? cause.code : "";
}

function lost(endpoint: Endpoint): ModelFailure {
  return new ModelFailure(`the connection to ${addressOf(endpoint)} was lost; try again`, {
    reason: "model_connection_lost",
    transient: true,
  });
}

function unreachable(endpoint: Endpoint, code: string): ModelFailure {
  if (/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/.test(code)) return lost(endpoint);
  const page: string | undefined = Reflect.get(globalThis, "location")?.origin;
  if (page !== undefined) {
    const hosted = /^https?:/.test(page);
    const who = hosted ? `pages from ${page}` : 'a page opened from a file (the origin "null")';
    // With a bare "null" Ollama does not start.
    const origins = hosted ? `OLLAMA_ORIGINS=${page}` : "OLLAMA_ORIGINS=null*, which admits every page of that origin";
    return new ModelFailure(
      `the browser could not reach ${addressOf(endpoint)}. Either the server is down, or it does not allow ${who} ` +
        `to call it (CORS). Allow that origin on the server (for Ollama, ${origins}), ` +
        "or copy the prompt into a chat and paste its reply",
      { reason: "model_cors", general: true },
    );
  }
  const fix = "check the base URL, and that the server is running";
  const transient = /^(EAI_AGAIN|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/.test(code);
  return new ModelFailure(`cannot reach ${addressOf(endpoint)}${code && ` (${code})`}; ${fix}`, {
    reason: "model_unreachable",
    general: true,
    transient,
  });
}
