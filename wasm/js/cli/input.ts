import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, extname, join, normalize, relative, resolve, sep } from "node:path";
import { concat } from "../bytes.js";
import { MnemographError, messageOf } from "../errors.js";
import { isManuscriptName } from "../manuscripts.js";
import { codeOf } from "../store/disk.js";
import { UsageError } from "./arguments.js";

/** Above every limit of the engine. It spares reading a wrongly chosen file only to refuse it. */
const MAX_INPUT_BYTES = 512 << 20;

export interface InputFile {
  filename: string;
  bytes: Uint8Array;
}

/** Reads a file, or standard input for "-". */
export async function readInput(path: string): Promise<InputFile> {
  if (path === "-") return { filename: "", bytes: await readStandardInput() };
  try {
    if (statSync(path).size > MAX_INPUT_BYTES) throw tooLarge(path);
    return { filename: basename(path), bytes: readFileSync(path) };
  } catch (error) {
    if (error instanceof MnemographError) throw error;
    if (codeOf(error) === "ENOENT")
      throw new MnemographError("not_found", `there is no file ${path}; check the path`, { reason: "no_file" });
    throw new MnemographError("invalid", `could not read ${path} (${messageOf(error)})`, {
      reason: "unreadable_input",
    });
  }
}

/**
 * Reads each file, and the manuscripts in each folder and below it. Patterns may overlap, so each is read once.
 * Names keep the folders that tell the files apart, since those are volumes and chapters.
 */
export function readManuscripts(paths: readonly string[]): Promise<InputFile[]> {
  const given = paths.map((path) => (extname(path) === ".scrivx" ? dirname(path) : path));
  const root = commonFolder(given.filter((path) => path !== "-").map((path) => dirname(resolve(path))));
  const read = async (path: string) => {
    const file = await readInput(path);
    return path === "-" ? file : { ...file, filename: relative(root, path).replaceAll(sep, "/") };
  };
  const expand = (path: string) => {
    if (!isFolder(path)) return [path];
    const found = manuscriptsIn(path, new Set());
    if (found.length === 0)
      throw new MnemographError("not_found", `the folder ${path} holds no manuscript files`, {
        reason: "no_manuscript",
      });
    return found;
  };
  return Promise.all([...new Set(given.flatMap(expand).map(normalize))].map(read));
}

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** `entered` keeps a link from leading round in a circle. */
function manuscriptsIn(folder: string, entered: Set<string>): string[] {
  const real = realpathSync(folder);
  if (entered.has(real)) return [];
  entered.add(real);
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    if (name.startsWith(".") || name === "node_modules") return [];
    if (isFolder(path)) return manuscriptsIn(path, entered);
    return isManuscriptName(name) ? [path] : [];
  });
}

function commonFolder([first = ".", ...others]: readonly string[]): string {
  const holdsAll = others.every((folder) => relative(first, folder).split(sep)[0] !== "..");
  return holdsAll ? first : commonFolder([dirname(first), ...others]);
}

async function readStandardInput(): Promise<Uint8Array> {
  if (process.stdin.isTTY) throw new UsageError("this reads standard input; pipe something into it");
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of process.stdin) {
    length += chunk.length;
    if (length > MAX_INPUT_BYTES) throw tooLarge("standard input");
    chunks.push(chunk);
  }
  return concat(chunks);
}

function tooLarge(what: string): MnemographError {
  return new MnemographError("too_large", `${what} is over ${MAX_INPUT_BYTES >> 20} MB; split it into parts`, {
    reason: "large_input",
  });
}

/** Windows PowerShell writes UTF-16. JSON and settings begin in ASCII, so a zero byte gives that away. */
export function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittleEndian = (first === 0xff && second === 0xfe) || second === 0;
  const isBigEndian = (first === 0xfe && second === 0xff) || first === 0;
  return isLittleEndian ? "utf-16le" : isBigEndian ? "utf-16be" : "utf-8";
}

function decodeJSON(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
}

/** Parses an argument, or standard input for "-". */
export async function readJSON(argument: string, expected: string): Promise<unknown> {
  const bytes = argument === "-" ? await readStandardInput() : undefined;
  try {
    return JSON.parse(bytes ? decodeJSON(bytes) : argument);
  } catch (error) {
    throw new MnemographError(
      "invalid",
      `expected ${expected}, as UTF-8 JSON: ${messageOf(error).replace(/\s+/g, " ")}`,
      { reason: "bad_request" },
    );
  }
}
