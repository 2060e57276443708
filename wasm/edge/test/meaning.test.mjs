// Search by meaning in real workerd and SQLite, with a stand-in for the endpoint. Go tests the rest, in package keeper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embedderServer } from "../../js/test/embedder-server.mjs";
import { kvKey, startWorker } from "./workerd.mjs";

test("vectors outlive a restart and go with a hard purge, and a failing endpoint leaves the words", async (t) => {
  const endpoint = await embedderServer();
  const settings = { rigged: true, ...endpoint.settings };
  let worker = await startWorker(settings);
  t.after(() => Promise.all([endpoint.stop(), worker.kill()]));
  const search = (query) => worker.must("g", "search", { query });
  const rows = async () => (await worker.rig("sql", kvKey("g"), "SELECT id FROM vectors")).length;

  const { ids } = await worker.must("g", "save", { user: "I get vertigo.", assistant: "Noted." });
  assert.deepEqual(endpoint.sent, []);
  assert.equal((await search("heights?")).results[0].id, ids[0]);
  const stored = await rows();

  await worker.kill();
  worker = await startWorker({ ...settings, STATE: worker.state });
  endpoint.sent = [];
  assert.equal((await worker.must("g", "context", { query: "heights?" })).memories[0].id, ids[0]);
  assert.deepEqual(endpoint.sent, ["heights?"]);

  endpoint.down = true;
  const { results, warnings } = await search("vertigo");
  assert.equal(results[0].id, ids[0]);
  assert.match(warnings[0], /words alone.*EMBEDDINGS/);
  assert.doesNotMatch(warnings[0], /127\.0\.0\.1/);

  await worker.must("g", "memory_delete", { id: ids[0], mode: "hard" });
  assert.equal(await rows(), stored - 1);
  await worker.file("DELETE", "g");
  assert.equal(await rows(), 0);
});
