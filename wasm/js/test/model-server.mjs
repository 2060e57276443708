// A stand-in for an OpenAI-compatible endpoint, on the loopback address. test/models has a real one.
import { once } from "node:events";
import { createServer } from "node:http";

export const KEY = "sk-stand-in-0123456789";

/** Three short chapters. */
export const BOOK = [
  "Chapter 1\n\nLark rang the harbour bell. Birdie, the sailors called her.",
  "Chapter 2\n\nOdo mended the long nets. Lark watched him.",
  "Chapter 3\n\nIsolde burned the last letter. Nobody saw.",
].join("\n\n");

const passageOf = (prompt) => /<passage>\n(.*)\n<\/passage>/s.exec(prompt)?.[1];

/** What a good model says: the first sentence is an event, and its first word a character. */
export function findings(passage) {
  const [quote, name] = /([A-Z]\w+) [^.\n]+\./.exec(passage);
  const aliases = passage.includes("Birdie") ? ["Birdie"] : [];
  return { entities: [{ name, type: "character", aliases }], events: [{ event: `Told: ${quote}`, quote }] };
}

export const status =
  (code, body = {}, headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end(typeof body === "string" ? body : JSON.stringify(body));

export const says = (content, finish_reason = "stop") =>
  status(200, { choices: [{ index: 0, message: { role: "assistant", content }, finish_reason }] });

/** Answers well, after `dress` has had its way with the JSON. */
export const answers =
  (dress = (json) => json) =>
  (response, { passage }) =>
    says(dress(JSON.stringify(findings(passage))))(response);

export const hangs = () => {};

/** Starts a server that plays the script, one step a request, and then `otherwise`. It stops with the test. */
export async function modelServer(t, script = [], { otherwise = answers(), cors = false } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    if (cors) {
      response.setHeader("access-control-allow-origin", "*");
      response.setHeader("access-control-allow-headers", "authorization, content-type");
    }
    if (request.method === "OPTIONS") return response.writeHead(204).end();
    const body = JSON.parse(Buffer.concat(await request.toArray()));
    const prompt = body.messages[0].content;
    const seen = {
      url: request.url,
      headers: request.headers,
      body,
      prompt,
      passage: passageOf(prompt),
      at: Date.now(),
    };
    requests.push(seen);
    (script[requests.length - 1] ?? otherwise)(response, seen);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  t.after(stop);
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  return { baseUrl, requests, stop, model: { baseUrl, apiKey: KEY, model: "stand-in" } };
}
