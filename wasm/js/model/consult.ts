// The two reads that take one exchange with a model: a question, and the check of a draft.
import { type Backend, type CallOptions, type Envelope, unwrap } from "../backend.js";
import { asMnemographError } from "../errors.js";
import type { Actions } from "../generated/actions.js";
import { paramOf, parseJSON } from "../params.js";
import { exchange, type Prompt } from "./chat.js";
import type { Endpoint } from "./settings.js";

/** Reports whether a call is one that a model can answer, and lacks its reply. */
export function wantsReply(action: string | undefined, params: unknown): boolean {
  const draft = paramOf(params, "draft");
  const asks = action === "ask" || (action === "check" && typeof draft === "string" && draft.trim() !== "");
  return asks && paramOf(params, "reply") == null;
}

/**
 * Gets the call's prompt, sends it, and makes the call with the reply.
 * If the model fails, a draft still gets the rules' findings.
 */
export async function consult(
  backend: Backend,
  endpoint: Endpoint,
  action: string,
  given: unknown,
  options: CallOptions,
): Promise<Envelope> {
  const params: object = Object(typeof given === "string" ? parseJSON(given) : given);
  const call = async <Name extends keyof Actions>(name: Name, sent: object) =>
    unwrap(await backend.call(name, sent, {})) as Actions[Name]["result"];

  async function write(fit: object): Promise<Prompt | undefined> {
    if (action === "ask") {
      const { prompt = "", schema, tokens = 0 } = await call("ask", { ...params, ...fit });
      return { prompt, schema, tokens };
    }
    const draft = { draft: paramOf(params, "draft"), asOf: paramOf(params, "asOf") };
    const { prompts, schema } = await call("model_prompts", { ...draft, ...fit });
    return prompts[0] && { ...prompts[0], schema };
  }

  try {
    const answered = await exchange(endpoint, write, {
      signal: options.signal ?? new AbortController().signal,
      onWait: (millis, reason) => options.onProgress?.(0, 1, { ch: null, title: "", waiting: { millis, reason } }),
    });
    return { success: true, data: unwrap(await backend.call(action, { ...params, reply: answered?.reply }, options)) };
  } catch (cause) {
    const error = asMnemographError(cause);
    if (action === "ask" || !["llm", "too_large"].includes(error.code)) throw error;
    const report = await call("check", params);
    report.notChecked.push(`No model read the draft: ${error.message}.`);
    return { success: true, data: report };
  }
}
