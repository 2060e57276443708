import type { Bytes } from "../../js/bytes.js";
import { drain, readBody } from "./body.js";
import { type Env, failure, ISSUED_HEADER, KEY_HEADER } from "./env.js";
import { Instance } from "./instance.js";

export { GraphObject } from "./object.js";

interface Target {
  key: string;
  issued: string;
}

export default {
  /** Go says which object a request is for, and the bodies pass from here, without being copied through it. */
  async fetch(request, env) {
    const instance = Instance.current;
    let target: Target | undefined;
    let body: Bytes | null | undefined;
    const verdict = await instance.serve(request, {
      env,
      forward(key, issued) {
        target = { key, issued };
      },
      allow: async (key, issued) => (await (issued ? env.ISSUED_KEY_RATE : env.TENANT_KEY_RATE).limit({ key })).success,
      async readBody() {
        body = await readBody(request, instance.maxBodyBytes);
        return body?.slice() ?? null;
      },
    });
    if (target === undefined || !verdict.ok) {
      await drain(request);
      return verdict;
    }
    const answer = await askObject(env, target, request, body ?? request.body);
    body = undefined; // Go may hold the functions above for a while
    const response = new Response(answer.body, answer);
    for (const [name, value] of verdict.headers) response.headers.set(name, value);
    return response;
  },
} satisfies ExportedHandler<Env>;

async function askObject(
  env: Env,
  { key, issued }: Target,
  request: Request,
  body: BodyInit | null,
): Promise<Response> {
  const headers = new Headers(request.headers);
  headers.delete("authorization");
  headers.delete("x-api-key");
  headers.set(KEY_HEADER, key);
  headers.set(ISSUED_HEADER, issued);
  try {
    return await env.GRAPHS.getByName(key).fetch(request.url, { method: request.method, headers, body });
  } catch (error) {
    // Cloudflare asks that this is not retried, which would only add to the load.
    if ((error as { overloaded?: boolean }).overloaded) {
      return failure(503, "unavailable", "overloaded", "the graph has more requests than it can answer; send fewer");
    }
    const fix = "send the request again, with the same Idempotency-Key if it writes";
    return failure(503, "unavailable", "restarted", `the graph's object was restarted; ${fix}`);
  }
}
