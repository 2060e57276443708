// Embedders and the model that takes facts are stand-ins here. make test-models runs real embedders.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { open } from "mnemograph";
import { embedderServer, pointOf } from "./embedder-server.mjs";
import { CLI, ROOT, scratch, start } from "./support.mjs";

function counting(id) {
  const seen = [];
  return { id, seen, embed: async (texts) => (seen.push(...texts) ? texts.map((text) => pointOf(text)) : []) };
}

async function serving(t, answer) {
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(await json(request), request);
    response.writeHead(status).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/v1`;
}

const first = async (graph, options) => (await graph.search({ query: "heights?" }, options)).results[0]?.content;

test("the README's example finds its answer", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "README.md"), "utf8"));
  const body = example.replace(/^import .*/, "").replace("await graph.search(", "const found = await graph.search(");
  const run = new (async () => {}).constructor("open", "manuscript", `${body}\nreturn found;`);
  const manuscript = 'Chapter 1\n\n"Come in," said Nessa. Nessa shut the door. "Sit," Nessa said.';
  const { results } = await run(({ file }) => open({ file: join(scratch(), file) }), manuscript);
  assert.equal(results[0].content, "I moved to Lisbon last week.");
  assert.ok(results[0].score >= 0.5, `it scores ${results[0].score}`);
});

test("vectors are kept beside the file, made again for another model, and erased by a hard purge", async () => {
  const file = join(scratch(), "graph.json");
  const session = async (embeddings, work) => {
    const graph = await open({ file, embeddings });
    await work(graph);
    await graph.close();
    return embeddings?.seen;
  };
  const finds = async (graph, options) => assert.equal(await first(graph, options), "I get vertigo.");
  await session(counting("one"), async (graph) => {
    await graph.save({ user: "I get vertigo.", assistant: "Noted." });
    await finds(graph);
  });
  assert.deepEqual(await session(counting("one"), finds), ["heights?"]);

  const size = statSync(`${file}.vectors`).size;
  const progress = [];
  await session(counting("two"), (graph) => finds(graph, { onProgress: (done, total) => progress.push(done / total) }));
  assert.deepEqual([progress[0], progress.at(-1), statSync(`${file}.vectors`).size], [0, 1, size]);

  const erase = async (graph) => graph.memoryDelete({ id: (await graph.messages()).messages[0].id, mode: "hard" });
  assert.deepEqual(await session(counting("two"), (graph) => erase(graph).then(() => finds(graph))), ["heights?"]);
  assert.ok(statSync(`${file}.vectors`).size < size);
  await session(undefined, erase);
  assert.equal(existsSync(`${file}.vectors`), false);
});

test("a large memory's index is kept beside the file, follows its changes, and goes with a hard purge", async () => {
  const file = join(scratch(), "graph.json");
  const found = async (write) => {
    const graph = await open({ file });
    await write(graph);
    const { results } = await graph.search({ query: "saffron" });
    await graph.close();
    return results.map(({ content }) => content);
  };
  const messages = Array.from({ length: 2000 }, (_, i) => ({ role: "user", content: i ? `note ${i}` : "saffron" }));
  assert.deepEqual(await found((graph) => graph.saveBatch({ messages })), ["saffron"]);
  const kept = readFileSync(`${file}.index`);
  assert.deepEqual(await found((graph) => graph.memoryUpdate({ id: "m1", content: "sumac" })), []);
  assert.deepEqual(await found((graph) => graph.save({ user: "more saffron" })), ["more saffron"]);
  assert.ok(kept.includes("saffron") && kept.equals(readFileSync(`${file}.index`)));
  assert.deepEqual(await found((graph) => graph.memoryDelete({ id: "m2001", mode: "hard" })), []);
  assert.ok(!readFileSync(`${file}.index`).includes("saffron"));
});

test("when the embedder fails, the write is kept and the search goes by words and says so", async () => {
  let embed = () => Promise.reject(new Error("out of memory"));
  const graph = await open({ embeddings: { id: "frail", embed: (texts) => embed(texts) } });
  await graph.save({ user: "I get vertigo." });
  const { results, warnings } = await graph.search({ query: "vertigo" });
  assert.equal(results.length, 1);
  assert.match(warnings[0], /words alone.*out of memory/);
  embed = async () => [[1]];
  assert.match((await graph.context({ query: "vertigo" })).warnings[0], /one vector for each/);
  embed = async (texts) => texts.map((text) => pointOf(text));
  assert.equal(await first(graph), "I get vertigo.");
  await graph.close();
  await assert.rejects(open({ embeddings: { modle: "x" } }), { code: "invalid" });
});

test("a search whose embedder hangs can be cancelled, and the write behind it goes on", async () => {
  const controller = new AbortController();
  const graph = await open({ embeddings: { id: "stuck", embed: () => new Promise(() => controller.abort()) } });
  const search = graph.search({ query: "tea" }, { signal: controller.signal });
  const saving = graph.save({ user: "I like tea." });
  await assert.rejects(search, { reason: "cancelled" });
  assert.equal((await saving).memoriesCount, 1);
  await assert.rejects(graph.search({ query: { toString: 1 } }), { code: "invalid" });
});

test("other calls go between the batches of a search, and closing ends it", async () => {
  const sizes = [];
  async function embed(texts) {
    sizes.push(texts.length);
    return texts.map((text) => pointOf(text));
  }
  const graph = await open({ embeddings: { id: "counted", embed } });
  const notes = (word) => ({
    messages: Array.from({ length: 200 }, (_, i) => ({ role: "user", content: `${word} ${i}` })),
  });
  await graph.saveBatch(notes("note"));
  const search = graph.search({ query: "heights" });
  await graph.save({ user: "I get vertigo." });
  assert.deepEqual(sizes, [64]);
  assert.equal((await search).results[0].content, "I get vertigo.");

  await graph.saveBatch(notes("memo"));
  const [last] = await Promise.all([graph.search({ query: "vertigo" }), graph.close()]);
  assert.equal(last.results[0].content, "I get vertigo.");
  assert.match(last.warnings[0], /closed/);
});

test("the command embeds through an endpoint", async (t) => {
  const { baseUrl, stop } = await embedderServer();
  t.after(stop);
  const env = { MNEMOGRAPH_EMBEDDINGS: "m", MNEMOGRAPH_EMBEDDINGS_URL: baseUrl, MNEMOGRAPH_EMBEDDINGS_API_KEY: "k" };
  const cwd = scratch();
  const run = async (...args) => JSON.parse((await start(process.execPath, [CLI, ...args], { cwd, env }).ended).stdout);
  await run("save", "I get vertigo.");
  assert.equal((await run("search", "heights")).memories[0].content, "I get vertigo.");
});

test("an endpoint that refuses a long text is sent less of it", async (t) => {
  const baseUrl = await serving(t, ({ input }) =>
    input.some((text) => text.length > 300)
      ? [500, { error: { message: "input is too large to process" } }]
      : [200, { data: input.map((text) => ({ embedding: pointOf(text) })) }],
  );
  const graph = await open({ embeddings: { baseUrl } });
  await graph.save({ user: "I get vertigo.", assistant: "長".repeat(2000) });
  assert.equal(await first(graph), "I get vertigo.");
  await graph.close();
});

test("saving neither waits for the model that takes facts nor fails with it", async (t) => {
  const fact = { message: 1, subject: "user", relation: "lives in", object: "Lisbon", quote: "moved to Lisbon" };
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const refusal = () => held.then(() => [400, { error: "no such model" }]);
  const answers = [refusal, refusal]; // it is asked with a schema, and then without
  const good = () => [200, { choices: [{ message: { content: JSON.stringify({ facts: [fact] }) } }] }];
  const baseUrl = await serving(t, () => (answers.shift() ?? good)());

  const graph = await open({ model: { baseUrl }, distill: true });
  const { ids } = await graph.save({ user: "I moved to Lisbon." });
  release();
  assert.equal((await graph.distill()).added, 1);
  assert.match(graph.warnings[0], /saved, but no facts.*no such model/);
  assert.deepEqual((await graph.recall({ query: "where do I live?" })).relations[0].messageIds, ids);
  await graph.undo();
  assert.deepEqual([(await graph.messages()).total, (await graph.recall()).relations], [0, []]);
  await graph.close();
});
