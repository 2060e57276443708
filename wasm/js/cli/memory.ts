// The commands that an agent's skill runs. They print JSON in the shapes of Human-Like Memory's client.
import { isRecord } from "../params.js";
import { asJSON, type Command, type Invocation, type Outcome, paramsOf } from "./command.js";
import { readJSON } from "./input.js";
import { modelForDistilling } from "./model.js";
import { withoutSecrets } from "./settings.js";
import { progressBar } from "./terminal.js";

const SCOPE_FLAGS = ["agent-id", "scenario", "session-id"] as const;
const SEARCH_FLAGS = ["limit", "min-score", "kinds", ...SCOPE_FLAGS] as const;
const SAVE_FLAGS = [...SCOPE_FLAGS, "user-id", "add-enabled"] as const;

const DEFAULT_LIMIT = 6;
const DEFAULT_SAVE_TRIGGER_TURNS = 5;

function scopeOf({ flags, session: { settings } }: Invocation): Record<string, unknown> {
  const variables = { agent_id: settings.humanLike("AGENT_ID"), scenario: settings.humanLike("SCENARIO") };
  return { ...variables, ...paramsOf(flags, SCOPE_FLAGS) };
}

const mayRecall = ({ flags, session }: Invocation) =>
  session.settings.humanLikeSwitch("RECALL_ENABLED", flags["recall-enabled"]);
const mayAdd = ({ flags, session }: Invocation) =>
  session.settings.humanLikeSwitch("ADD_ENABLED", flags["add-enabled"]);

const succeeded = (data: object): Outcome => ({ data, raw: asJSON({ success: true, ...data }) });
const NOT_SAVED = { ids: [], memoriesCount: 0, message: "Saving is turned off" };

const search: Command = {
  name: "search",
  words: "QUERY...",
  flags: [...SEARCH_FLAGS, "user-id", "memory-limit", "recall-enabled"],
  summary: "find the memories that bear on a query",
  humanLike: true,
  async run(invocation) {
    const { words, flags, session } = invocation;
    if (!mayRecall(invocation)) return succeeded({ count: 0, memories: [], message: "Recall is turned off" });
    const data = await session.call("search", {
      query: words.join(" "),
      limit: flags["memory-limit"] ?? session.settings.humanLikeNumber("LIMIT_NUMBER"),
      min_score: session.settings.humanLikeNumber("MIN_SCORE"),
      ...scopeOf(invocation),
      ...paramsOf(flags, SEARCH_FLAGS),
    });
    const memories = data.results.map((result) => ({ ...result, timestamp: result.timestamp ?? null }));
    return { data, raw: asJSON({ success: true, count: memories.length, memories, warnings: data.warnings }) };
  },
};

const recall: Command = { ...search, name: "recall", summary: "the same as search" };

const save: Command = {
  name: "save",
  words: "USER [ASSISTANT]",
  flags: SAVE_FLAGS,
  summary: "remember one turn of a conversation",
  humanLike: true,
  async run(invocation) {
    if (!mayAdd(invocation)) return succeeded(NOT_SAVED);
    const [user, assistant] = invocation.words;
    const data = await invocation.session.call("save", { user, assistant, ...scopeOf(invocation) });
    return succeeded(data);
  },
};

const saveBatch: Command = {
  name: "save-batch",
  flags: SAVE_FLAGS,
  summary: "remember the JSON list of messages on standard input",
  humanLike: true,
  async run(invocation) {
    if (!mayAdd(invocation)) return succeeded(NOT_SAVED);
    const input = await readJSON("-", 'a list such as [{"role": "user", "content": "..."}] on standard input');
    const messages = isRecord(input) && "messages" in input ? input.messages : input;
    const data = await invocation.session.call("save_batch", { messages, ...scopeOf(invocation) });
    return succeeded(data);
  },
};

const distill: Command = {
  name: "distill",
  flags: [...SCOPE_FLAGS, "user-id"],
  summary: "have a model take facts from the messages that none has read",
  humanLike: true,
  async run(invocation) {
    const { session } = invocation;
    session.distill = modelForDistilling();
    const graph = await session.open("empty");
    const progress = progressBar("distill");
    const reading = graph.distill({ ...scopeOf(invocation), onProgress: progress?.show });
    return succeeded(await reading.finally(() => progress?.clear()));
  },
};

const config: Command = {
  name: "config",
  flags: ["user-id"],
  summary: "show the settings in force; never the key",
  humanLike: true,
  async run(invocation) {
    const { settings } = invocation.session;
    const { url } = settings;
    const data = {
      mode: url ? "remote" : "local",
      file: url ? null : settings.file,
      baseUrl: url ? withoutSecrets(url) : null,
      apiKeyConfigured: settings.apiKey !== undefined,
      userId: settings.graph,
      agentId: settings.humanLike("AGENT_ID") ?? null,
      scenario: settings.humanLike("SCENARIO") ?? null,
      memoryLimitNumber: settings.humanLikeNumber("LIMIT_NUMBER") ?? DEFAULT_LIMIT,
      minScore: settings.humanLikeNumber("MIN_SCORE") ?? null,
      recallEnabled: mayRecall(invocation),
      addEnabled: mayAdd(invocation),
      autoSaveEnabled: /^(true|1|yes|on)$/i.test(settings.humanLike("AUTO_SAVE_ENABLED") ?? ""),
      saveTriggerTurns: settings.humanLikeNumber("SAVE_TRIGGER_TURNS") ?? DEFAULT_SAVE_TRIGGER_TURNS,
      problem: settings.problem?.message,
    };
    return { data, raw: asJSON(data) };
  },
};

export const memoryCommands = [recall, search, save, saveBatch, distill, config];
