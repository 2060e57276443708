import type { CallOptions } from "mnemograph";
import { currentAsOf } from "../app/route.ts";
import { graph } from "../engine/index.ts";
import { language } from "../i18n/index.ts";
import type { ParamsOf, Result } from "../story/index.ts";
import { type Choices, type Incoming, incoming } from "./incoming.ts";

export type Plan = Result<"ingest">;
export type Row = Plan["chapters"][number];

export function choose(source: Incoming, change: Choices): void {
  incoming.set({ ...source, choices: { ...source.choices, ...change } });
}

/** The parameters that carry out her choices. `missing` is what the last dry run found. */
export function paramsOf({ input, choices }: Incoming, missing: Plan["missing"] = []): ParamsOf<"ingest"> {
  const { remove = [], ...passed } = choices;
  const keep = missing.map(({ id }) => id).filter((id) => !remove.includes(id));
  return { ...input, ...passed, removeMissing: keep.length < missing.length, keep, language: language.get() };
}

export async function dryRun(
  params: ParamsOf<"ingest">,
  onProgress: CallOptions["onProgress"] = () => {},
): Promise<Plan> {
  // Finding names is the slow part, and shows in a preview only as its impact on stored chapters.
  const { docs } = await graph.status();
  return graph.ingest(
    { ...params, dryRun: true, asOf: currentAsOf(), ...(docs === 0 && { discover: false }) },
    { onProgress },
  );
}
