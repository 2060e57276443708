import type { ModelStatus } from "../backend.js";
import { endpointOf } from "../model/settings.js";
import { type Command, paramsOf } from "./command.js";
import { readManuscripts } from "./input.js";
import { modelForIngest } from "./model.js";
import type { Session } from "./session.js";
import { showIngest } from "./show.js";
import { printable, progressBar, warn } from "./terminal.js";

const PASSED_FLAGS = [
  "chapter",
  "ch",
  "entities",
  "title",
  "insert",
  "remove-missing",
  "kind",
  "encoding",
  "dry-run",
] as const;
const EXIT_INTERRUPTED = 130;

export const ingest: Command = {
  name: "ingest",
  words: "FILE...",
  flags: [...PASSED_FLAGS, "no-llm"],
  summary: "read a manuscript, chapters or notes; FILE may be a folder, or - for standard input",
  async run({ words, flags, session }) {
    const files = await readManuscripts(words);
    const input = files.length === 1 ? files[0] : { files };
    const params = { ...input, ...paramsOf(flags, PASSED_FLAGS) };
    session.model = flags["no-llm"] || flags["dry-run"] ? undefined : modelForIngest();
    const { data, reader, exitCode } = await (session.model ? withModel : withRules)(session, params);
    data.warnings.forEach(warn);
    const lines = [...showIngest(data), reader];
    if (flags["dry-run"]) lines.push("This was a dry run: nothing was stored.");
    return { data, lines, exitCode };
  },
};

async function withRules(session: Session, params: unknown) {
  return { data: await session.call("ingest", params), reader: "Read by rules, without a model.", exitCode: 0 };
}

async function withModel(session: Session, params: unknown) {
  const endpoint = endpointOf(session.model);
  const model = `${session.model?.model ?? "the model"} at ${endpoint.url.host}`;
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  const bar = progressBar("reading");
  let begun = false;
  const onProgress = (done: number, total: number, status?: ModelStatus) => {
    if (status && !begun) {
      begun = true;
      // Only now, since the engine does not yield: a handler would have made Ctrl-C wait for the rules.
      process.once("SIGINT", interrupt);
      bar?.clear();
      process.stderr.write(printable(`Sending ${total} ${total === 1 ? "request" : "requests"} to ${model}.\n`));
    }
    if (status?.waiting) {
      bar?.clear();
      warn(`waiting ${Math.ceil(status.waiting.millis / 1000)} s, because ${status.waiting.reason}`);
    }
    bar?.show(done, total);
  };
  const data = await session.call("ingest", params, { onProgress, signal: interruption.signal }).finally(() => {
    process.off("SIGINT", interrupt);
    bar?.clear();
  });
  const { total: left } = await session.call("model_pending", { ids: data.chapters.map(({ id }) => id), limit: 0 });
  const reader =
    left === 0
      ? `Read by rules and by ${model}.`
      : `Read by rules. ${left} of ${data.chapters.length} still to be read by ${model}; run this command again.`;
  return { data, reader, exitCode: interruption.signal.aborted ? EXIT_INTERRUPTED : 0 };
}
