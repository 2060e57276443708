// Keys that a tenant issues for one graph of a deployment.
import { unwrap } from "./backend.js";
import { Deployment, type DeploymentOptions } from "./deployment.js";

type OfGraph = DeploymentOptions & { graph: string };

export interface KeyTerms {
  readOnly?: boolean | undefined;
  /** In seconds. The default is 30 days. */
  expiresIn?: number | undefined;
  /** A note to tell it by, such as the device's name. */
  label?: string | undefined;
}

export interface IssuedKey {
  id: string;
  label?: string;
  readOnly: boolean;
  /** ISO 8601. */
  expiresAt: string;
}

async function ask<Data>(options: OfGraph, method: string, { id, body }: { id?: string; body?: string } = {}) {
  const deployment = new Deployment(options);
  const url = deployment.graphUrl(options.graph, "keys");
  // An id of dots would resolve to the graph itself, and delete that.
  if (id !== undefined) url.pathname += `/${id.replace(/\W/g, "-") || "-"}`;
  return unwrap(deployment.envelopeOf(await deployment.send({ method, url, ...(body && { body }) }))) as Data;
}

/** Makes a key that opens only this graph. `key` is the secret, and is never shown again. */
export function issueKey(options: OfGraph & KeyTerms): Promise<IssuedKey & { key: string }> {
  // Everything else goes on, so that a misspelt readOnly is refused and makes no key that writes.
  const { url, apiKey, timeoutMillis, graph, ...terms } = options;
  return ask({ url, apiKey, timeoutMillis, graph }, "POST", { body: JSON.stringify(terms) });
}

export async function listKeys(options: OfGraph): Promise<IssuedKey[]> {
  return (await ask<{ keys: IssuedKey[] }>(options, "GET")).keys;
}

/** Takes effect at once. Resolves with whether there was such a key. */
export async function revokeKey(options: OfGraph & { id: string }): Promise<boolean> {
  return (await ask<{ revoked: boolean }>(options, "DELETE", { id: String(options.id) })).revoked;
}
