import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "mnemograph";
import { answers, BOOK, findings, hangs, KEY, modelServer, says, status } from "./model-server.mjs";
import { scratch } from "./support.mjs";

const ONE = { text: "Lark rang the harbour bell.", ch: 1 };
const LONG = Array.from({ length: 1200 }, (_, i) => `Lark counted wave ${i} of the tide.`).join("\n\n");
const NOW = { "retry-after": "0" };

async function setUp(t, script, { settings, ...options } = {}) {
  const server = await modelServer(t, script, options);
  const graph = await open({ model: { ...server.model, ...settings } });
  t.after(() => graph.close());
  return { ...server, graph };
}

const told = async (graph) => (await graph.timeline()).events.filter(({ event }) => event.startsWith("Told")).length;
const retries = async (graph) => (await graph.chapters()).chapters.map(({ retry }) => retry);

test("ingest sends each chapter once, with the cast so far", async (t) => {
  const { graph, requests } = await setUp(t, [], { settings: { body: { temperature: 0 } } });
  const progress = [];
  const onProgress = (done, total, model) => model && progress.push(`${done}/${total} ch ${model.ch}`);
  const { added, warnings } = await graph.ingest({ text: BOOK, discover: false }, { onProgress });
  assert.deepEqual([added.entities, warnings, await told(graph)], [3, [], 3]);
  assert.deepEqual([progress[0], progress.at(-1)], ["0/3 ch 1", "3/3 ch 3"]);
  const { url, headers, body, prompt } = requests[1];
  assert.deepEqual([url, headers.authorization], ["/v1/chat/completions", `Bearer ${KEY}`]);
  assert.deepEqual([body.model, body.temperature], ["stand-in", 0]);
  assert.match(prompt, /- Lark \(character\), also called Birdie/);

  await graph.ingest({ text: BOOK });
  await graph.ingest({ text: BOOK.replace("last letter", "first letter"), dryRun: true });
  await graph.ingest({ text: "Edda sailed.", ch: 4, extraction: "{}" });
  await graph.ingest({ text: "Edda landed.", ch: 5 }, { model: null });
  assert.equal(requests.length, 3);
});

test("undo takes back an ingest together with the model's replies", async (t) => {
  const { graph } = await setUp(t);
  await graph.ingest({ text: BOOK });
  assert.equal((await graph.undo()).undone, "ingest");
  assert.equal((await graph.chapters()).total, 0);
});

test("a local server needs no key, and the base URL may be written in several ways", async (t) => {
  const { baseUrl, requests } = await modelServer(t);
  for (const written of [` ${baseUrl}/ `, `${baseUrl}/chat/completions`, `${baseUrl}?api-version=1`]) {
    const graph = await open({ model: { baseUrl: written } });
    await graph.ingest(ONE);
    await graph.close();
  }
  const path = "/v1/chat/completions";
  assert.deepEqual(
    requests.map(({ url }) => url),
    [path, path, `${path}?api-version=1`],
  );
  assert.equal(requests[0].headers.authorization, undefined);
});

const blocks = (json) => [
  { type: "thinking", thinking: "{" },
  { type: "text", text: json },
];
const invented = '"entities":[{"name":"Zed"},{"name":"Lark","quote":"Lark flew"},';
for (const [name, script, warning = /^$/] of [
  ["a fence and chatter", [answers((json) => `Sure!\n\`\`\`json\n${json}\n\`\`\`\nEnjoy.`)]],
  ["a reasoning block", [answers((json) => `<think>{"entities": ["bell"]}</think>${json}`)]],
  ["content in blocks", [answers(blocks)]],
  ["trailing commas", [answers((json) => json.replaceAll("}]", ",},]"))]],
  ["a cut-off end", [answers((json) => `${json.slice(0, -2)},{"event":"Told: ha`)], /^Chapter 1: .*cut off/],
  ["inventions", [answers((json) => json.replace('"entities":[', invented))], /nowhere in the book: Zed.*quote is not/],
  ["5xx answers", [status(500), status(503, "<html>", NOW), answers()]],
  ["an error sent with 200", [status(200, { error: { message: "overloaded" } }), answers()]],
  ["a model that fails half way", [says('{"entities":[{"name":"Lark"}],"ev', "error"), answers()]],
  ["a dropped connection", [(response) => response.destroy(), answers()]],
  ["half an answer", [(response) => response.write('{"choi', () => response.destroy()), answers()]],
]) {
  test(`the reply is kept despite ${name}`, async (t) => {
    const { graph, requests } = await setUp(t, script);
    const { warnings } = await graph.ingest({ ...ONE, discover: false });
    assert.match(warnings.join(" "), warning);
    assert.deepEqual(
      (await graph.entities()).entities.map(({ name }) => name),
      ["Lark"],
    );
    assert.deepEqual([await told(graph), requests.length], [1, script.length]);
  });
}

test("a 429 is waited out for as long as the server asks", async (t) => {
  const past = new Date(0).toUTCString();
  const headers = [{ "retry-after": "1" }, { "retry-after-ms": "30", "retry-after": "9" }, { "retry-after": past }];
  const { graph, requests } = await setUp(
    t,
    headers.map((header) => status(429, {}, header)),
  );
  const waits = [];
  await graph.ingest(ONE, { onProgress: (_done, _total, model) => model?.waiting && waits.push(model.waiting.millis) });
  assert.deepEqual([waits, await told(graph)], [[1000, 30, 0], 1]);
  assert.ok(requests[1].at - requests[0].at >= 990);
});

for (const [name, otherwise, reason, sent, settings] of [
  ["a wrong key", status(401, { error: { message: `Incorrect key ${KEY}` } }), /401; check the API key/, 1],
  ["no credit", status(429, { error: { code: "insufficient_quota", message: "Quota" } }), /add credit/, 1],
  ["a wrong name", status(404, { error: { message: "no such model" } }), /no such model.*\/v1/, 1],
  ["a long Retry-After", status(429, {}, { "retry-after": "3600" }), /in 60 minutes/, 1],
  ["endless 429s", status(429, {}, NOW), /429/, 5],
  ["endless 500s", status(500, `bad ${KEY}`, NOW), /500 \(bad \[key\]\)/, 6, { retries: 1 }],
  ["a key that Gemini refuses", status(400, [{ error: { message: "API key not valid." } }]), /check the API key/, 1],
  ["LM Studio without /v1", status(200, { error: "Unexpected endpoint or method." }), /end the base URL with \/v1/, 1],
  ["Gemini's filter", says('{"summary": "Lark', "content_filter: PROHIBITED_CONTENT"), /declined/, 3],
  ["a web page", status(200, "<!doctype html>"), /check the base URL/, 1],
  ["a time-out", hangs, /timed out/, 3, { timeoutMillis: 600 }],
  ["a body that stalls", (response) => response.write("{"), /timed out/, 3, { timeoutMillis: 600 }],
  ["a body without end", (response) => response.write(" ".repeat(9e6)), /does not end/, 3],
  ["a refusal in words", says(`No, ${KEY}.`), /holds no JSON/, 3],
  ["a content filter", says(null, "content_filter"), /declined/, 3],
  ["reasoning that used every token", says("", "length"), /ran out of tokens/, 3],
]) {
  test(`after ${name} the chapters are stored by rules and marked, with the key in no file`, async (t) => {
    const { model, requests } = await modelServer(t, [], { otherwise });
    const folder = scratch();
    const graph = await open({ file: join(folder, "graph.json"), model: { ...model, ...settings } });
    const { warnings } = await graph.ingest({ text: `${BOOK}\n\nChapter 4\n\nEdda sailed home.`, entities: ["Lark"] });
    assert.match(warnings.join(" "), reason);
    assert.equal(requests.length, sent);
    assert.deepEqual(
      (await retries(graph)).map((retry) => reason.test(retry)),
      [true, true, true, true],
    );
    assert.equal((await graph.query({ name: "Lark" })).entity.mentions, 2);
    await graph.close();
    const files = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
    assert.ok(![...files, ...warnings].join().includes(KEY));
  });
}

test("a redirect is not followed, and a server that is down is named", async (t) => {
  const elsewhere = await modelServer(t);
  const location = `${elsewhere.baseUrl}/chat/completions`;
  const { model } = await modelServer(t, [status(307, "", { location })]);
  const graph = await open();
  await graph.ingest(ONE);
  await assert.rejects(graph.readWithModel({ model }), { code: "llm", message: /redirects/ });
  assert.equal(elsewhere.requests.length, 0);
  await elsewhere.stop();
  await assert.rejects(graph.readWithModel({ model: elsewhere.model }), { code: "llm", message: /ECONNREFUSED/ });
});

test("a cancelled run resumes after a reopen, and no chunk is paid for twice", async (t) => {
  const cancel = new AbortController();
  const { model, requests } = await modelServer(t, [answers(), () => cancel.abort()]);
  const file = join(scratch(), "graph.json");
  const first = await open({ file, model });
  const { warnings } = await first.ingest({ text: LONG, ch: 1 }, { signal: cancel.signal });
  assert.match(warnings.join(), /cancelled/);
  await first.close();

  const graph = await open({ file, model });
  const [reading, second] = await Promise.all([graph.readWithModel(), graph.readWithModel()]);
  assert.deepEqual([reading.read, reading.pending, second.read], [1, 0, 0]);
  assert.equal(
    requests
      .toSpliced(1, 1)
      .map(({ passage }) => passage)
      .join("\n\n"),
    LONG,
  );
  await graph.close();
});

test("cancelling ends the wait for a Retry-After", async (t) => {
  const { model } = await modelServer(t, [status(429, {}, { "retry-after": "100" })]);
  const graph = await open();
  await graph.ingest(ONE);
  const cancel = new AbortController();
  const onProgress = (_done, _total, { waiting }) => waiting && setTimeout(() => cancel.abort());
  await assert.rejects(graph.readWithModel({ model, onProgress, signal: cancel.signal }), { code: "unavailable" });
  assert.deepEqual(await retries(graph), [undefined]);
});

test("a chunk that fails does not hold up the others, and is all that a retry sends", async (t) => {
  const { graph, requests } = await setUp(t, [says("No.")]);
  await graph.ingest({ text: LONG, ch: 1 });
  const { chapters } = await graph.modelPending();
  assert.deepEqual([chapters[0].unread, chapters[0].chunks], [1, requests.length]);
  await graph.readWithModel();
  assert.deepEqual([requests.length, requests.at(-1).passage], [chapters[0].chunks + 1, requests[0].passage]);
  assert.deepEqual(await retries(graph), [undefined]);
});

test("chapters that always fail do not keep a resumed run from the rest", async (t) => {
  const otherwise = (response, seen) => (seen.passage.includes("Edda") ? answers() : says("No."))(response, seen);
  const { graph } = await setUp(t, [], { otherwise });
  await graph.ingest({ text: `${BOOK}\n\nChapter 4\n\nEdda sailed home.` });
  await assert.rejects(graph.readWithModel(), { code: "llm" });
  assert.deepEqual(
    (await graph.modelPending()).chapters.map(({ ch }) => ch),
    [1, 2, 3],
  );
});

test("the author can delete a chapter while the model reads it", async (t) => {
  const deletes = (response, seen) => graph.chapterDelete({ ch: 1 }).then(() => answers()(response, seen));
  const { graph } = await setUp(t, [deletes]);
  const { warnings } = await graph.ingest({ text: BOOK });
  assert.match(warnings.join(), /changed or deleted/);
  assert.equal(await told(graph), 2);
});

test("several chapters can be read at once, and close waits for them", async (t) => {
  const held = [];
  const otherwise = (...request) => held.push(request) === 3 && held.map((each) => answers()(...each));
  const { graph } = await setUp(t, [], { otherwise, settings: { concurrency: 3 } });
  const [{ added }] = await Promise.all([graph.ingest({ text: BOOK, discover: false }), graph.close()]);
  assert.equal(added.entities, 3);
});

test("Gemini's wait is read from the body", async (t) => {
  const { graph } = await setUp(t, [status(429, [{ error: { details: [{ retryDelay: "0.04s" }] } }])]);
  const waits = [];
  await graph.ingest(ONE, { onProgress: (_done, _total, model) => model?.waiting && waits.push(model.waiting.millis) });
  assert.deepEqual(waits, [40]);
});

test("only Anthropic is sent its header for browsers", async (t) => {
  const sent = t.mock.method(globalThis, "fetch", async () => new Response("", { status: 401 }));
  const graph = await open();
  await graph.ingest(ONE);
  for (const baseUrl of ["https://api.anthropic.com/v1", "http://127.0.0.1/v1"]) {
    await assert.rejects(graph.readWithModel({ model: { baseUrl } }), { code: "llm" });
  }
  const headers = sent.mock.calls.map((call) => call.arguments[1].headers["anthropic-dangerous-direct-browser-access"]);
  assert.deepEqual(headers, ["true", undefined]);
});

test("a server that refuses a schema is sent one only once", async (t) => {
  const { graph, requests } = await setUp(t, [status(400, { error: { message: "response_format is unavailable" } })]);
  await graph.ingest({ text: BOOK });
  const formats = requests.map(({ body }) => body.response_format?.type);
  assert.deepEqual([formats, await told(graph)], [["json_schema", undefined, undefined, undefined], 3]);
});

test("a prompt that the server cut is sent again in pieces that fit", async (t) => {
  const context = 4096;
  const whole = [];
  const cutting = (response, { prompt, passage }) => {
    const tokens = Math.min(context, Math.ceil(prompt.length / 3.5));
    if (tokens < context) whole.push(passage);
    const content = JSON.stringify(tokens < context ? findings(passage) : { summary: "Lost." });
    status(200, { choices: [{ message: { content } }], usage: { prompt_tokens: tokens } })(response);
  };
  const { graph } = await setUp(t, [], { otherwise: cutting });
  const text = Array.from({ length: 400 }, (_, i) => `Lark told wave ${i} from the rest.`).join("\n\n");
  const { warnings } = await graph.ingest({ text, ch: 1 });
  assert.match(warnings.join(), /fitted to 4096 tokens/);
  assert.equal(whole.join("\n\n"), text);
  assert.equal((await graph.chapters()).chapters[0].summary, undefined);
});

test("a draft and a question each take one request, and the draft's reply serves when it is added", async (t) => {
  const draft = "Isolde read the last letter again.";
  const conflicts = [{ quote: draft, earlierQuote: "Isolde burned the last letter", why: "It is ash." }];
  const answer = { quotes: ["Lark rang the harbour bell."], answer: "Lark." };
  const script = [status(401), says(JSON.stringify({ conflicts })), says(JSON.stringify(answer))];
  const { graph, requests } = await setUp(t, script);
  await graph.ingest({ text: BOOK }, { model: null });
  assert.match((await graph.check({ draft })).notChecked.join(), /No model read the draft.*401/);
  assert.equal((await graph.check({ draft })).findings[0].kind, "contradiction");
  await graph.ingest({ text: draft, ch: 4 });
  assert.equal((await graph.check({ kinds: "contradiction" })).total, 1);
  assert.equal((await graph.ask({ question: "Who rang the bell?" })).answer, "Lark.");
  assert.equal(requests.length, 3);
});

test("bad settings are refused by name, without repeating them", async () => {
  const baseUrl = "http://127.0.0.1/v1";
  for (const [model, message] of [
    [KEY, /must be an object/],
    [{ apiKey: KEY }, /no host is a default/],
    [{ baseUrl: KEY }, /starts with https/],
    [{ baseUrl: `http://me:${KEY}@127.0.0.1` }, /password/],
    [{ baseUrl, apiKey: `${KEY}\nx` }, /copy it again/],
    [{ baseUrl, baseURL: baseUrl }, /unknown model setting "baseURL"/],
    [{ baseUrl, context: 100 }, /from 2048/],
    [{ baseUrl, retries: -1 }, /from 0 to 20/],
  ]) {
    const refused = (error) => error.code === "invalid" && message.test(error.message) && !error.message.includes(KEY);
    await assert.rejects(open({ model }), refused);
  }
  await assert.rejects((await open()).readWithModel(), { code: "invalid", message: /no model is set/ });
});
