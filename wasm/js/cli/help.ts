import type { Command } from "./command.js";
import { type FlagName, flagNamed, GLOBAL_FLAGS } from "./flags.js";

const VARIABLES: [string, string][] = [
  ["MNEMOGRAPH_URL", "use this deployment instead of a local file, unless --dir is given"],
  ["MNEMOGRAPH_API_KEY", "its key"],
  ["MNEMOGRAPH_GRAPH", 'the graph there (default "default")'],
  ["MNEMOGRAPH_EMBEDDINGS", 'search by meaning too: "local", or the name of a model'],
  ["MNEMOGRAPH_EMBEDDINGS_URL", "an OpenAI-compatible endpoint for it, instead of this machine"],
  ["MNEMOGRAPH_EMBEDDINGS_API_KEY", "its key, if it needs one"],
  ["LLM_BASE_URL", "an OpenAI-compatible endpoint for ingest (else [llm] in ~/.deai_writer.conf)"],
  ["LLM_API_KEY", "its key, if it needs one"],
  ["LLM_MODEL", "the model's name"],
  ["LLM_CONTEXT", "its context in tokens, to which prompts are fitted"],
  ["HUMAN_LIKE_MEM_*", "Human-Like Memory's settings, for recall, search, save, save-batch and config"],
];

function columns(title: string, rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.length > 0 ? ["", title, ...rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`)] : [];
}

function flagRow(name: FlagName): [string, string] {
  const { short, value, help } = flagNamed(name);
  return [`${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`, help];
}

export function usageOf({ name, words }: Command): string {
  return words ? `${name} ${words}` : name;
}

export function programHelp(commands: readonly Command[]): string[] {
  return [
    "Long-term memory for novelists and AI agents.",
    "",
    "Usage: mnemograph COMMAND [FLAGS]",
    ...columns(
      "Commands:",
      commands.map((command) => [usageOf(command), command.summary]),
    ),
    ...columns("Flags of every command:", GLOBAL_FLAGS.map(flagRow)),
    ...columns("Environment:", VARIABLES),
  ];
}

export function commandHelp(command: Command): string[] {
  return [
    `Usage: mnemograph ${usageOf(command)} [FLAGS]`,
    "",
    `${command.summary.replace(/^./, (first) => first.toUpperCase())}.`,
    ...columns("Flags:", [...(command.flags ?? []), ...GLOBAL_FLAGS].map(flagRow)),
  ];
}
