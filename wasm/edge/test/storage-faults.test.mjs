// Fails, crashes or kills a write at each of its steps in real workerd, the copy to KV included.
// The keeper's Go tests do the same for far longer histories.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { embedderServer } from "../../js/test/embedder-server.mjs";
import { rounds, SEED, seeded } from "../../js/test/support.mjs";
import { eventually, fact, kvKey, startWorker } from "./workerd.mjs";

const endpoint = await embedderServer({ dimensions: 64 });
const ROOM = { MAX_GRAPH_MB: "1.2", MAX_ARCHIVE_MB: "64" };
const worker = await startWorker({ rigged: true, PUBLISH_SECONDS: "1", ...ROOM, ...endpoint.settings });
after(() => Promise.all([worker.kill(), endpoint.stop()]));

const WAYS = ["throw", "crash", "abort"];
const count = async (graph) => (await worker.must(graph, "status")).messages;

/** Saves one message with a fault armed, and returns whether the fault was reached. */
async function saveThrough(graph, how, step, before) {
  const save = () => worker.post(graph, "save", { user: `turn ${before}` }, { "idempotency-key": `turn ${before}` });
  await worker.rig("arm", { key: kvKey(graph), how, step });
  const { status, json } = await save();
  const reached = !(await worker.rig("arm", null));
  const where = `${how} at step ${step}: ${JSON.stringify(json)}`;
  assert.ok(status === 200 || (status >= 500 && json.success === false), where);
  assert.ok([before + 1, status === 200 ? -1 : before].includes(await count(graph)), where);
  assert.equal((await save()).status, 200, where);
  assert.equal(await count(graph), before + 1, where);
  return reached;
}

const published = (graph) =>
  eventually(async () => assert.equal(await worker.rig("kvGet", kvKey(graph)), (await worker.file("GET", graph)).text));

test("a graph's first write, with its copy to KV, survives a fault at every step", async () => {
  const graphs = [];
  // Each step meets one kind of fault here, and the others under another SEED.
  for (let step = 0, reached = true; reached; step++) {
    graphs.push(`first ${step}`);
    reached = await saveThrough(graphs.at(-1), WAYS[(step + SEED) % WAYS.length], step, 0);
  }
  assert.ok(graphs.length > 15, `only ${graphs.length} steps`);
  for (const graph of graphs) await published(graph);
});

test("appends survive faults at random steps", async () => {
  const random = seeded(SEED);
  const STEPS_IN_AN_APPEND = 12;
  await worker.must("long", "commit", fact("Ann"));
  for (let round = 0; round < rounds(15); round++) {
    await saveThrough("long", WAYS[round % WAYS.length], random(STEPS_IN_AN_APPEND), round);
  }
  await published("long");
  assert.ok((await worker.rig("stats")).instances > 1, "no engine crashed");
  assert.doesNotMatch(worker.printed.stdout + worker.printed.stderr, /turn \d/);
});

test("archived messages and their vectors survive faults at random steps", async () => {
  const random = seeded(SEED);
  const [graph, HELD, MOST_STEPS] = ["years", 14, 40];
  const turn = (n) => ({ messages: [{ id: `k${n}`, role: "user", content: `w${n}${" ".repeat(100_000)}.` }] });
  await worker.must(graph, "save_batch", { messages: [{ id: "fear", role: "user", content: "I get vertigo." }] });
  for (let n = 0; n < HELD; n++) await worker.must(graph, "save_batch", turn(n));
  for (let round = 0; round < rounds(10) / 10; round++) {
    const steps = {
      save_batch: turn(HELD + round),
      search: { query: "heights?" },
      purge: { criteria: { id: `k${round}` }, mode: "hard" },
    };
    for (const [action, params] of Object.entries(steps)) {
      const headers = { "idempotency-key": `${action} ${round}` };
      await worker.rig("arm", { key: kvKey(graph), how: WAYS[random(WAYS.length)], step: random(MOST_STEPS) });
      await worker.post(graph, action, params, headers);
      await worker.rig("arm", null);
      await worker.must(graph, action, params, headers);
    }
    assert.equal(await count(graph), HELD + 1, `round ${round}`);
    assert.equal((await worker.must(graph, "search", steps.search)).results[0].id, "fear", `round ${round}`);
    assert.doesNotMatch((await worker.file("GET", graph)).text, new RegExp(`"w${round} `));
  }
});
