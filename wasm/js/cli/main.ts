#!/usr/bin/env node
import { failure } from "../backend.js";
import { messageOf } from "../errors.js";
import { isRecord } from "../params.js";
import { codeOf } from "../store/disk.js";
import { VERSION } from "../version.js";
import { parseArguments, UsageError } from "./arguments.js";
import { call } from "./call.js";
import { learnChapterNames } from "./chapters.js";
import { asJSON, type Command, type Outcome } from "./command.js";
import { editingCommands, init } from "./editing.js";
import { type FlagName, type Flags, GLOBAL_FLAGS } from "./flags.js";
import { commandHelp, programHelp, usageOf } from "./help.js";
import { ingest } from "./ingest.js";
import { mcp } from "./mcp.js";
import { memoryCommands } from "./memory.js";
import { readingCommands } from "./reading.js";
import { Session } from "./session.js";
import { Settings } from "./settings.js";
import { printable } from "./terminal.js";

const COMMANDS = [init, ingest, ...readingCommands, ...editingCommands, ...memoryCommands, call, mcp];

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;

function commandNamed(name: string): Command {
  const command = COMMANDS.find((known) => known.name === name.replaceAll("_", "-"));
  if (command) return command;
  throw new UsageError(`unknown command "${name}"; mnemograph --help lists them, and "call" runs any action`);
}

function checkUsage(command: Command, words: string[], flags: Flags): void {
  const allowed = [...GLOBAL_FLAGS, ...(command.flags ?? [])];
  const stray = (Object.keys(flags) as FlagName[]).find((flag) => !allowed.includes(flag));
  if (stray) throw new UsageError(`${command.name} has no flag --${stray}; see mnemograph ${command.name} --help`);

  const expected = command.words?.split(" ") ?? [];
  const fewest = expected.filter((word) => !word.startsWith("[")).length;
  const tooMany = words.length > expected.length && !command.words?.includes("...");
  if (words.length < fewest || tooMany) {
    throw new UsageError(`too ${tooMany ? "many" : "few"} arguments; use mnemograph ${usageOf(command)}`);
  }
}

async function run(command: Command, words: string[], flags: Flags): Promise<Outcome | undefined> {
  checkUsage(command, words, flags);
  const session = new Session(new Settings(flags, command.humanLike ?? false));
  try {
    if (readingCommands.includes(command) && !flags.json) await learnChapterNames(await session.open("refuse"));
    return await command.run({ words, flags, session });
  } finally {
    await session.close(); // before anything is printed, so that the file is complete even if the reader has left
  }
}

function printLines(lines: string[]): void {
  process.stdout.write(printable(`${lines.join("\n")}\n`));
}

function print({ data, lines, raw }: Outcome, asEnvelope: boolean): void {
  if (asEnvelope) process.stdout.write(asJSON({ success: true, data: withBase64(data) }));
  else if (raw !== undefined) process.stdout.write(raw);
  else if (lines) printLines(lines);
}

function withBase64(data: unknown): unknown {
  const isBinary = isRecord(data) && data.bytes instanceof Uint8Array;
  return isBinary ? { ...data, bytes: Buffer.from(data.bytes as Uint8Array).toString("base64") } : data;
}

async function main(argv: string[]): Promise<number> {
  let asEnvelope = argv.includes("--json");
  try {
    const { words: all, flags } = parseArguments(argv);
    const wantsHelp = flags.help || all[0] === "help";
    const [name, ...words] = all[0] === "help" ? all.slice(1) : all;
    if (flags.version) {
      printLines([VERSION]);
      return 0;
    }
    if (name === undefined || wantsHelp) {
      printLines(name === undefined ? programHelp(COMMANDS) : commandHelp(commandNamed(name)));
      return wantsHelp ? 0 : EXIT_USAGE;
    }
    const command = commandNamed(name);
    asEnvelope = Boolean(flags.json || command.printsEnvelope);
    const outcome = await run(command, words, flags);
    if (outcome) print(outcome, asEnvelope);
    return outcome?.exitCode ?? 0;
  } catch (error) {
    if (asEnvelope) process.stdout.write(asJSON(failure(error)));
    process.stderr.write(`mnemograph: ${printable(messageOf(error))}\n`);
    return error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
  }
}

// A reader such as head may leave early.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") throw error;
});
process.exitCode = await main(process.argv.slice(2));
