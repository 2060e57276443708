import { type Backend, type CallOptions, type Envelope, failure, unwrap } from "./backend.js";
import { fromBase64 } from "./bytes.js";
import { type Message, MnemographError, messageOf } from "./errors.js";
import { type ActionMethods, type Actions, actions } from "./generated/actions.js";
import { type Distilled, Distiller, type DistillOptions } from "./model/distiller.js";
import { ModelReader, type ReadWithModelOptions } from "./model/reader.js";
import type { ModelReading } from "./model/run.js";
import type { Endpoint } from "./model/settings.js";
import { actionNamed, isRecord } from "./params.js";
import type { Tool } from "./tool.js";

/** A model's tool call. `arguments` may be an object or its JSON. */
export interface ToolCall {
  name: string;
  arguments?: unknown;
}

/** `params` may be an object or its JSON. */
export interface ActionRequest {
  action: string;
  params?: unknown;
}

/** An open graph. Its calls run one at a time, in the order they were made. */
export interface Graph extends ActionMethods {
  /** What the user should know about the stored graph, such as a log that was set aside. It may grow while open. */
  readonly warnings: readonly string[];
  /** The same warnings, each with its reason and arguments. */
  readonly warningDetails: readonly Message[];
  /** Runs an action by name. It resolves with the action's data, after a write is durable. */
  call<Name extends string>(
    action: Name,
    params?: Name extends keyof Actions ? Actions[Name]["params"] : unknown,
    options?: CallOptions,
  ): Promise<Name extends keyof Actions ? Actions[Name]["result"] : unknown>;
  /** Runs any action, asked for in an object or in JSON. It never rejects, and bytes come back as base64. */
  execute(request: ActionRequest | string, options?: CallOptions): Promise<Envelope>;
  /** Is `execute` for a model's tool call. It refuses whatever the definitions that the model was given do not offer. */
  runTool(call: ToolCall, offered: readonly Tool[], options?: CallOptions): Promise<Envelope>;
  /**
   * Has a model read the chapters that none has read yet, or resume where one stopped. Other calls go on meanwhile.
   * It rejects with the code `llm` if it had to stop or could read nothing; the replies so far are kept.
   */
  readWithModel(options?: ReadWithModelOptions): Promise<ModelReading>;
  /**
   * Waits for the facts from the messages saved so far, and has the model read those that none has.
   * It needs the option `distill`, and rejects with the code `llm` if it had to stop.
   */
  distill(options?: DistillOptions): Promise<Distilled>;
  /** Calls the listener after another tab or process changes the graph. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
  /** Waits for the calls already made, completes the stored file and frees the graph. */
  close(): Promise<void>;
}

export function createGraph(backend: Backend, endpoint?: Endpoint, distilling?: Endpoint): Graph {
  const distiller = distilling && new Distiller(backend, distilling);
  const reader = new ModelReader(backend, endpoint);
  let closing: Promise<void> | undefined;

  function checkOpen(): void {
    if (closing) throw new MnemographError("invalid", "this graph is closed; open it again", { reason: "closed" });
  }

  async function send(action: unknown, params: unknown, options?: CallOptions): Promise<Envelope> {
    checkOpen();
    if (typeof action !== "string")
      throw new MnemographError("invalid", 'name the action, as in {action: "status"}', { reason: "bad_request" });
    const answer = reader.call(action, params, options ?? {});
    distiller?.follow(action, params, answer);
    return answer;
  }

  async function call(action: string, params?: unknown, options?: CallOptions): Promise<unknown> {
    const data = unwrap(await send(action, params, options));
    return isRecord(data) && typeof data.bytes === "string" ? { ...data, bytes: fromBase64(data.bytes) } : data;
  }

  async function execute(request: unknown, options?: CallOptions): Promise<Envelope> {
    try {
      const { action, params } = readRequest(request);
      return await send(action, params, options);
    } catch (error) {
      return failure(error);
    }
  }

  async function runTool(call: ToolCall, offered: readonly Tool[], options?: CallOptions): Promise<Envelope> {
    try {
      return await execute(offeredRequest(call, offered), options);
    } catch (error) {
      return failure(error);
    }
  }

  return {
    ...Object.fromEntries(actions.map(({ name, method }) => [method, call.bind(null, name)])),
    ...(backend.warned as Pick<Graph, "warnings" | "warningDetails">),
    call,
    execute,
    runTool,
    async readWithModel(options?: ReadWithModelOptions) {
      checkOpen();
      return reader.read(options ?? {});
    },
    async distill(options?: DistillOptions) {
      checkOpen();
      if (distiller) return distiller.run(options ?? {});
      throw new MnemographError("invalid", 'open the graph with the option "distill" first', {
        reason: "no_model",
      });
    },
    subscribe: (listener: () => void) => backend.subscribe(listener),
    close: () => (closing ??= Promise.all([reader.idle(), distiller?.idle()]).then(() => backend.close())),
  } as Graph;
}

/** A tool is either one action, or lists its actions as the choices of a parameter called `action`. */
function offeredRequest(call: ToolCall, offered: readonly Tool[]): unknown {
  if (!isRecord(call) || !Array.isArray(offered)) {
    throw new MnemographError("invalid", "runTool takes {name, arguments} and the list of tools that were offered", {
      reason: "bad_request",
    });
  }
  const names = offered.map(({ name }) => name);
  refuseUnoffered(call.name, names);
  if (actionNamed(call.name)) return { action: call.name, params: call.arguments };
  const request = readRequest(call.arguments);
  refuseUnoffered(request.action, offered[names.indexOf(call.name)]?.inputSchema?.properties?.action?.enum ?? []);
  return request;
}

function refuseUnoffered(name: unknown, offered: readonly unknown[]): void {
  if (offered.includes(name)) return;
  throw new MnemographError("invalid", `"${name}" is not offered here; choose one of ${offered.join(", ")}`, {
    reason: "not_offered",
    args: { name, offered },
  });
}

function readRequest(request: unknown): Record<string, unknown> {
  const expected = "a request is {action, params}";
  let value = request;
  try {
    if (typeof request === "string") value = JSON.parse(request);
  } catch (error) {
    throw new MnemographError("invalid", `${expected}, and this is not JSON: ${messageOf(error)}`, {
      reason: "bad_request",
    });
  }
  if (!isRecord(value)) throw new MnemographError("invalid", expected, { reason: "bad_request" });
  const stray = Object.keys(value).find((key) => key !== "action" && key !== "params");
  if (stray !== undefined)
    throw new MnemographError("invalid", `${expected}; move "${stray}" inside params`, { reason: "bad_request" });
  return value;
}
