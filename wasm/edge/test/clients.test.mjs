// The clients of a deployment: the package, the command, MCP's own SDK and Human-Like Memory's requests.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { deleteGraph, listGraphs, open, tools } from "mnemograph";
import { CLI, scratch, start } from "../../js/test/support.mjs";
import { assertRefused, fact, KEY, startWorker } from "./workerd.mjs";

const worker = await startWorker();
after(() => worker.kill());
const remote = { url: worker.url, apiKey: KEY };

/** Passes each request to the Worker, and lets the test decide what becomes of the reply. */
async function proxy(t, reply) {
  const server = createServer(async (request, response) => {
    const { authorization, "idempotency-key": key } = request.headers;
    const { text } = await worker.send(request.method, request.url, await buffer(request), {
      authorization,
      "idempotency-key": key,
    });
    reply(response, text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("the package sends bytes, copies a graph there and back, lists it and deletes it", async () => {
  const local = await open();
  await local.ingest({ text: "Ann met Bob.", ch: 1, entities: "Ann, Bob" });
  const graph = await open({ ...remote, url: `${worker.url}/`, graph: "小说" });
  await graph.import({ bytes: Buffer.from((await local.export()).text), mode: "replace" });
  assert.deepEqual(await graph.query({ name: "Ann" }), await local.query({ name: "Ann" }));
  assert.deepEqual(await graph.export({ format: "obsidian" }), await local.export({ format: "obsidian" }));
  assert.deepEqual(await listGraphs(remote), ["小说"]);
  await deleteGraph({ ...remote, graph: "小说" });
  assert.deepEqual(await listGraphs(remote), []);
});

test("a subscriber hears of another's write, and not of its own", async () => {
  const graph = await open({ ...remote, graph: "shared" });
  let heard = 0;
  graph.subscribe(() => heard++);
  await graph.commit(fact("Ann"));
  await graph.status();
  assert.equal(heard, 0);
  await worker.must("shared", "commit", fact("Bob"));
  await graph.status();
  assert.equal(heard, 1);
  await graph.close();
});

test("a write whose reply is lost or late is applied once", async (t) => {
  const fates = [(response) => response.destroy(), (response, text) => response.end(text), () => {}];
  const url = await proxy(t, (response, text) => (fates.shift() ?? (() => response.end(text)))(response, text));
  const graph = await open({ ...remote, url, graph: "retried", timeoutMillis: 3000 });
  await graph.save({ user: "lost" });
  await assert.rejects(graph.save({ user: "late" }), { code: "unavailable", message: /timed out/ });
  await graph.save({ user: "late" });
  assert.equal((await worker.must("retried", "messages")).total, 2);
});

test("wrong settings are named", async (t) => {
  await assert.rejects(open({ url: worker.url }), { code: "unauthorized", message: /MNEMOGRAPH_API_KEY/ });
  await assert.rejects(open({ apiKey: KEY }), { code: "invalid", message: /url/ });
  await assert.rejects(open({ ...remote, url: "memory.example" }), { code: "invalid", message: /https:/ });
  await assert.rejects((await open({ ...remote, apiKey: "wrong" })).status(), { code: "unauthorized" });
  const url = await proxy(t, (response) => response.writeHead(307, { location: worker.url }).end());
  await assert.rejects((await open({ ...remote, url })).commit(fact("Ann")), {
    code: "unavailable",
    message: /redirects/,
  });
});

test("the command works with either family of settings, and writes nothing locally", async () => {
  const cwd = scratch();
  const run = async (env, ...args) => {
    const { status, stdout, stderr } = await start(process.execPath, [CLI, ...args], { env, cwd }).ended;
    assert.equal(status, 0, stderr);
    return stdout;
  };
  const own = { MNEMOGRAPH_URL: worker.url, MNEMOGRAPH_API_KEY: KEY, MNEMOGRAPH_GRAPH: "command" };
  const theirs = { BASE_URL: worker.url, API_KEY: KEY, USER_ID: "command", AGENT_ID: "main", MIN_SCORE: "0.1" };
  const humanLike = Object.fromEntries(
    Object.entries(theirs).map(([name, value]) => [`HUMAN_LIKE_MEM_${name}`, value]),
  );
  await run(own, "init", "--name", "Remote book");
  await run(humanLike, "save", "I am allergic to peanuts");
  assert.match(JSON.parse(await run(humanLike, "recall", "peanuts")).memories[0].content, /allergic/);
  assert.match(await run(own, "status"), /Remote book/);
  assert.equal((await worker.must("command", "messages", { agentId: "main" })).total, 1);

  // With nothing but an address and a key, the command and Human-Like Memory's client share one memory.
  const bare = { HUMAN_LIKE_MEM_BASE_URL: worker.url, HUMAN_LIKE_MEM_API_KEY: KEY };
  const scenario = "human-like-memory-skill";
  const client = (path, body) =>
    worker.send("POST", `/api/plugin/v1/${path}`, { user_id: "default-user", agent_id: "main", ...body });
  await client("add/message", {
    messages: [{ role: "user", content: "I keep bees" }],
    custom_workflows: { stream_params: { metadata: JSON.stringify({ scenario }) } },
  });
  await run(bare, "save", "I keep hens");
  assert.equal((await client("search/memory", { query: "keep", scenario })).json.memories.length, 2);
  const count = async (...flags) => JSON.parse(await run(bare, "recall", "keep", ...flags)).count;
  assert.deepEqual([await count(), await count("--memory-limit", "1"), await count("--user-id", "bob")], [2, 1, 0]);
  assert.deepEqual(readdirSync(cwd), []);
});

async function connectThrough(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  return client;
}

function connect(query) {
  const requestInit = { headers: { authorization: `Bearer ${KEY}` } };
  const url = new URL(`${worker.url}/v1/graphs/mcp/mcp${query}`);
  return connectThrough(new StreamableHTTPClientTransport(url, { requestInit }));
}

for (const set of ["agent", "story", "all"]) {
  test(`MCP offers the same ${set} tools and advice here as from the command`, async (t) => {
    const args = [CLI, "mcp", "--dir", scratch(), "--tools", set];
    const local = await connectThrough(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
    const deployed = await connect(`?tools=${set}`);
    t.after(() => Promise.all([local.close(), deployed.close()]));
    assert.deepEqual(await deployed.listTools(), await local.listTools());
    assert.equal(deployed.getInstructions(), local.getInstructions().replace(/, kept in .*\.json/, ""));
  });
}

test("MCP's own client lists and calls the tools", async () => {
  const everything = await connect("?tools=all");
  assert.deepEqual(
    (await everything.listTools()).tools.map(({ annotations, ...tool }) => tool),
    tools,
  );
  const agent = await connect("");
  await agent.ping();
  const { content, isError } = await agent.callTool({ name: "commit", arguments: fact("Ann") });
  assert.deepEqual([JSON.parse(content[0].text).data.createdRelations, isError], [1, false]);
  assert.equal((await agent.callTool({ name: "commit" })).isError, true);
  await assert.rejects(agent.callTool({ name: "status" }), /tools=all/);
  assert.equal((await worker.must("mcp", "introspect")).relationCount, 1);
  await Promise.all([agent.close(), everything.close()]);
});

test("Human-Like Memory's requests save and find at once", async () => {
  const ask = (path, body) =>
    worker.send("POST", `/api/plugin/${path}`, { user_id: "用户/1", agent_id: "main", tags: ["x"], ...body });
  const messages = [
    { role: "user", content: "我最喜欢喝龙井茶", rawContent: null },
    { role: "assistant", content: "记住了" },
  ];
  const { json: saved } = await ask("v1/add/message", { conversation_id: "c1", scenario: "chat", messages });
  assert.deepEqual([saved.success, saved.memories_count, typeof saved.request_id], [true, 2, "string"]);
  const context_blocks = [
    { type: "conversation", data: { messages: [{ role: "assistant", content: null, tool_calls: [{ id: "1" }] }] } },
    {
      type: "tool_calls",
      data: { calls: [{ tool_name: "weather", arguments: { city: "Oslo" }, result: "sleet", success: true }] },
    },
  ];
  assert.equal(
    (await ask("v2/add/context", { conversation_id: "c2", scenario: null, context_blocks })).json.memories_count,
    1,
  );

  const find = async (body) =>
    (await ask("v1/search/memory", { min_score: 0.1, memory_limit_number: null, ...body })).json.memories;
  const [found] = await find({ query: "喜欢喝什么茶", conversation_id: null, scenarios: ["chat", "work"] });
  assert.equal(found.description, "我最喜欢喝龙井茶");
  assert.ok(Math.abs(found.timestamp - Date.now()) < 600_000 && found.score >= 0.5);
  assert.match((await find({ query: "Oslo" }))[0].description, /weather.*sleet/);
  for (const other of [{ conversation_id: "c1" }, { agent_id: "else" }, { user_id: "else" }, { query: null }]) {
    assert.deepEqual(await find({ query: "Oslo", ...other }), []);
  }
  assert.equal((await find({ query: "记住" }))[0].description, "[assistant_opinion] 记住了");
  for (const user_id of [undefined, null, "", " ", {}]) {
    assertRefused(await ask("v1/add/message", { user_id, userId: "ann", messages }), 400, "invalid", /user_id/);
    assertRefused(await ask("v1/search/memory", { user_id, query: "茶" }), 400, "invalid", /user_id/);
  }
  assertRefused(await ask("v1/search/memory", { agent_id: "", query: "茶" }), 400, "invalid", /agentId is blank/);
  assertRefused(await ask("v1/add/message", { messages: [{ role: "oracle", content: "x" }] }), 400, "invalid", /role/);
});
