import { TypedChapter } from "./chapters.js";
import type { FlagName, Flags } from "./flags.js";
import type { Session } from "./session.js";

export interface Invocation {
  /** What follows the command's name, apart from flags. */
  words: string[];
  flags: Flags;
  session: Session;
}

export interface Outcome {
  /** What --json prints in its envelope. */
  data: unknown;
  /** Lines for a person to read. */
  lines?: string[];
  /** Printed exactly, instead of lines. */
  raw?: string | Uint8Array;
  exitCode?: number;
}

export interface Command {
  name: string;
  /** As shown in the help: [OPTIONAL], REPEATED... */
  words?: string;
  flags?: readonly FlagName[];
  summary: string;
  /** The Human-Like Memory variables apply to it. */
  humanLike?: boolean;
  /** It prints the envelope even without --json. */
  printsEnvelope?: boolean;
  run(invocation: Invocation): Promise<Outcome | undefined>;
}

/** The given flags as an action's parameters. Values stay text, which the engine reads and checks. */
export function paramsOf(flags: Flags, names: readonly FlagName[]): Record<string, unknown> {
  const given = names.filter((name) => flags[name] !== undefined);
  return Object.fromEntries(
    given.map((name) => {
      const value = name === "as-of" || name === "chapter" ? new TypedChapter(flags[name] ?? "") : flags[name];
      return [name === "chapter" ? "ch" : name.replaceAll("-", "_"), value];
    }),
  );
}

export function asJSON(value: unknown): string {
  return `${JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0)}\n`;
}
