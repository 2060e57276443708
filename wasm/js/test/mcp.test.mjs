import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { open } from "mnemograph";
import { BOOK, modelServer } from "./model-server.mjs";
import { CLI, scratch, start } from "./support.mjs";

async function connect(t, dir, flags = [], env = {}) {
  const client = new Client({ name: "test", version: "1" });
  const args = [CLI, "mcp", "--dir", dir, ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
  t.after(() => client.close());
  const call = async (name, params, options) => {
    const { content, isError } = await client.callTool({ name, arguments: params }, undefined, options);
    const envelope = JSON.parse(content[0].text);
    assert.equal(isError, !envelope.success);
    return envelope;
  };
  const tools = new Map((await client.listTools()).tools.map((tool) => [tool.name, tool]));
  return { client, call, tools };
}

const storedIn = (dir) => readFileSync(join(dir, "memory_graph.json"), "utf8");
const likes = (object) => ({ triplets: [{ subject: "user", relation: "likes", object }] });

test("two clients share one memory, and the file is complete when they leave", async (t) => {
  const dir = scratch();
  const [first, second] = await Promise.all([connect(t, dir), connect(t, dir)]);
  assert.ok(first.client.getInstructions().includes(join(dir, "memory_graph.json")));
  assert.deepEqual(
    ["recall", "commit", "ingest"].map((name) => first.tools.get(name)?.annotations.readOnlyHint),
    [true, false, undefined],
  );

  const drinks = ["tea", "coffee", "cocoa", "茶", "milk", "water"];
  await Promise.all(drinks.map((drink, i) => (i % 2 ? first : second).call("commit", likes(drink))));
  const { data } = await second.call("recall", { seedEntities: ["user"] });
  assert.deepEqual(data.relations.map(({ object }) => object).sort(), drinks.sort());
  assert.match((await first.call("commit", { triplet: [] })).error.message, /did you mean "triplets"/);
  await assert.rejects(first.call("ingest", { text: "x" }), /--tools all/);

  await Promise.all([first.client.close(), second.client.close()]);
  assert.equal(JSON.parse(storedIn(dir)).entities.user.relations.length, drinks.length);
});

test("a client is told, once, of writes that were set aside", async (t) => {
  const dir = scratch();
  const { client, call } = await connect(t, dir);
  const other = await open();
  await other.init({ name: "Another" });
  const { text } = await other.export();
  await other.close();
  const textsOf = async () => (await client.callTool({ name: "introspect" })).content.map((part) => part.text);
  // On a busy machine the write may be folded into the file before that is replaced.
  let warning;
  for (let tries = 0; warning === undefined && tries < 5; tries++) {
    await call("commit", likes("tea"));
    writeFileSync(
      join(dir, "memory_graph.json"),
      text.replace("Another", `Another ${tries}`).replace(/"fileHash": "\w/, "$&x"),
    );
    [, warning] = await textsOf();
  }
  assert.match(warning, /^Warning: .* 1 of the latest writes.*import the log/);
  assert.equal((await textsOf()).length, 1);
});

test("the story tools come on request, and report progress", async (t) => {
  const { call, tools } = await connect(t, scratch(), ["--tools", "story"]);
  assert.deepEqual(
    ["check", "search", "commit"].map((name) => tools.has(name)),
    [true, true, false],
  );
  const text = Array.from({ length: 30 }, (_, i) => `Chapter ${i + 1}\n\nAnn counted ${i} boats.`).join("\n\n");
  const reports = [];
  await call("ingest", { text, entities: "Ann" }, { onprogress: (report) => reports.push(report) });
  assert.ok(reports.length > 0);
  assert.equal((await call("query", { name: "Ann" })).data.entity.mentions, 30);
});

test("ingest uses the model that the variables name, and its progress only rises", async (t) => {
  const { baseUrl, requests } = await modelServer(t);
  const { call, tools } = await connect(t, scratch(), ["--tools", "story"], { LLM_BASE_URL: baseUrl });
  const steps = [];
  await call("ingest", { text: BOOK }, { onprogress: ({ progress }) => steps.push(progress) });
  assert.deepEqual([requests.length, tools.get("ingest").annotations.openWorldHint], [3, true]);
  assert.ok(steps.length > 3 && steps.every((step, i) => i === 0 || step > steps[i - 1]), String(steps));
});

test("requests that arrive with the end of the input are answered", async () => {
  const dir = scratch();
  const request = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "commit", arguments: likes("tea") } };
  const input = `not JSON\n${JSON.stringify(request)}\n`;
  const { status, stdout } = await start(process.execPath, [CLI, "mcp", "--dir", dir], { input }).ended;
  assert.deepEqual([status, JSON.parse(stdout).result.isError], [0, false]);
  assert.match(storedIn(dir), /tea/);
});
