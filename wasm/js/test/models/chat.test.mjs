// The client against a real server. This tests the protocol: a model so small finds little that is true.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { open } from "mnemograph";
import { chatModel, llamaServer } from "./llama.mjs";

const KEY = "sk-local-0123456789";
const CONTEXT = 2048;
const server = await llamaServer([
  ...["--model", await chatModel(), "--api-key", KEY],
  ...["--ctx-size", CONTEXT, "--parallel", 1, "--threads", process.env.THREADS ?? 2],
]);
after(server.stop);

// So small a model copies the prompt's empty strings or runs on without end. It is pushed to write one sentence.
const empty = ['""', '"",', ' ""', ' "",'];
const logit_bias = [...empty.map((token) => [token, -100]), ['.",', 5]];
const body = { temperature: 0, repeat_penalty: 1.3, max_tokens: 40, logit_bias };
const model = { baseUrl: server.baseUrl, apiKey: KEY, body };
const TEXT = "Lark rang the harbour bell at dawn. Odo heard it and rowed home.";

/** Opens a book, and notes each request and what the server answered. */
async function bookOf(t, text) {
  const graph = await open();
  t.after(() => graph.close());
  await graph.ingest({ text, ch: 1 });
  const [real, exchanges] = [fetch, []];
  t.mock.method(globalThis, "fetch", async (url, init) => {
    const response = await real(url, init);
    exchanges.push({ sent: JSON.parse(init.body), status: response.status, answer: await response.clone().json() });
    t.diagnostic(JSON.stringify(exchanges.at(-1).answer.choices?.[0].message.content ?? response.status));
    return response;
  });
  return { graph, exchanges };
}

test("the server takes the schema, keeps to it, and its reply is stored", async (t) => {
  const { graph, exchanges } = await bookOf(t, TEXT);
  const { tokens } = await graph.modelPending();
  const { read } = await graph.readWithModel({ model });
  const [{ sent, answer }] = exchanges;
  assert.deepEqual([read, exchanges.length, sent.response_format.type], [1, 1, "json_schema"]);
  assert.match(answer.choices[0].message.content, /^\{\s*"summary":/);
  assert.ok(answer.usage.prompt_tokens <= tokens, `estimated ${tokens}, counted ${answer.usage.prompt_tokens}`);
  assert.ok((await graph.chapters()).chapters[0].summary);
});

test("a chapter that overflows the context is sent again in prompts that fit", async (t) => {
  const long = Array.from({ length: 120 }, (_, i) => `Lark counted wave ${i} of the tide.`).join("\n\n");
  const { graph, exchanges } = await bookOf(t, long);
  const enough = new AbortController();
  const onProgress = (done) => done > 0 && enough.abort();
  await assert.rejects(graph.readWithModel({ model, onProgress, signal: enough.signal }), { code: "unavailable" });
  assert.deepEqual(
    exchanges.map(({ status }) => status),
    [400, 200],
  );
  assert.ok(exchanges[1].answer.usage.prompt_tokens <= (CONTEXT * 3) / 4);
});

test("an answer comes in its shape, and one that is cut short is no answer", async (t) => {
  const { graph, exchanges } = await bookOf(t, TEXT);
  const brief = { ...model, body: { ...body, max_tokens: 8 } };
  await assert.rejects(graph.ask({ question: "Who rang the bell?" }, { model: brief }), { code: "llm" });
  const [{ message, finish_reason }] = exchanges[0].answer.choices;
  assert.match(message.content, /^\{\s*"quotes":/);
  assert.equal(finish_reason, "length");
});

test("a message is read for facts in the shape that was asked for, and nothing made up is kept", async (t) => {
  const { exchanges } = await bookOf(t, TEXT);
  const said = "I live in Ghent.";
  // It is pushed to end the list, too.
  const patient = { ...body, max_tokens: 300, logit_bias: [...logit_bias, ["}]", 8], ["]", 8]] };
  const graph = await open({ distill: { ...model, body: patient } });
  t.after(() => graph.close());
  await graph.save({ user: said });
  await graph.distill();
  assert.deepEqual([exchanges.length, graph.warnings, (await graph.modelTurns()).left], [1, [], 0]);
  assert.ok(Array.isArray(JSON.parse(exchanges[0].answer.choices[0].message.content).facts));
  for (const { object } of (await graph.recall()).relations) assert.ok(said.includes(object), object);
});

test("a wrong key and a wrong address are named", async (t) => {
  const { graph } = await bookOf(t, TEXT);
  const fails = (settings, message) =>
    assert.rejects(graph.readWithModel({ model: { ...model, ...settings } }), { message });
  await fails({ apiKey: "sk-another-0123456789" }, /check the API key/);
  await fails({ baseUrl: `${server.baseUrl}/elsewhere` }, /base URL/);
});
