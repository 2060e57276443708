import { MnemographError } from "../errors.js";
import { isRecord, parseJSON } from "../params.js";
import type { Endpoint } from "./settings.js";

/** A request that brought no reply. Its message is stored with the chapter, so it never holds the key. */
export class ModelFailure extends MnemographError {
  /** Sending the same request again may help. */
  readonly transient: boolean;
  /** Every other chapter would fare the same, so the run should stop. */
  readonly general: boolean;
  /** How long the server asked us to wait. */
  readonly waitMillis: number | undefined;
  /** The server could make nothing of the request. */
  readonly badRequest: boolean;
  /** The tokens that the model's context holds, if the prompt was too long for it. */
  readonly context: number | undefined;

  constructor(message: string, traits: Traits & { reason: string }) {
    super("llm", message, { reason: traits.reason });
    this.transient = traits.transient ?? false;
    this.general = traits.general ?? false;
    this.waitMillis = traits.waitMillis;
    this.badRequest = traits.badRequest ?? false;
    this.context = traits.context;
  }
}

type Traits = Partial<Pick<ModelFailure, "transient" | "general" | "waitMillis" | "badRequest" | "context">>;

/** Values of finish_reason: OpenRouter's, and DeepSeek's. */
const FAILED_MIDWAY = ["error", "insufficient_system_resource"];
const LONGEST_DETAIL = 200;
/** Shorter keys are placeholders for local servers, such as "ollama", and may be words of the story. */
const SHORTEST_SECRET = 8;

/** The address without its query, where some services take a key. */
export function addressOf({ url }: Endpoint): string {
  return url.origin + url.pathname;
}

/** Returns what the model wrote, or throws a ModelFailure that says what the server's answer means. */
export function replyOf(endpoint: Endpoint, response: Response, body: string, promptTokens: number): string {
  const answer = parseJSON(body);
  const error = isRecord(answer) ? answer.error : undefined;
  const detail = detailOf(endpoint, error ?? answer ?? body);
  if (!response.ok) throw refusal(endpoint, response, detail, body);
  const choice: unknown = isRecord(answer) && Array.isArray(answer.choices) ? answer.choices[0] : undefined;
  if (!isRecord(choice)) {
    if (/^ \(Unexpected endpoint/.test(detail)) {
      const message = `${addressOf(endpoint)} is not a chat endpoint${detail}; end the base URL with /v1`;
      throw new ModelFailure(message, { reason: "not_a_model", general: true });
    }
    // Gateways that keep a slow request alive have sent their 200 before the model fails.
    if (error || body.trim() === "")
      throw new ModelFailure(`the model's server failed${detail}`, { reason: "model_server_failed", transient: true });
    throw new ModelFailure(`${addressOf(endpoint)} did not answer with a chat completion; check the base URL`, {
      reason: "not_a_model",
      general: true,
    });
  }
  // A gateway whose model fails half way still sends what was written, which would pass for a reply that was cut off.
  if (choice.error || FAILED_MIDWAY.includes(String(choice.finish_reason))) {
    throw new ModelFailure(`the model's server failed${detailOf(endpoint, choice.error)}`, {
      reason: "model_server_failed",
      transient: true,
    });
  }
  const message = isRecord(choice.message) ? choice.message : {};
  const reply = textOf(message.content);
  // Gemini adds the cause to the reason. What a filter cut short is no reading of the text.
  if (String(choice.finish_reason).startsWith("content_filter") || (message.refusal && reply.trim() === "")) {
    throw new ModelFailure(`the model declined this text${detailOf(endpoint, message.refusal)}; try another model`, {
      reason: "model_declined",
    });
  }
  const context = truncatedTo(isRecord(answer) ? answer.usage : undefined, promptTokens);
  if (context) throw tooLong(endpoint, context);
  if (reply.trim() !== "") return endpoint.apiKey.length < SHORTEST_SECRET ? reply : withoutKey(endpoint, reply);
  if (choice.finish_reason === "length") {
    throw new ModelFailure("the model ran out of tokens before it answered; raise max_tokens, or let it reason less", {
      reason: "model_out_of_tokens",
    });
  }
  throw new ModelFailure("the model's reply was empty", { reason: "empty_reply", transient: true });
}

/**
 * Returns the context to which a server cut the prompt, if it did. The only sign is the count of tokens that it read:
 * it fills a power of two to within a few, or it is far less than any tokenizer makes of the text.
 */
function truncatedTo(usage: unknown, estimate: number): number | undefined {
  const read = isRecord(usage) ? usage.prompt_tokens : undefined;
  if (typeof read !== "number" || read < 1000) return undefined;
  const size = 2 ** Math.round(Math.log2(read));
  if (Math.abs(size - read) <= 4 && estimate > read) return size;
  return read < estimate / 3 ? read : undefined;
}

function tooLong(endpoint: Endpoint, context: number): ModelFailure {
  const fix = "give it a larger one (for Ollama, in OLLAMA_CONTEXT_LENGTH)";
  const message = `the prompt does not fit the context of ${context} tokens at ${addressOf(endpoint)}; ${fix}`;
  return new ModelFailure(message, { reason: "model_context", general: true, context });
}

function refusal(endpoint: Endpoint, response: Response, detail: string, body: string): ModelFailure {
  const { status } = response;
  const answered = `${addressOf(endpoint)} answered ${status}`;
  const general = true;
  if (String(response.type) === "opaqueredirect" || (status >= 300 && status < 400)) {
    const message = `${addressOf(endpoint)} redirects, which is never followed; set the base URL to the final address`;
    return new ModelFailure(message, { reason: "model_redirects", general });
  }
  // Gemini refuses a key with 400.
  if (status === 401 || (status === 400 && /API_KEY_INVALID|API key not valid|valid API key/i.test(body))) {
    // The detail is left out because services quote parts of the key in it.
    return new ModelFailure(`${answered}; ${endpoint.apiKey ? "check the API key" : "it needs an API key"}`, {
      reason: "model_key",
      general,
    });
  }
  if (status === 402 || /insufficient_quota/.test(body))
    return new ModelFailure(`${answered}${detail}; add credit`, { reason: "model_credit", general });
  if (status === 403)
    return new ModelFailure(`${answered}${detail}; check what the key may use`, { reason: "model_forbidden", general });
  if (status === 404 || status === 405) {
    const fix = "check the model's name and the base URL, which often ends in /v1";
    return new ModelFailure(`${answered}${detail}; ${fix}`, { reason: "model_not_found", general });
  }
  // In the words of llama.cpp, and of OpenAI and vLLM.
  const context = /(?:"n_ctx":|maximum context length is)\s*(\d+)/.exec(body)?.[1];
  if (context) return tooLong(endpoint, Number(context));
  if (status === 408 || status === 429 || status >= 500) {
    const traits = { transient: true, general: status === 429, waitMillis: waitOf(response.headers, body) };
    return new ModelFailure(`${answered}${detail}; try again later`, { reason: "model_busy", ...traits });
  }
  return new ModelFailure(`${answered}${detail}; check the model's name and settings`, {
    reason: "model_refused",
    badRequest: status === 400 || status === 422,
  });
}

/**
 * Retry-After is seconds or a date.
 * OpenAI and Azure also send a finer header of their own, and Gemini says it in the body.
 */
function waitOf(headers: Headers, body: string): number | undefined {
  const after = headers.get("retry-after") || "none";
  const readings = [
    Number(headers.get("retry-after-ms") || "none"),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ];
  const wait = readings.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

/** The server's own words, in brackets, unless they are an HTML page. */
function detailOf(endpoint: Endpoint, error: unknown): string {
  if (Array.isArray(error)) return isRecord(error[0]) ? detailOf(endpoint, error[0].error) : "";
  const said = isRecord(error) ? (error.message ?? error.detail) : error;
  if (typeof said !== "string" || /^\s*(<|$)/.test(said)) return "";
  const line = withoutKey(endpoint, said).trim().slice(0, LONGEST_DETAIL);
  return ` (${line.replace(/[\s\p{Cc}]+/gu, " ")})`;
}

function withoutKey({ apiKey }: Endpoint, text: string): string {
  return apiKey === "" ? text : text.replaceAll(apiKey, "[key]").replaceAll(encodeURIComponent(apiKey), "[key]");
}

/** Content is a string, or a list of blocks of which some may be reasoning. */
function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((block) => (isRecord(block) && block.type === "text" ? block.text : "")).join("");
}

/** Throws a ModelFailure that says what a status other than success means. */
export function throwIfRefused(endpoint: Endpoint, response: Response, body: string): void {
  if (!response.ok) replyOf(endpoint, response, body, 0);
}
