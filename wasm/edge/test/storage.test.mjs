// What is stored, and when: the object's SQLite and the copy in KV, across a kill of workerd.
import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { open } from "mnemograph";
import { embedderServer } from "../../js/test/embedder-server.mjs";
import { ROOT, scratch } from "../../js/test/support.mjs";
import { assertRefused, eventually, fact, kvKey, startWorker } from "./workerd.mjs";

const endpoint = await embedderServer({ dimensions: 64 });
const SETTINGS = { rigged: true, PUBLISH_SECONDS: "1", MAX_GRAPH_MB: "3", MAX_ARCHIVE_MB: "0.1", ...endpoint.settings };
let worker = await startWorker(SETTINGS);
after(() => Promise.all([worker.kill(), endpoint.stop()]));

const inKV = (graph) => worker.rig("kvGet", kvKey(graph));
const sql = (graph, ...statement) => worker.rig("sql", kvKey(graph), ...statement);
const published = (graph) =>
  eventually(async () => assert.equal(await inKV(graph), (await worker.must(graph, "export")).text));
const SCRIPT_FILE = readFileSync(join(ROOT, "core/testdata/script.json"), "utf8");

async function everyRowOf(graph) {
  const queries = ["CAST(bytes AS TEXT) FROM file", "CAST(bytes AS TEXT) FROM log", "* FROM receipts", "* FROM state"];
  return JSON.stringify(await Promise.all(queries.map((query) => sql(graph, `SELECT ${query}`))));
}

test("200 parallel writes are all there after workerd is killed, and reach KV unasked", async () => {
  const write = (i) => worker.must("busy", "commit", fact(`guest ${i}`), { "idempotency-key": `write ${i}` });
  const replies = await Promise.all(Array.from({ length: 200 }, (_, i) => write(i)));
  await worker.kill();
  worker = await startWorker({ ...SETTINGS, STATE: worker.state });

  // Nothing has woken the object yet, so this is the alarm that outlived the kill.
  await eventually(async () => assert.equal(Object.keys(JSON.parse(await inKV("busy")).entities).length, 201));
  assert.deepEqual(await write(7), replies[7]);
  assert.equal((await worker.must("busy", "introspect")).relationCount, 200);
  assert.equal((await worker.must("busy", "undo")).remaining, 49);
});

test("the file in KV opens in Node and equals export", async () => {
  await worker.must("novel", "ingest", { text: "方雨禾见了程远山。", ch: 1, entities: "方雨禾，程远山" });
  await worker.must("novel", "save", { user: "I live in Kyoto" });
  await published("novel");
  const file = join(scratch(), "memory_graph.json");
  writeFileSync(file, await inKV("novel"));
  const graph = await open({ file });
  assert.equal((await graph.export()).text, (await worker.must("novel", "export")).text);
  assert.match((await graph.search({ query: "Kyoto" })).results[0].content, /Kyoto/);
  await graph.close();
});

test("a KV that enforces its write rate and fails some writes loses nothing", async () => {
  await worker.rig("failKV", 2);
  let written = 0;
  while ((await worker.rig("stats")).failed < 2) {
    await worker.must("flaky", "commit", fact(`guest ${written++}`));
    await sleep(100);
  }
  await published("flaky");
  await worker.rig("failKV", 0);
  assert.equal(Object.keys(JSON.parse(await inKV("flaky")).entities).length, written + 1);
  assert.equal((await worker.rig("stats")).tooFast, 0);
  assert.doesNotMatch(worker.printed.stdout + worker.printed.stderr, /guest|flaky|key-of/);
});

test("a request with no key wakes no object, and a read creates nothing", async () => {
  const { woken } = await worker.rig("stats");
  assertRefused(await worker.post("unseen", "status", {}, { "x-api-key": "wrong" }), 401, "unauthorized");
  assert.equal((await worker.rig("stats")).woken, woken);

  assert.deepEqual((await worker.must("unseen", "search", { query: "tea" })).results, []);
  await worker.must("unseen", "purge", { criteria: { subject: "Ann" }, mode: "hard" });
  await worker.must("unseen", "ingest", { text: "Ann left.", dryRun: true });
  assert.deepEqual((await worker.file("DELETE", "unseen")).json.data, { deleted: false });
  assert.deepEqual(await sql("unseen", "SELECT name FROM sqlite_master WHERE name IN ('state', 'file')"), []);
  assert.equal(await inKV("unseen"), null);
});

test("a file put in KV seeds an empty object, and a damaged one is left untouched", async () => {
  await worker.rig("kvPut", kvKey("seeded"), SCRIPT_FILE);
  const local = await open();
  await local.import({ text: SCRIPT_FILE });
  assert.deepEqual(await worker.must("seeded", "entities"), await local.entities());

  await worker.rig("kvPut", kvKey("damaged"), SCRIPT_FILE.slice(0, 99));
  assertRefused(await worker.post("damaged", "commit", fact("Ann")), 500, "corrupt", /Replace team\/\S+ in KV/);
  assert.equal(await inKV("damaged"), SCRIPT_FILE.slice(0, 99));
  assert.equal((await worker.file("DELETE", "damaged")).json.data.deleted, true);
  assert.equal(await inKV("damaged"), null);
});

test("a hard purge and a DELETE reach KV, and a stale copy brings nothing back", async () => {
  await worker.must("private", "commit", fact("Ann", "saffron"));
  await worker.must(
    "private",
    "relation_update",
    { from: "Ann", to: "saffron", type: "grows" },
    { "idempotency-key": "1" },
  );
  const stale = await inKV("private");
  assert.match(stale, /saffron/);
  await worker.must("private", "commit", fact("Bob"));
  await worker.must("private", "purge", { criteria: { target: "saffron", relation: "grows" }, mode: "hard" });
  assert.doesNotMatch((await everyRowOf("private")) + (await inKV("private")), /grows/);

  assert.equal((await worker.file("DELETE", "private")).json.data.deleted, true);
  assert.equal(await inKV("private"), null);
  assert.doesNotMatch(await everyRowOf("private"), /Ann|Bob/);
  await worker.rig("kvPut", kvKey("private"), stale);
  assertRefused(await worker.file("GET", "private"), 404, "not_found");
  await worker.must("private", "commit", fact("Cy"));
  assert.equal((await worker.must("private", "introspect")).relationCount, 1);
  await published("private");
});

test("past the largest graph a write gets 413, while reads, export and purge still work", async () => {
  const turn = (n) => ({ user: `${"x".repeat(900_000)} turn${n}`, sessionId: `s${n}` });
  for (const n of [1, 2, 3]) await worker.must("full", "save", turn(n));
  assertRefused(await worker.post("full", "save", turn(4)), 413, "too_large", /limit is 3.00 MB/);
  assert.equal((await worker.must("full", "status")).messages, 3);
  await published("full");
  await worker.must("full", "purge", { criteria: { sessionId: "s1" }, mode: "hard" });
  await worker.must("full", "save", turn(4));
});

test("an object stored in format 1 opens with its log, its undo history and its receipts", async () => {
  const frozen = JSON.parse(readFileSync(join(ROOT, "wasm/edge/test/testdata/format-1.json"), "utf8"));
  for (const statement of frozen.statements) await sql(frozen.graph, ...statement);
  const { key, action, params, reply } = frozen.receipt;
  assert.equal((await worker.post(frozen.graph, action, params, { "idempotency-key": key })).text, reply);

  const { name, docs, messages } = await worker.must(frozen.graph, "status");
  assert.deepEqual({ name, docs, messages }, { name: "Frozen", docs: 1, messages: 1 });
  assert.equal((await worker.must(frozen.graph, "recall", { seedEntities: ["Ann"] })).relations[0].object, "tea");
  assert.equal((await worker.must(frozen.graph, "undo")).undone, "save");
  assert.equal((await worker.must(frozen.graph, "undo")).undone, "commit");
  await published(frozen.graph);
});

test("an object stored in format 2 opens with its archive, its key and its vectors, as does its copy in KV", async () => {
  const frozen = JSON.parse(readFileSync(join(ROOT, "wasm/edge/test/testdata/format-2.json"), "utf8"));
  for (const statement of frozen.statements) await sql(frozen.graph, ...statement);
  for (const [name, part] of Object.entries(frozen.kv.parts))
    await worker.rig("kvPut", `~/${kvKey("thawed")}/${name}`, part);
  await worker.rig("kvPut", kvKey("thawed"), frozen.kv.value);

  // An object stores no seal, since that belongs to the deployment that it is in.
  const seal = await worker.rig("seal", hash("sha256", frozen.issuedKey));
  const device = { "x-api-key": `${frozen.issuedKey}.${seal}` };
  const best = async (graph, query, headers) =>
    (await worker.must(graph, "search", { query, agentId: "clinic" }, headers)).results[0].id;
  assert.equal(await best(frozen.graph, "heights?", device), "k3");
  assert.ok(!endpoint.sent.includes("I get vertigo."), "the stored vectors were not used");
  assertRefused(await worker.post(frozen.graph, "undo", {}, device), 403, "unauthorized");

  for (const graph of [frozen.graph, "thawed"]) {
    assert.deepEqual([await best(graph, "saffron"), await best(graph, "猫叫什么")], ["k1", "k2"]);
    assert.deepEqual((await worker.must(graph, "memory_get", { id: "k1", agentId: "clinic" })).metadata, {
      topic: "health",
    });
    assert.equal((await worker.must(graph, "status")).messages, 4);
  }
  assert.equal((await worker.must(frozen.graph, "undo")).undone, "save");
  assert.equal((await worker.must(frozen.graph, "purge", { criteria: { id: "k1" }, mode: "hard" })).deleted, 1);
});
