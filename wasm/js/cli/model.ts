import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../errors.js";
import type { Embeddings } from "../meaning/embedder.js";
import { endpointOf, type ModelSettings } from "../model/settings.js";
import { UsageError } from "./arguments.js";
import { readSection } from "./ini.js";
import { variable } from "./settings.js";
import { warn } from "./terminal.js";

/** The Memory Graph script's settings, which its users already have. */
const CONF = ".deai_writer.conf";
const LONGEST_CONF = 1 << 20;

type Given = Partial<Record<"baseUrl" | "apiKey" | "model", string | undefined>>;

/** The model that the environment names, if it names a usable one. */
export function modelFromEnvironment(): ModelSettings | undefined {
  return usable(fromEnvironment(), "the LLM_ variables");
}

/** The model that the environment names, or else the settings file. */
export function modelForIngest(): ModelSettings | undefined {
  const given = fromEnvironment();
  // The file's key is for the file's host. It must not follow LLM_BASE_URL to another.
  if (given.baseUrl) return usable(given, "the LLM_ variables");
  const saved = fromFile();
  const merged = { baseUrl: saved.baseUrl, apiKey: given.apiKey ?? saved.apiKey, model: given.model ?? saved.model };
  return usable(merged, `the LLM_ variables, or key, base_url and model under [llm] in ~/${CONF}`);
}

/** The same, where the user has asked for what cannot be done without one. */
export function modelForDistilling(): ModelSettings {
  const model = modelFromEnvironment();
  if (model) return model;
  throw new UsageError("taking facts from messages needs a model; set LLM_BASE_URL, LLM_API_KEY and LLM_MODEL");
}

/** The embedder that the environment names: an endpoint, or else a model to run here. */
export function embeddingsFromEnvironment(): Embeddings | undefined {
  const [baseUrl, model] = [variable("MNEMOGRAPH_EMBEDDINGS_URL"), variable("MNEMOGRAPH_EMBEDDINGS")];
  if (baseUrl) return { baseUrl, apiKey: variable("MNEMOGRAPH_EMBEDDINGS_API_KEY"), model };
  return model === "local" || model === undefined ? model : { model };
}

function fromEnvironment(): Given {
  return { baseUrl: variable("LLM_BASE_URL"), apiKey: variable("LLM_API_KEY"), model: variable("LLM_MODEL") };
}

function fromFile(): Given {
  try {
    const path = join(homedir(), CONF);
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file) return {};
    if (!file.isFile() || file.size > LONGEST_CONF) throw new Error("it is not a small text file");
    const llm = readSection(readFileSync(path), "llm");
    const given = {
      baseUrl: llm.get("base_url"),
      apiKey: llm.get("key") ?? llm.get("api_key"),
      model: llm.get("model"),
    };
    if (!Object.values(given).some(Boolean)) warn(`~/${CONF} has no base_url, key or model under [llm]`);
    return given;
  } catch (error) {
    warn(`could not read ~/${CONF} (${messageOf(error)})`);
    return {};
  }
}

/** Unusable settings are only a warning: rules can read the text now, and a model later. */
function usable(given: Given, source: string): ModelSettings | undefined {
  if (!Object.values(given).some(Boolean)) return undefined;
  try {
    const context = variable("LLM_CONTEXT");
    const settings = { ...given, context: context ? Number(context) : undefined };
    endpointOf(settings);
    return settings as ModelSettings;
  } catch (error) {
    warn(`no model is used, because ${messageOf(error)}. Check ${source}.`);
    return undefined;
  }
}
