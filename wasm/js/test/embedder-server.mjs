// A stand-in for an OpenAI-compatible embeddings endpoint, on the loopback address. test/models has a real one.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** Texts about heights lie together, and any other lies anywhere. */
export function pointOf(text, dimensions = 256) {
  const seed = /vertigo|heights/.test(text) ? "fear" : text;
  return Array.from(createHash("shake128", { outputLength: dimensions }).update(seed).digest(), (byte) => byte - 128);
}

/** It has the model "m" and takes the key "k", unless it is `down`. `sent` gathers the texts. */
export async function embedderServer({ dimensions } = {}) {
  const server = createServer(async (request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("access-control-allow-headers", "authorization, content-type");
    if (request.method === "OPTIONS") return response.writeHead(204).end();
    const { input, model } = await json(request);
    const known = request.url === "/v1/embeddings" && model === "m" && request.headers.authorization === "Bearer k";
    if (!known || stand.down) return response.writeHead(401).end("{}");
    stand.sent.push(...input);
    const data = input.map((text, index) => ({ index, embedding: pointOf(text, dimensions) }));
    response.end(JSON.stringify({ data: data.reverse() }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  const settings = { EMBEDDINGS_URL: baseUrl, EMBEDDINGS_MODEL: "m", EMBEDDINGS_API_KEY: "k" }; // for the Worker
  const stand = { baseUrl, settings, sent: [], down: false, stop: () => server.close().closeAllConnections() };
  return stand;
}
