import { homedir } from "node:os";
import { resolve } from "node:path";
import { MnemographError } from "../errors.js";
import { UsageError } from "./arguments.js";
import type { Flags } from "./flags.js";

const HUMAN_LIKE = "HUMAN_LIKE_MEM_";

/** What that service's own client assumes, so that each finds what the other saved. */
const CLIENT_DEFAULTS: Record<string, string> = {
  USER_ID: "default-user",
  AGENT_ID: "main",
  SCENARIO: "human-like-memory-skill",
};

export interface Remote {
  url: string;
  apiKey: string;
  graph: string;
}

/** What the flags and the environment say about where the graph is. */
export class Settings {
  readonly #dir: string | undefined;
  readonly #humanLike: boolean;
  readonly #user: string | undefined;

  constructor({ dir, "user-id": user }: Flags, humanLike: boolean) {
    if (dir === "") throw new UsageError("--dir is empty; give a folder");
    // An MCP client starts the command without a shell, which would have expanded "~".
    this.#dir = dir?.replace(/^~(?=$|[\\/])/, () => homedir());
    this.#humanLike = humanLike;
    this.#user = user;
    if (user?.trim() === "") throw new UsageError("--user-id is empty; give the user's id");
    if (user && !this.url && !this.problem) {
      throw new UsageError("--user-id picks a graph on a deployment; on this machine, give each user a --dir");
    }
  }

  get file(): string {
    return resolve(this.#dir ?? "memory_graph_data", "memory_graph.json");
  }

  get url(): string | undefined {
    return this.#dir === undefined ? (variable("MNEMOGRAPH_URL") ?? this.humanLike("BASE_URL")) : undefined;
  }

  get apiKey(): string | undefined {
    return variable("MNEMOGRAPH_API_KEY") ?? this.humanLike("API_KEY");
  }

  get graph(): string {
    return this.#user ?? variable("MNEMOGRAPH_GRAPH") ?? this.humanLike("USER_ID") ?? "default";
  }

  /** Why the remote settings cannot be used. Half of them must never quietly mean a local graph. */
  get problem(): MnemographError | undefined {
    const { url, apiKey } = this;
    if (this.#dir !== undefined || Boolean(url) === Boolean(apiKey)) return undefined;
    if (url) {
      const name = variable("MNEMOGRAPH_URL") ? "MNEMOGRAPH_API_KEY" : `${HUMAN_LIKE}API_KEY`;
      return new MnemographError(
        "unauthorized",
        `a URL is set but no key; set ${name}, or use --dir for a local graph`,
        { reason: "no_key" },
      );
    }
    const name = variable("MNEMOGRAPH_API_KEY") ? "MNEMOGRAPH_URL" : `${HUMAN_LIKE}BASE_URL`;
    return new MnemographError("invalid", `a key is set but no URL; set ${name}, or use --dir for a local graph`, {
      reason: "no_url",
    });
  }

  /** The deployment to use, or undefined for the local file. */
  remote(): Remote | undefined {
    const { url, apiKey, graph, problem } = this;
    if (problem) throw problem;
    return url && apiKey ? { url, apiKey, graph } : undefined;
  }

  /** A Human-Like Memory variable, for the commands that those apply to. */
  humanLike(name: string): string | undefined {
    if (!this.#humanLike) return undefined;
    const asItsClient = this.#dir === undefined && !variable("MNEMOGRAPH_URL") && variable(`${HUMAN_LIKE}BASE_URL`);
    return variable(HUMAN_LIKE + name) ?? (asItsClient ? CLIENT_DEFAULTS[name] : undefined);
  }

  /** A switch that is on unless it is turned off. A misspelt "false" must not leave it on. */
  humanLikeSwitch(name: string, flag: string | undefined): boolean {
    const text = flag ?? this.humanLike(name) ?? "true";
    if (/^(true|1|yes|on)$/i.test(text)) return true;
    if (/^(false|0|no|off)$/i.test(text)) return false;
    throw new MnemographError("invalid", `${HUMAN_LIKE}${name} must be true or false, not "${text}"`, {
      reason: "not_a_switch",
      args: { name: HUMAN_LIKE + name, given: text },
    });
  }

  humanLikeNumber(name: string): number | undefined {
    const text = this.humanLike(name);
    if (text === undefined) return undefined;
    if (Number.isFinite(Number(text))) return Number(text);
    throw new MnemographError("invalid", `${HUMAN_LIKE}${name} must be a number, not "${text}"`, {
      reason: "bad_variable",
    });
  }
}

/** An empty variable counts as unset. */
export function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

/** A URL without the password or query that it may carry. */
export function withoutSecrets(url: string): string {
  return url.replace(/\/\/[^/]*@/, "//").replace(/[?#].*/s, "");
}
