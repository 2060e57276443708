// A graph with more messages than its file may hold, in real SQLite and KV. Go tests the rest, in package keeper.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { open } from "mnemograph";
import { assertRefused, eventually, kvKey, startWorker } from "./workerd.mjs";

const SETTINGS = { rigged: true, PUBLISH_SECONDS: "1", MAX_GRAPH_MB: "3", MAX_ARCHIVE_MB: "64" };
const worker = await startWorker(SETTINGS);
after(() => worker.kill());

const COUNT = 900;
const NOTABLE = {
  3: "I am allergic to saffron.",
  4: "我的猫叫团子。",
  // Its JSON is over what one row may hold.
  5: `pumpernickel ${"😀\u0001".repeat(200_000)}`,
};

async function fill(graph) {
  for (let first = 0; first < COUNT; first += 100) {
    const messages = Array.from({ length: 100 }, (_, i) => ({
      id: `k${first + i}`,
      role: "user",
      content: NOTABLE[first + i] ?? `note ${first + i}${" ".repeat(20_000)}.`,
      timestamp: Date.UTC(2020, 0, 1 + first + i, 12),
    }));
    await worker.must(graph, "save_batch", { messages, agentId: first < 100 ? "early" : "late" });
  }
}

const best = async (graph, query, more) => (await worker.must(graph, "search", { query, ...more })).results[0]?.id;

async function partsInKV(graph) {
  const value = await worker.rig("kvGet", kvKey(graph));
  const keys = JSON.parse(value).archive.map((name) => `~/${kvKey(graph)}/${name}`);
  return { value, parts: await Promise.all(keys.map(async (key) => [key, await worker.rig("kvGet", key)])) };
}

test("older messages are searched, exported, restored and purged", async () => {
  await fill("years");
  assert.deepEqual(
    await Promise.all(
      ["what am I allergic to", "猫叫什么", "pumpernickel", "what about 9 February 2020"].map((q) => best("years", q)),
    ),
    ["k3", "k4", "k5", "k39"],
  );
  assert.equal(await best("years", "saffron", { agentId: "late" }), undefined);
  assert.equal((await worker.must("years", "memory_get", { id: "k5" })).content, NOTABLE[5]);
  assert.equal((await worker.must("years", "messages", { agentId: "early" })).total, 100);

  const { text } = await worker.file("GET", "years");
  assert.ok(text.length > 16 << 20 && text === (await worker.must("years", "export")).text);
  const local = await open();
  assert.equal((await local.import({ text })).messages, COUNT);
  await local.close();

  assertRefused(await worker.file("PUT", "copy", text.slice(0, -9000)), 400, "corrupt");
  assert.equal((await worker.file("PUT", "copy", text)).json.data.messages, COUNT);
  assert.ok((await worker.file("GET", "copy")).text === text);

  const { value, parts } = await eventually(() => partsInKV("copy"));
  for (const [key, part] of parts) await worker.rig("kvPut", key.replace(kvKey("copy"), kvKey("seeded")), part);
  await worker.rig("kvPut", kvKey("seeded"), value);
  assert.equal(await best("seeded", "saffron"), "k3");
  assert.ok((await worker.file("GET", "seeded")).text === text);

  assert.equal((await worker.must("copy", "purge", { criteria: { agentId: "early" }, mode: "hard" })).deleted, 100);
  assert.equal(await best("copy", "saffron"), undefined);
  await eventually(async () => {
    assert.doesNotMatch(JSON.stringify(await partsInKV("copy")), /saffron/);
    assert.equal(await worker.rig("kvGet", parts[0][0]), null);
  });
  assert.deepEqual((await worker.file("DELETE", "copy")).json, { success: true, data: { deleted: true } });
  assert.deepEqual(
    await worker.rig("sql", kvKey("copy"), "SELECT name FROM sqlite_master WHERE name LIKE '%archive%'"),
    [],
  );
});
