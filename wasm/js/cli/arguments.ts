import { MnemographError } from "../errors.js";
import { looseName } from "../generated/actions.js";
import { FLAGS, type FlagName, type Flags, flagNamed } from "./flags.js";

/** A mistake in the command line itself. */
export class UsageError extends MnemographError {
  constructor(message: string) {
    super("invalid", message);
  }
}

/** Narrower than util.parseArgs, to which a message such as "- buy milk" or "-5 degrees" is a run of flags. */
const FLAG = /^(?:--(?<long>[a-z][\w-]*)(?:=(?<value>.*))?|-(?<short>[a-z]))$/is;

/** Flags may stand anywhere before a lone "--". */
export function parseArguments(argv: readonly string[]): { words: string[]; flags: Flags } {
  const words: string[] = [];
  const flags: Partial<Record<FlagName, string | true>> = {};
  const rest = [...argv];
  for (let argument = rest.shift(); argument !== undefined; argument = rest.shift()) {
    const parts = FLAG.exec(argument)?.groups;
    if (argument === "--") words.push(...rest.splice(0));
    else if (!parts) words.push(argument);
    else {
      const name = findFlag(parts.long, parts.short);
      flags[name] = flagValue(name, parts.value, rest);
    }
  }
  return { words, flags: flags as Flags };
}

function findFlag(long: string | undefined, short: string | undefined): FlagName {
  const names = Object.keys(FLAGS) as FlagName[];
  const loose = (flag: string) => looseName(flag.replaceAll("-", ""));
  const found = names.find((name) => (long ? loose(name) === loose(long) : flagNamed(name).short === short));
  if (found) return found;
  throw new UsageError(`unknown flag ${long ? `--${long}` : `-${short}`}; mnemograph COMMAND --help lists the flags`);
}

function flagValue(name: FlagName, attached: string | undefined, rest: string[]): string | true {
  const wanted = flagNamed(name).value;
  if (!wanted) {
    if (attached !== undefined) throw new UsageError(`--${name} takes no value`);
    return true;
  }
  const value = attached ?? (FLAG.test(rest[0] ?? "") ? undefined : rest.shift());
  if (value === undefined) throw new UsageError(`--${name} needs a value, as in --${name} ${wanted}`);
  return value;
}
