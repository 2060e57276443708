import { MnemographError } from "../errors.js";
import { isRecord, refuseUnknown } from "../params.js";

/** An OpenAI-compatible chat endpoint. The settings stay in memory: nothing stores or exports them. */
export interface ModelSettings {
  /** The address that `/chat/completions` is added to. There is no default. */
  baseUrl: string;
  /** Sent as a bearer token, to that address alone. A local server may need none. */
  apiKey?: string | undefined;
  /** The model's name. A server that has only one may need none. */
  model?: string | undefined;
  /**
   * The model's context in tokens, to which prompts are fitted. Without it they need up to 12,000, or 4,096 at
   * Ollama's port, and shrink if the server turns out to cut or refuse them.
   */
  context?: number | undefined;
  /** How long one request may take. The default is five minutes. */
  timeoutMillis?: number | undefined;
  /** How often a request is sent again after a 429, a 5xx or a lost connection. The default is 4. */
  retries?: number | undefined;
  /** How many chapters are read at once. The default, 1, lets each prompt know the cast of the chapter before. */
  concurrency?: number | undefined;
  /** More fields for the request's body, such as `temperature` or `max_tokens`. */
  body?: Record<string, unknown> | undefined;
}

/** Settings that were checked and completed. */
export interface Endpoint {
  url: URL;
  apiKey: string;
  timeoutMillis: number;
  retries: number;
  concurrency: number;
  body: Record<string, unknown>;
  /** What is known of the server. Its answers correct both. */
  context: number | undefined;
  takesSchema: boolean;
}

export const SMALLEST_CONTEXT = 2048;
/** Ollama gives a model this context unless it was started with another, and cuts a longer prompt without a word. */
const OLLAMA = { port: "11434", context: 4096 };
const NUMBERS = {
  timeoutMillis: { least: 1, usual: 300_000, most: 86_400_000 },
  retries: { least: 0, usual: 4, most: 20 },
  concurrency: { least: 1, usual: 1, most: 16 },
  context: { least: SMALLEST_CONTEXT, usual: undefined, most: 100_000_000 },
};
const SETTINGS = ["baseUrl", "apiKey", "model", ...Object.keys(NUMBERS), "body"];
const EXAMPLE = "http://localhost:11434/v1";

/** No message repeats a value, since a key pasted into the wrong field is still a key. */
export function endpointOf(settings: unknown, route = "chat/completions"): Endpoint {
  if (!isRecord(settings)) throw invalid("settings must be an object, as in {baseUrl, apiKey, model}");
  refuseUnknown(settings, SETTINGS, "model setting");
  const apiKey = textOf(settings, "apiKey");
  if (/[^ -~]/.test(apiKey)) throw invalid("key holds a character that a key cannot have; copy it again");
  const body = settings.body ?? {};
  if (!isRecord(body)) throw invalid('setting "body" must be an object, as in {temperature: 0}');
  const model = textOf(settings, "model");
  const url = urlOf(textOf(settings, "baseUrl"), route);
  const usualContext = url.port === OLLAMA.port ? OLLAMA.context : undefined;
  return {
    url,
    context: settings.context == null ? usualContext : numberOf(settings, "context"),
    takesSchema: !("response_format" in body),
    apiKey,
    timeoutMillis: numberOf(settings, "timeoutMillis"),
    retries: numberOf(settings, "retries"),
    concurrency: numberOf(settings, "concurrency"),
    body: model ? { model, ...body } : body,
  };
}

function urlOf(baseUrl: string, route: string): URL {
  if (baseUrl === "") throw invalid(`base URL is missing, and no host is a default; give one such as ${EXAMPLE}`);
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw invalid(`base URL must be an address that starts with https:// or http://, such as ${EXAMPLE}`);
  }
  const url = new URL(baseUrl);
  if (url.username || url.password) throw invalid("base URL holds a user name or password; give the key on its own");
  url.pathname = `${url.pathname.replace(/(\/chat\/completions|\/embeddings)?\/*$/, "")}/${route}`;
  return url;
}

function textOf(settings: Record<string, unknown>, name: string): string {
  const value = settings[name] ?? "";
  if (typeof value !== "string") throw invalid(`setting "${name}" must be text`);
  return value.trim();
}

function numberOf(settings: Record<string, unknown>, name: keyof typeof NUMBERS): number {
  const { least, usual, most } = NUMBERS[name];
  const value = settings[name] ?? usual;
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw invalid(`setting "${name}" must be a whole number from ${least} to ${most}`);
}

function invalid(problem: string): MnemographError {
  return new MnemographError("invalid", `the model's ${problem}`, { reason: "bad_model_setting" });
}
