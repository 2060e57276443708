// The commands that change the story, and those that move it in and out.
import { statSync } from "node:fs";
import { MnemographError, messageOf } from "../errors.js";
import { replaceFile } from "../store/disk.js";
import { UsageError } from "./arguments.js";
import { type Command, paramsOf } from "./command.js";
import { readInput } from "./input.js";
import { showCounts, showEntity } from "./show.js";
import { warn } from "./terminal.js";

export const init: Command = {
  name: "init",
  flags: ["name"],
  summary: "start a graph, or rename one; its content is kept",
  async run({ flags, session }) {
    if (!flags.name?.trim()) throw new UsageError('init needs a name, as in mnemograph init --name "My Novel"');
    const data = await session.call("init", { name: flags.name });
    return { data, lines: [`"${data.name}" is ready in ${session.place}.`] };
  },
};

const retire: Command = {
  name: "retire",
  words: "NAME...",
  flags: ["reason", "chapter", "ch"],
  summary: "take an entity out of the story; its history is kept",
  async run({ words, flags, session }) {
    const data = await session.call("retire", {
      name: words.join(" "),
      ...paramsOf(flags, ["reason", "chapter", "ch"]),
    });
    return { data, lines: [showEntity(data)] };
  },
};

const revive: Command = {
  name: "revive",
  words: "NAME...",
  summary: "bring a retired entity back",
  async run({ words, session }) {
    const data = await session.call("revive", { name: words.join(" ") });
    return { data, lines: [`${showEntity(data)} is active.`] };
  },
};

const undo: Command = {
  name: "undo",
  summary: "revert the latest write",
  async run({ session }) {
    const data = await session.call("undo", {});
    return { data, lines: [`${data.summary} ${data.remaining} more can be undone.`] };
  },
};

const redo: Command = {
  name: "redo",
  summary: "repeat what undo took back",
  async run({ session }) {
    const data = await session.call("redo", {});
    return { data, lines: [`${data.summary} ${data.remaining} more can be redone.`] };
  },
};

const exportGraph: Command = {
  name: "export",
  flags: ["output", "format", "as-of"],
  summary: "write the graph out as one file",
  async run({ flags, session }) {
    const data = await session.call("export", paramsOf(flags, ["format", "as-of"]));
    const content = data.bytes ?? data.text ?? "";
    if (flags.output !== undefined && flags.output !== "-") {
      writeOutput(flags.output, content, session.settings.file);
      return { data, lines: [`Wrote ${flags.output}.`] };
    }
    if (data.bytes && process.stdout.isTTY) throw new UsageError(`this format is not text; add -o ${data.filename}`);
    return { data, raw: content };
  },
};

function writeOutput(path: string, content: string | Uint8Array, graphFile: string): void {
  const identity = (of: string) => {
    const stats = statSync(of, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.dev}:${stats.ino}`;
  };
  try {
    const target = identity(path);
    if (target && [graphFile, `${graphFile}.log`].map(identity).includes(target)) {
      throw new Error("it holds the graph itself");
    }
    replaceFile(path, typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(content));
  } catch (error) {
    throw new MnemographError("storage", `could not write ${path} (${messageOf(error)}); choose another path`, {
      reason: "unwritable_output",
    });
  }
}

const importGraph: Command = {
  name: "import",
  words: "FILE",
  flags: ["mode"],
  summary: "read an export, or another tool's file; the format is detected",
  async run({ words: [path = ""], flags, session }) {
    const { bytes } = await readInput(path);
    const data = await session.call("import", { bytes, ...paramsOf(flags, ["mode"]) });
    data.warnings.forEach(warn);
    return { data, lines: [`Imported: ${showCounts(data)}, chapters ${data.docs}, messages ${data.messages}.`] };
  },
};

export const editingCommands = [retire, revive, undo, redo, exportGraph, importGraph];
