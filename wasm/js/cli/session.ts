import { existsSync } from "node:fs";
import type { CallOptions } from "../backend.js";
import { MnemographError } from "../errors.js";
import type { Actions } from "../generated/actions.js";
import type { Graph } from "../graph.js";
import type { ModelSettings } from "../model/settings.js";
import { type OpenOptions, open } from "../open.js";
import { actionNamed, isDryRun } from "../params.js";
import { withChapters } from "./chapters.js";
import { embeddingsFromEnvironment } from "./model.js";
import { type Settings, withoutSecrets } from "./settings.js";
import { progressBar, warn } from "./terminal.js";

/** What to do where there is no graph yet. */
type IfAbsent = "create" | "refuse" | "empty";

/** The story actions that can start a graph. The rest would only make an empty one in a mistyped folder. */
const STARTER = /^(init|ingest|import|\w+_update)$/;

function ifAbsentFor(name: string): IfAbsent {
  const action = actionNamed(name);
  if (!action) return "empty"; // the engine will name the nearest one
  if (action.group === "story") return STARTER.test(action.name) ? "create" : "refuse";
  return action.writes ? "create" : "empty";
}

/** The graph that a command works on, opened when first needed. */
export class Session {
  readonly settings: Settings;
  /** The model for `ingest`. Set it before the graph is opened. */
  model: ModelSettings | undefined;
  /** Likewise, the model that takes facts from messages. */
  distill: ModelSettings | undefined;
  #graph: Graph | undefined;
  #warned = 0;

  constructor(settings: Settings) {
    this.settings = settings;
  }

  /** Where the graph is, for a person to read. */
  get place(): string {
    const remote = this.settings.remote();
    return remote ? `the graph "${remote.graph}" at ${withoutSecrets(remote.url)}` : this.settings.file;
  }

  async open(ifAbsent: IfAbsent): Promise<Graph> {
    this.#graph ??= await open({ ...this.#options(ifAbsent), model: this.model, distill: this.distill });
    this.reportWarnings();
    return this.#graph;
  }

  async call<Name extends string>(
    action: Name,
    params: unknown,
    options: CallOptions = {},
  ): Promise<Name extends keyof Actions ? Actions[Name]["result"] : unknown> {
    const graph = await this.open(isDryRun(params) ? "empty" : ifAbsentFor(action));
    const progress = progressBar(action);
    try {
      return await graph.call(action, (await withChapters(graph, params)) as never, {
        onProgress: progress?.show,
        ...options,
      });
    } finally {
      progress?.clear();
    }
  }

  async close(): Promise<void> {
    await this.#graph?.close();
    this.reportWarnings();
  }

  reportWarnings(): void {
    for (const warning of this.#graph?.warnings.slice(this.#warned) ?? []) {
      warn(warning);
      this.#warned++;
    }
  }

  #options(ifAbsent: IfAbsent): OpenOptions {
    const { file } = this.settings;
    const remote = this.settings.remote();
    if (remote) return remote;
    if (ifAbsent === "create" || existsSync(file)) return { file, embeddings: embeddingsFromEnvironment() };
    if (ifAbsent === "empty") return {};
    const fix = 'run "mnemograph init --name NAME" first, or give its folder with --dir';
    throw new MnemographError("not_found", `there is no graph at ${file}; ${fix}`, { reason: "no_graph" });
  }
}
