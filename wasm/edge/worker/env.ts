/** The bindings of wrangler.jsonc. Go reads the other variables and secrets. */
export interface Env {
  GRAPHS: DurableObjectNamespace;
  GRAPH_FILES: KVNamespace;
  TENANT_KEY_RATE: RateLimit;
  ISSUED_KEY_RATE: RateLimit;
  EMBEDDINGS_URL?: string;
  EMBEDDINGS_MODEL?: string;
  EMBEDDINGS_API_KEY?: string;
}

/** Carries a graph's KV key from the gateway to its object. Nothing else can reach an object. */
export const KEY_HEADER = "mnemograph-key";
/** Likewise, the hash of an issued key, which the object must know. Empty for a tenant's own key. */
export const ISSUED_HEADER = "mnemograph-issued";

/** The reply when Go could give none. */
export function failure(status: number, type: string, reason: string, message: string): Response {
  return Response.json({ success: false, error: { type, message, reason } }, { status });
}
